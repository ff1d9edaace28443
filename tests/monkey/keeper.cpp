#include "tests/monkey/keeper.h"

#include "tests/monkey/folder.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>

namespace karakuri::monkey {

namespace {

/// For one step. The sanitizers and a busy machine make everything many times slower.
constexpr int patienceMilliseconds = 45'000;

/// False if it fell silent, and had to be stopped.
bool waitForEnd(QProcess &process)
{
    while (process.waitForReadyRead(patienceMilliseconds)) {
    }
    if (process.state() == QProcess::NotRunning)
        return true;
    // The sanitizers answer this with the place where it is stuck.
    kill(static_cast<pid_t>(process.processId()), SIGABRT);
    if (!process.waitForFinished())
        process.kill();
    return false;
}

QString findingOf(const QProcess &process, const QString &details)
{
    // A sanitizer's summary is cut after the kind of fault, and our innermost function is added.
    static const QRegularExpression summary(R"(SUMMARY: (\w+Sanitizer: (?:data race|\D\S*)|.*))");
    static const QRegularExpression function(R"(#\d+ (?:0x\w+ in )?(karakuri::[\w:~]+))");
    if (const QRegularExpressionMatch match = summary.match(details); match.hasMatch())
        return (match.captured(1) + ' ' + function.match(details).captured(1)).trimmed();
    if (process.error() == QProcess::FailedToStart)
        return process.errorString();
    if (process.exitStatus() == QProcess::CrashExit || process.exitCode() != 0)
        return "the program crashed";
    return {};
}

} // namespace

Keeper::Keeper(QString program, std::chrono::seconds timeToShorten)
    : m_program(std::move(program)), m_timeToShorten(timeToShorten)
{}

Trial Keeper::runRound(const QStringList &arguments, const QStringList &script) const
{
    const QTemporaryDir home;
    if (!home.isValid())
        return {.finding = "there is no temporary folder: " + home.errorString()};
    QProcess process;
    process.setWorkingDirectory(home.path());
    QProcessEnvironment environment = folder::environmentFor(home.path());
    // Long traces of every allocation are slow to keep, so only a replay has them.
    const QString thrift =
        ":malloc_context_size=2:quarantine_size_mb=64:allocator_release_to_os_interval_ms=-1";
    environment.insert("ASAN_OPTIONS", "handle_abort=1" + (script.isEmpty() ? thrift : QString()));
    environment.insert("UBSAN_OPTIONS", "print_stacktrace=1");
    process.setProcessEnvironment(environment);
    process.start(m_program, arguments);
    process.write(script.join('\n').toUtf8());
    process.closeWriteChannel();
    const bool hasEnded = waitForEnd(process);

    Trial trial{.details = process.readAllStandardError()};
    trial.finding = hasEnded ? findingOf(process, trial.details) : "the window stopped answering";
    const QString output = process.readAllStandardOutput();
    for (const QString &line : output.split('\n', Qt::SkipEmptyParts)) {
        trial.steps << line.section('\t', 0, 0);
        for (const QString &word : line.section('\t', 1).split(',', Qt::SkipEmptyParts))
            ++trial.circumstances[word];
    }
    return trial;
}

Trial Keeper::playAtRandom(quint32 seed, int steps) const
{
    return runRound({"--round", QString::number(seed), QString::number(steps)}, {});
}

Trial Keeper::replay(const QStringList &steps) const
{
    return runRound({"--round"}, steps);
}

Trial Keeper::shorten(Trial trial) const
{
    const QDeadlineTimer deadline(m_timeToShorten);
    for (qsizetype cut = trial.steps.size() / 2; cut > 0; cut /= 2) {
        for (qsizetype first = 0; first < trial.steps.size() && !deadline.hasExpired();) {
            Trial shorter = replay(trial.steps.mid(0, first) + trial.steps.mid(first + cut));
            if (shorter.finding == trial.finding && shorter.steps.size() < trial.steps.size())
                trial = std::move(shorter);
            else
                first += cut;
        }
    }
    return trial;
}

} // namespace karakuri::monkey
