#include "tests/monkey/round.h"

#include "app/common/locale.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/window/main_window.h"
#include "app/window/page.h"
#include "app/window/recovery.h"
#include "app/window/workspace.h"
#include "tests/monkey/finding.h"
#include "tests/monkey/screen.h"

#include <QApplication>
#include <QDesktopServices>
#include <QRegularExpression>
#include <QThreadPool>
#include <QTimer>

namespace karakuri::monkey {

namespace {

constexpr std::array linkSchemes{"file", "ftp", "http", "https", "mailto"};

/// Qt warns when it is misused, which is a finding. These speak only of the machine.
bool isHarmless(const QString &warning)
{
    static const QRegularExpression harmless(
        "This plugin does not support|PulseAudio|OpenType support missing");
    return warning.contains(harmless);
}

void onMessage(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message)
{
    if (type == QtFatalMsg)
        std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    else if ((type == QtWarningMsg || type == QtCriticalMsg) && !isHarmless(message))
        report("Qt warned: " + message.left(30), message);
}

} // namespace

Round::Round(Script script) : m_script(std::move(script))
{
    QApplication::setOrganizationName("karakuri");
    QApplication::setApplicationName("karakuri");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setQuitOnLastWindowClosed(false);
    for (const char *scheme : linkSchemes)
        QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
    qInstallMessageHandler(onMessage);
}

Round::~Round()
{
    for (const char *scheme : linkSchemes)
        QDesktopServices::unsetUrlHandler(scheme);
}

void Round::play()
{
    startWindow();
    QTimer::singleShot(0, this, &Round::tick);
    QApplication::exec();
}

void Round::startWindow()
{
    m_watch.reset();
    m_window.reset();
    installTranslators(chosenInterfaceLanguage());
    m_window = std::make_unique<MainWindow>();
    m_watch = std::make_unique<TextWatch>(m_window->workspace());
    m_window->show();
    m_motions = {[this] {
        m_window->workspace().restore();
        recoverWork(m_window->workspace());
    }};
}

void Round::tick()
{
    if (m_motions.empty())
        return takeStep();
    // Asked for first, because a motion may stay inside a dialog's event loop.
    QTimer::singleShot(0, Qt::PreciseTimer, this, &Round::tick);
    ++m_motionsUnderWay;
    while (!m_motions.empty()) {
        const Motion motion = std::move(m_motions.front());
        m_motions.pop_front();
        motion();
    }
    --m_motionsUnderWay;
}

void Round::takeStep()
{
    int pause = 0;
    if (!m_window->isVisible() && m_motionsUnderWay == 0) {
        startWindow();
    } else if (QWidget *front = frontWindow()) {
        // There is no window manager to do this.
        if (front->windowType() != Qt::Popup && QApplication::activeWindow() != front)
            front->activateWindow();
        m_watch->check();
        std::optional<Step> step = m_script(*m_window);
        if (!step)
            step = closingStep();
        if (!step)
            return QApplication::exit();
        pause = begin(*step);
    }
    QTimer::singleShot(pause, Qt::PreciseTimer, this, &Round::tick);
}

/// Gives the milliseconds to wait before the next one.
int Round::begin(const Step &step)
{
    const QString line = step.toLine();
    std::printf("%s\t%s\n", qUtf8Printable(line), qUtf8Printable(circumstances().join(',')));
    std::fflush(stdout);

    // Decided by the step itself, so that a shortened script paints at the same moments.
    constexpr std::size_t stepsInFrame = 10;
    if (qHash(line, 0) % stepsInFrame == 0 || m_closingSteps > 0)
        m_frames.release();
    else
        m_frames.hold();
    std::ranges::move(motionsOf(step, *m_window, *m_watch), std::back_inserter(m_motions));
    return step.verb == "wait" ? step.number(0) : 0;
}

std::optional<Step> Round::closingStep()
{
    constexpr int mostClosingSteps = 50;
    if (++m_closingSteps > mostClosingSteps)
        report("a dialog would not close", nameOf(*frontWindow()));
    if (isBlocked())
        return Step{"close"};
    if (!std::exchange(m_hasUndoneAll, true))
        return Step{"undo-all"};
    return std::nullopt;
}

QStringList Round::circumstances() const
{
    const Page *page = m_window->workspace().current();
    QString place = page ? QString::fromStdString(page->document().language().info().id) : "no tab";
    if (QWidget *front = frontWindow(); front != m_window.get())
        place = nameOf(*front).section('#', 0, 0);

    QStringList words{place};
    if (page && (page->session().state() == Session::State::Running ||
                 page->session().state() == Session::State::Waiting))
        words << place + " while a program runs";
    if (shownInterfaceLanguage() != "en")
        words << place + " in another language";
    if (QThreadPool::globalInstance()->activeThreadCount() > 0)
        words << place + " during work on another thread";
    return words;
}

} // namespace karakuri::monkey
