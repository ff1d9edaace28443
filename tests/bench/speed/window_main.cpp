#include "editors/code_editor.h"
#include "tests/bench/speed/endless_programs.h"
#include "tests/bench/speed/measure.h"
#include "tests/support/files.h"
#include "tests/support/ide.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QDirIterator>
#include <QEventLoop>
#include <QTimer>

#include <ctime>

namespace karakuri::bench {

namespace {

void idleFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Leaves out workers, for which the user does not wait.
double windowThreadSeconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

class PaintWatcher : public QObject {
public:
    explicit PaintWatcher(QWidget &widget) { widget.installEventFilter(this); }

    /// The time from the start of an action until the widget has been painted.
    double secondsToPaint(const std::function<void()> &action)
    {
        m_isPainted = false;
        const double start = windowThreadSeconds();
        action();
        for (const QDeadlineTimer deadline(10'000); !m_isPainted;) {
            require(!deadline.hasExpired(), "nothing was painted");
            QApplication::processEvents();
        }
        return windowThreadSeconds() - start;
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        m_isPainted |= event->type() == QEvent::Paint;
        return false;
    }

private:
    bool m_isPainted = false;
};

void measureStart()
{
    qputenv("QT_PLUGIN_PATH", QApplication::applicationDirPath().toLocal8Bit());
    for (const char *variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, scratchPath("home").toLocal8Bit());
    const auto timed = [](const char *program, const QStringList &arguments) {
        return [=] {
            return runProgram(built(program), QStringList{"-plugin", "first-paint"} + arguments)
                .times.processor;
        };
    };
    const std::vector<double> best =
        bestOf(5, {timed("bench/bench_empty_window", {}), timed("karakuri", {"--clean"}),
                   timed("karakuri", {"--clean", "resources/examples/zrf/chess.zrf"})});
    const auto line = [&](const char *title, double seconds) {
        report(title, seconds / best[0], "x",
               milliseconds(seconds) + " against " + milliseconds(best[0]));
    };
    line("to the welcome page", best[1]);
    line("to chess.zrf", best[2]);
}

/// Chess, with 100 KB of macros and a piece whose moves expand to some three million atoms.
QByteArray vastRules()
{
    QByteArray text = QByteArray::fromStdString(test::readFile("resources/examples/zrf/chess.zrf"));
    text.replace("(name Knight)", "(name Knight) (drops ((check-5)))");
    text += "(define check-0 (verify (and empty? (not-friend? n) (not-enemy? e) (on-board? s) "
            "true)))\n";
    for (int level = 1; level <= 5; ++level) {
        const QByteArray call = " (check-" + QByteArray::number(level - 1) + ")";
        text += "(define check-" + QByteArray::number(level) + call.repeated(level == 5 ? 30 : 10) +
                ")\n";
    }
    for (int number = 0; text.size() < 100'000; ++number)
        text += "(define hop-" + QByteArray::number(number) +
                " ($1 (verify enemy?) $1\n  (verify empty?) add)) ; a spare move\n";
    return text;
}

void reportTyping(const char *title, const QByteArray &rules)
{
    test::Ide ide;
    ide.openText("vast.zrf", rules);
    CodeEditor &editor = ide.document().editor();
    const auto place = static_cast<Offset>(rules.indexOf("(define hop-600"));
    editor.select({place, place});
    editor.setFocus();
    idleFor(500);

    PaintWatcher watcher(*editor.viewport());
    std::vector<double> times;
    for (const QChar key : QString("(define step (n (verify empty?) add))\n")) {
        times.push_back(watcher.secondsToPaint([&] { ide.type(key); }));
        idleFor(key == ' ' ? 600 : 50);
    }
    std::sort(times.begin(), times.end());
    report(title, times.back() * 1000, "ms",
           "the median takes " + milliseconds(times[times.size() / 2]));
}

void measureTyping()
{
    reportTyping("the slowest keystroke", vastRules());
    QByteArray line;
    for (int macro = 0; line.size() < 400'000; ++macro)
        line += "(define hop-" + QByteArray::number(macro) + " ($1 (verify empty?) add)) ";
    reportTyping("the same in one line of 400 KB", line + '\n');
}

/// A click waits for whatever the window is doing, so that time is counted too.
void reportStop(const EndlessProgram &program)
{
    test::Ide ide;
    ide.openText(QString("endless.") + program.ending, QByteArray::fromStdString(program.text));
    ide.session().setSpeed(Pacer::flatOut);
    ide.press(Qt::Key_F5);
    double longestWait = 0;
    for (const double end = windowThreadSeconds() + 2; windowThreadSeconds() < end;) {
        require(ide.session().state() == Session::State::Running,
                program.title + QString(" has stopped"));
        const double start = windowThreadSeconds();
        QApplication::processEvents();
        longestWait = std::max(longestWait, windowThreadSeconds() - start);
    }
    const double start = windowThreadSeconds();
    ide.press(Qt::Key_F5, Qt::ShiftModifier);
    QApplication::processEvents();
    const double answer = windowThreadSeconds() - start;
    require(ide.session().state() == Session::State::Ready, "Stop did nothing");
    report(program.title, (longestWait + answer) * 1000, "ms",
           milliseconds(longestWait) + " to be heard, " + milliseconds(answer) + " to act");
}

void measureStop()
{
    for (const EndlessProgram *program :
         {&gmc4Loop, &gmc4Output, &pbLoop, &pbOutput, &lispLoop, &lispOutput, &lispFullHeap})
        reportStop(*program);
}

void measureLongGame()
{
    const QString rules = scratchFile("heaps.zrf", R"(
        (game (title "Heaps") (players A B) (turn-order A B)
          (board (grid (start-rectangle 0 0 50 50) (dimensions ("a/b" (50 0)) ("1" (0 50)))))
          (board-setup (A (M off 10000)) (B (M off 10000))) (piece (name M) (drops (add)))
          (loss-condition (A B) stalemated)))");
    const QString game =
        scratchFile("long.moves", QByteArray("A M a1\nB M b1\n").repeated(10'000).chopped(7));
    const double replay =
        runProgram(built("karakuri-cli"), {"replay", rules, game}).times.processor;

    test::Ide ide;
    ide.open(rules);
    const Times opening = timeOf([&] {
        ide.open(game);
        require(ide.reaches(Session::State::Waiting, 600'000), "the game did not open");
    });
    require(ide.session().debugger()->steps() == 19'999, "the game was cut short");
    report("19,999 moves", opening.processor / replay, "x",
           milliseconds(opening.processor) + " against " + milliseconds(replay));
}

double residentMegabytes()
{
    QFile status("/proc/self/status");
    require(status.open(QIODevice::ReadOnly), "cannot read " + status.fileName());
    return QString::fromLatin1(status.readAll())
               .section("VmRSS:", 1)
               .section("kB", 0, 0)
               .toDouble() /
           1024;
}

void reportIdle(const QString &title)
{
    idleFor(2'000);
    const Times times = timeOf([] { idleFor(5'000); });
    report(title, 100 * times.processor / times.clock, "%", "of one core");
}

void measureIdle()
{
    test::Ide ide;
    int count = 0;
    const QStringList sources{"*.asm", "*.bas", "*.job", "*.klisp", "*.mx", "*.zrf"};
    for (QDirIterator file("resources/examples", sources, QDir::Files,
                           QDirIterator::Subdirectories);
         file.hasNext(); ++count) {
        ide.open(file.next());
        idleFor(100);
    }
    report(QString("memory, %1 examples open").arg(count), residentMegabytes(), "MB");
    reportIdle("processor, idle");

    ide.openText("endless.asm", QByteArray::fromStdString(gmc4Loop.text));
    ide.press(Qt::Key_F5);
    idleFor(200);
    ide.press(Qt::Key_F6);
    require(ide.reaches(Session::State::Paused), "Pause did nothing");
    reportIdle("processor, paused");
}

} // namespace

} // namespace karakuri::bench

int main(int argc, char **argv)
{
    using namespace karakuri::bench;

    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    // Memory is measured first, before the other sections have used any.
    const Section sections[] = {
        {"idle", "a window that has nothing to do", measureIdle},
        {"start", "to the first paint, times as long as an empty editor", measureStart},
        {"typing", "from a key to its paint, in 100 KB of ZRF", measureTyping},
        {"game", "opening a saved game, times as long as replay takes", measureLongGame},
        {"stop", "from Stop to its answer, flat out", measureStop},
    };
    return runSections(sections);
}
