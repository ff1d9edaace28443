#include "boards/common/host_keyboard.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QWidget>

#include <algorithm>

namespace karakuri {

using namespace std::chrono_literals;

namespace {

/// No desktop starts to repeat sooner, so a tap is released at once.
constexpr quint64 shortestRepeatDelayMs = 100;
/// The delay lasts several turns of the event loop, since one late timer could overtake the press.
constexpr int releaseDelayTicks = 4;
constexpr auto releaseDelayTick = 5ms;

struct UsRow {
    quint32 firstScanCode;
    QStringView plain;
    QStringView shifted;
};

constexpr UsRow usRows[] = {{2, u"1234567890-=", u"!@#$%^&*()_+"},
                            {16, u"qwertyuiop[]", u"QWERTYUIOP{}"},
                            {30, u"asdfghjkl;'`", u"ASDFGHJKL:\"~"},
                            {43, u"\\zxcvbnm,./", u"|ZXCVBNM<>?"}};

#ifdef Q_OS_WIN
constexpr quint32 scanCodeOffset = 0;
#else
constexpr quint32 scanCodeOffset = 8; ///< which X11 and Wayland add to a PC's scan codes
#endif

/// The same for a press and its release, even if Shift has changed between them.
quint32 physicalKeyOf(const QKeyEvent &event)
{
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : static_cast<quint32>(event.key());
}

class StrayRepeatFilter : public HostKeyboard {
public:
    using HostKeyboard::HostKeyboard;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::KeyPress)
            return press(*static_cast<QKeyEvent *>(event), {}).isStray;
        return HostKeyboard::eventFilter(watched, event);
    }
};

} // namespace

HostKeyboard::HostKeyboard(QWidget *widget) : QObject(widget)
{
    widget->installEventFilter(this);
    m_releaseDelay.setInterval(releaseDelayTick);
    connect(&m_releaseDelay, &QTimer::timeout, this, [this] {
        if (++m_releaseTicks == releaseDelayTicks)
            confirmRelease();
    });
}

HostKeyboard::Stroke HostKeyboard::press(const QKeyEvent &event, const QString &key)
{
    const quint32 physicalKey = physicalKeyOf(event);
    const bool undoesRelease =
        event.timestamp() != 0 && m_lastRelease == Release{physicalKey, event.timestamp()};
    if (undoesRelease)
        m_releaseDelay.stop();
    confirmRelease();

    if (m_down.contains(physicalKey))
        return {m_down[physicalKey].key, true, m_down[physicalKey].isStray};
    // A key that came down before the widget had the focus is first seen when it repeats.
    const bool isRepeat = undoesRelease || event.isAutoRepeat();
    m_down[physicalKey] = {key, isRepeat ? 0 : event.timestamp(), isRepeat};
    return {key, isRepeat, isRepeat};
}

bool HostKeyboard::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::KeyRelease) {
        release(*static_cast<QKeyEvent *>(event));
    } else if (event->type() == QEvent::FocusOut) {
        for (const quint32 physicalKey : m_down.keys())
            markUp(physicalKey);
    }
    return false;
}

void HostKeyboard::release(const QKeyEvent &event)
{
    if (event.isAutoRepeat())
        return;
    confirmRelease();
    const quint32 physicalKey = physicalKeyOf(event);
    if (event.timestamp() - m_down.value(physicalKey).since < shortestRepeatDelayMs) {
        m_lastRelease.reset();
        return markUp(physicalKey);
    }
    m_lastRelease = {physicalKey, event.timestamp()};
    // The window system answers this only after it has sent the press, if there is one.
    QGuiApplication::queryKeyboardModifiers();
    m_releaseTicks = 0;
    m_releaseDelay.start();
}

void HostKeyboard::confirmRelease()
{
    if (!m_releaseDelay.isActive() || !m_lastRelease)
        return;
    m_releaseDelay.stop();
    markUp(m_lastRelease->physicalKey);
}

void HostKeyboard::markUp(quint32 physicalKey)
{
    const QString key = m_down.take(physicalKey).key;
    const auto holdsIt = [&key](const KeyDown &down) { return down.key == key; };
    if (!key.isEmpty() && std::none_of(m_down.cbegin(), m_down.cend(), holdsIt))
        emit released(key);
}

void dropStrayRepeats(QWidget *widget)
{
    new StrayRepeatFilter(widget);
}

QString latinTextOf(const QKeyEvent &event)
{
    QString text = event.text();
    if (text.isEmpty() || text[0].script() <= QChar::Script_Latin)
        return text;
    for (const UsRow &row : usRows) {
        const QStringView keys = event.modifiers() & Qt::ShiftModifier ? row.shifted : row.plain;
        const quint32 column = event.nativeScanCode() - scanCodeOffset - row.firstScanCode;
        if (column < keys.size())
            return keys[column];
    }
    return text;
}

} // namespace karakuri
