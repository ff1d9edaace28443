#pragma once

#include <QStringList>

#include <functional>
#include <span>

/// Benchmarks run from the project's root. They compare processor time wherever they can, since
/// other work on the machine disturbs that far less than it does the clock.
namespace karakuri::bench {

struct Times {
    double processor = 0; ///< in seconds, over all threads
    double clock = 0;
};

double processorSeconds();
Times timeOf(const std::function<void()> &work);

struct Finished {
    Times times;
    QString output;
};

/// Throws unless the program succeeds.
Finished runProgram(const QString &program, const QStringList &arguments,
                    const QByteArray &input = {});
/// A program of ours, by its path within the build folder.
QString built(const QString &path);
/// Throws Skipped if it is not installed.
QString installed(const QString &program);
/// A path in the reference material. Throws Skipped if there is none.
QString shared(const QString &path);
/// Writes a file that lasts as long as the process, and gives its path.
QString scratchFile(const QString &name, const QByteArray &content);
QString scratchPath(const QString &name);

/// Takes each measurement in turn, several times over, and gives the least of each.
std::vector<double> bestOf(int rounds, const std::vector<std::function<double()>> &measurements);

/// Throws if a benchmark has not done its work properly.
void require(bool condition, const QString &complaint);

void report(const QString &work, double figure, const QString &unit, const QString &detail = {});
/// With three figures that count.
QString rounded(double number);
QString milliseconds(double seconds);

struct Skipped {
    QString reason;
};

struct Section {
    const char *name;
    const char *title;
    void (*run)();
};

/// Runs the sections that the command line names, or all.
int runSections(std::span<const Section> sections);

} // namespace karakuri::bench
