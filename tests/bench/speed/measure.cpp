#include "tests/bench/speed/measure.h"

#include "tests/support/files.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QLocale>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <sys/resource.h>

namespace karakuri::bench {

namespace {

constexpr int longestProgramMilliseconds = 300'000;

double childrenSeconds()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto seconds = [](timeval time) {
        return double(time.tv_sec) + double(time.tv_usec) / 1e6;
    };
    return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

void printLine(const QString &line)
{
    std::puts(qUtf8Printable(line));
    std::fflush(stdout);
}

} // namespace

double processorSeconds()
{
    return double(std::clock()) / CLOCKS_PER_SEC;
}

Times timeOf(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    const double before = processorSeconds();
    work();
    return {processorSeconds() - before, double(clock.nsecsElapsed()) / 1e9};
}

Finished runProgram(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.setStandardInputFile(scratchFile("input", input));
    const double before = childrenSeconds();
    bool hasEnded = false;
    const Times ours = timeOf([&] {
        process.start(program, arguments);
        hasEnded = process.waitForFinished(longestProgramMilliseconds);
    });
    require(hasEnded && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
            program + " failed: " + QString::fromUtf8(process.readAllStandardError()));
    return {{childrenSeconds() - before, ours.clock},
            QString::fromUtf8(process.readAllStandardOutput())};
}

QString built(const QString &path)
{
    return QCoreApplication::applicationDirPath() + "/../" + path;
}

QString installed(const QString &program)
{
    for (const QStringList &folders : {QStringList(), QStringList{"/usr/games"}}) {
        if (QString path = QStandardPaths::findExecutable(program, folders); !path.isEmpty())
            return path;
    }
    throw Skipped{program + " is not installed"};
}

QString shared(const QString &path)
{
    if (!test::hasShared())
        throw Skipped{"there is no folder of reference material beside the project"};
    return QString::fromStdString(test::sharedPath(path.toStdString()));
}

QString scratchFile(const QString &name, const QByteArray &content)
{
    QFile file(scratchPath(name));
    require(file.open(QIODevice::WriteOnly) && file.write(content) == content.size(),
            "cannot write " + file.fileName());
    return file.fileName();
}

QString scratchPath(const QString &name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

std::vector<double> bestOf(int rounds, const std::vector<std::function<double()>> &measurements)
{
    std::vector<double> least(measurements.size(), INFINITY);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < least.size(); ++index)
            least[index] = std::min(least[index], measurements[index]());
    }
    return least;
}

void require(bool condition, const QString &complaint)
{
    if (!condition)
        throw std::runtime_error(complaint.toStdString());
}

void report(const QString &work, double figure, const QString &unit, const QString &detail)
{
    printLine(
        QString("  %1 %2 %3  %4").arg(work, -34).arg(rounded(figure), 9).arg(unit, -2).arg(detail));
}

QString rounded(double number)
{
    const int wholeDigits = number > 0 ? int(std::floor(std::log10(number))) + 1 : 3;
    const double unit = std::pow(10, wholeDigits - 3);
    return QLocale(QLocale::English)
        .toString(std::round(number / unit) * unit, 'f', std::clamp(3 - wholeDigits, 0, 3));
}

QString milliseconds(double seconds)
{
    return rounded(seconds * 1000) + " ms";
}

int runSections(std::span<const Section> sections)
{
    const QStringList chosen = QCoreApplication::arguments().mid(1);
    int status = EXIT_SUCCESS;
    for (const Section &section : sections) {
        if (!chosen.isEmpty() && !chosen.contains(section.name))
            continue;
        printLine(QString("%1: %2").arg(section.name, section.title));
        try {
            section.run();
        } catch (const Skipped &skipped) {
            printLine("  skipped, because " + skipped.reason);
        } catch (const std::exception &error) {
            printLine("  FAILED: " + QString::fromUtf8(error.what()));
            status = EXIT_FAILURE;
        }
    }
    return status;
}

} // namespace karakuri::bench
