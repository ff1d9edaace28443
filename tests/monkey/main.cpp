#include "tests/monkey/finding.h"
#include "tests/monkey/folder.h"
#include "tests/monkey/keeper.h"
#include "tests/monkey/round.h"
#include "tests/monkey/whim.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QTextStream>
#include <QThread>

#include <mutex>
#include <thread>

using karakuri::MainWindow;
using namespace karakuri::monkey;

namespace {

QStringList linesOf(QFile &file)
{
    return QString(file.readAll()).split('\n', Qt::SkipEmptyParts);
}

Round::Script randomScript(quint32 seed, int steps)
{
    return [whim = Whim(seed), steps](MainWindow &window) mutable {
        return steps-- > 0 ? std::optional(whim.next(window)) : std::nullopt;
    };
}

Round::Script writtenScript(QStringList lines)
{
    return [lines = std::move(lines)](MainWindow &) mutable -> std::optional<Step> {
        if (lines.isEmpty())
            return std::nullopt;
        const QString line = lines.takeFirst().trimmed();
        std::optional<Step> step = Step::fromLine(line);
        if (!step)
            report("the script has a line that is no step", line);
        return step;
    };
}

/// `monkey --round [SEED STEPS]`, which the monkey starts for itself. With no seed, the steps come
/// from standard input.
int playRound(int argc, char **argv)
{
    folder::confine();
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    QFile input;
    input.open(stdin, QIODevice::ReadOnly);
    folder::furnish();
    Round(arguments.size() == 4 ? randomScript(arguments[2].toUInt(), arguments[3].toInt())
                                : writtenScript(linesOf(input)))
        .play();
    return 0;
}

void printFinding(const Trial &trial, const QString &origin)
{
    QTextStream(stdout) << trial.details << "\nFinding (" << origin << "): " << trial.finding
                        << "\nTo see it again, give these lines to ./dev monkey --replay FILE:\n\n"
                        << trial.steps.join('\n') << "\n\n";
}

struct Plan {
    quint32 firstSeed = 0;
    int actions = 0;
    int stepsInRound = 0;
    QDeadlineTimer deadline;
    bool keepsGoing = false;
};

/// Plays round after round, from any number of threads.
class Troop {
public:
    Troop(const Keeper &keeper, const Plan &plan) : m_keeper(keeper), m_plan(plan) {}

    void work()
    {
        while (const std::optional<quint32> seed = nextSeed()) {
            const Trial trial = m_keeper.playAtRandom(*seed, m_plan.stepsInRound);
            count(trial, *seed);
            if (trial.finding.isEmpty())
                continue;
            const Trial shortest = m_keeper.shorten(trial);
            const std::scoped_lock lock(m_mutex);
            printFinding(shortest, QString("seed %1").arg(*seed));
        }
    }

    int summarise() const
    {
        QTextStream out(stdout);
        for (const auto &[circumstance, steps] : m_circumstances)
            out << QString("%1  %2\n").arg(steps, 8).arg(circumstance);
        out << QString("Actions: %1. Rounds: %2, from seed %3. Findings: %4.\n")
                   .arg(m_actions)
                   .arg(m_rounds)
                   .arg(m_plan.firstSeed)
                   .arg(m_findings);
        return m_findings == 0 && m_actions > 0 ? 0 : 1;
    }

private:
    std::optional<quint32> nextSeed()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_rounds * m_plan.stepsInRound >= m_plan.actions || m_plan.deadline.hasExpired() ||
            (m_findings > 0 && !m_plan.keepsGoing))
            return std::nullopt;
        return m_plan.firstSeed + static_cast<quint32>(m_rounds++);
    }

    void count(const Trial &trial, quint32 seed)
    {
        const std::scoped_lock lock(m_mutex);
        m_actions += trial.steps.size();
        m_findings += trial.finding.isEmpty() ? 0 : 1;
        for (const auto &[circumstance, steps] : trial.circumstances)
            m_circumstances[circumstance] += steps;
        QTextStream(stdout) << "Seed " << seed << ": " << trial.steps.size() << " actions. "
                            << trial.finding << '\n';
    }

    const Keeper &m_keeper;
    const Plan m_plan;
    std::mutex m_mutex;
    int m_rounds = 0;
    qsizetype m_actions = 0;
    int m_findings = 0;
    std::map<QString, int> m_circumstances;
};

int replayFile(const Keeper &keeper, const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        QTextStream(stderr) << path << ": " << file.errorString() << '\n';
        return 2;
    }
    const Trial trial = keeper.replay(linesOf(file));
    if (trial.finding.isEmpty()) {
        QTextStream(stdout) << "No finding in " << trial.steps.size() << " actions.\n";
        return 0;
    }
    printFinding(keeper.shorten(trial), path);
    return 1;
}

} // namespace

int main(int argc, char **argv)
{
    if (argc > 1 && qstrcmp(argv[1], "--round") == 0)
        return playRound(argc, argv);

    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Works Karakuri's window at random, and checks that it is safe.");
    parser.addHelpOption();
    parser.addOptions({
        {"actions", "Stops after this many actions.", "N", "300000"},
        {"seconds", "Starts no round after this time.", "N", "86400"},
        {"seed", "Of the first round; a new one if not given.", "N",
         QString::number(QRandomGenerator::global()->bounded(1'000'000'000))},
        {"steps", "Actions in one life of the program.", "N", "1000"},
        {"jobs", "Rounds at a time.", "N", QString::number(QThread::idealThreadCount())},
        {"shorten", "Seconds to spend on shortening a finding's script.", "N", "180"},
        {"keep-going", "Goes on after a finding."},
        {"rounds-by", "Another build of the monkey, to play the rounds.", "PROGRAM",
         QCoreApplication::applicationFilePath()},
        {"replay", "Plays a script instead.", "FILE"},
    });
    parser.process(application);
    const auto number = [&](const QString &option) { return parser.value(option).toInt(); };

    const Keeper keeper(QFileInfo(parser.value("rounds-by")).absoluteFilePath(),
                        std::chrono::seconds(number("shorten")));
    if (parser.isSet("replay"))
        return replayFile(keeper, parser.value("replay"));

    Troop troop(keeper,
                {parser.value("seed").toUInt(), number("actions"), std::max(1, number("steps")),
                 QDeadlineTimer(std::chrono::seconds(number("seconds"))),
                 parser.isSet("keep-going")});
    std::vector<std::jthread> workers;
    for (int job = 0; job < number("jobs"); ++job)
        workers.emplace_back([&] { troop.work(); });
    workers.clear();
    return troop.summarise();
}
