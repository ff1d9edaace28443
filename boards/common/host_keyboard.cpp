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
/// The doubt lasts several turns of the event loop, since one late timer could overtake the press.
constexpr int ticksOfDoubt = 4;
constexpr auto tickOfDoubt = 5ms;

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
quint32 fingerOf(const QKeyEvent &event)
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
    m_doubt.setInterval(tickOfDoubt);
    connect(&m_doubt, &QTimer::timeout, this, [this] {
        if (++m_ticksOfDoubt == ticksOfDoubt)
            believeRelease();
    });
}

HostKeyboard::Stroke HostKeyboard::press(const QKeyEvent &event, const QString &key)
{
    const quint32 finger = fingerOf(event);
    const bool undoesRelease =
        event.timestamp() != 0 && m_lastRelease == Release{finger, event.timestamp()};
    if (undoesRelease)
        m_doubt.stop();
    believeRelease();

    if (m_touches.contains(finger))
        return {m_touches[finger].key, true, m_touches[finger].isStray};
    // A key that came down before the widget had the focus is first seen when it repeats.
    const bool isRepeat = undoesRelease || event.isAutoRepeat();
    m_touches[finger] = {key, isRepeat ? 0 : event.timestamp(), isRepeat};
    return {key, isRepeat, isRepeat};
}

bool HostKeyboard::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::KeyRelease) {
        release(*static_cast<QKeyEvent *>(event));
    } else if (event->type() == QEvent::FocusOut) {
        for (const quint32 finger : m_touches.keys())
            lift(finger);
    }
    return false;
}

void HostKeyboard::release(const QKeyEvent &event)
{
    if (event.isAutoRepeat())
        return;
    believeRelease();
    const quint32 finger = fingerOf(event);
    if (event.timestamp() - m_touches.value(finger).since < shortestRepeatDelayMs) {
        m_lastRelease.reset();
        return lift(finger);
    }
    m_lastRelease = {finger, event.timestamp()};
    // The window system answers this only after it has sent the press, if there is one.
    QGuiApplication::queryKeyboardModifiers();
    m_ticksOfDoubt = 0;
    m_doubt.start();
}

void HostKeyboard::believeRelease()
{
    if (!m_doubt.isActive() || !m_lastRelease)
        return;
    m_doubt.stop();
    lift(m_lastRelease->finger);
}

void HostKeyboard::lift(quint32 finger)
{
    const QString key = m_touches.take(finger).key;
    const auto holdsIt = [&key](const Touch &touch) { return touch.key == key; };
    if (!key.isEmpty() && std::none_of(m_touches.cbegin(), m_touches.cend(), holdsIt))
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
