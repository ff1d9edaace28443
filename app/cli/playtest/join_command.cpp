#include "app/cli/console.h"
#include "app/cli/playtest/json_lines.h"
#include "app/cli/playtest/playtest_commands.h"
#include "app/cli/playtest/reporting.h"
#include "app/common/messages.h"

#include <QCoreApplication>
#include <QFile>

namespace karakuri::cli {

namespace {

class JoinCommand {
    Q_DECLARE_TR_FUNCTIONS(JoinCommand)
};

constexpr qint64 longestLine = 16 << 20;

/// Line by line, since many runs together can be larger than any source file.
ExitStatus readGames(const QString &path, std::vector<zrf::Series> &series)
{
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QFile::ReadOnly) : file.open(QFile::ReadOnly)))
        return fail(ExitStatus::WrongCall, path + ": " + file.errorString());
    QByteArray buffer(longestLine, Qt::Uninitialized);
    for (int number = 1;; ++number) {
        const qint64 length = file.readLine(buffer.data(), buffer.size());
        if (length <= 0)
            return ExitStatus::Success;
        const QByteArray line = buffer.first(length).trimmed();
        if (line.isEmpty())
            continue;
        const auto complain = [&](const char *severity, const QString &reason) {
            const QString text =
                QString("%1:%2:1: %3: %4\n").arg(path, QString::number(number), severity, reason);
            std::fputs(text.toUtf8().constData(), stderr);
        };
        Result<zrf::GameSummary> game = readGameSummary(line);
        if (!game) {
            complain("error", toQString(game.error()));
            return ExitStatus::Failure;
        }
        if (!zrf::file(series, std::move(*game)))
            complain("warning",
                     JoinCommand::tr("This game is counted already. Give each run its own --seed"));
    }
}

ExitStatus join(const QCommandLineParser &parser)
{
    if (const ExitStatus status = checkOutput(parser); status != ExitStatus::Success)
        return status;
    std::vector<zrf::Series> series;
    for (const QString &path : parser.positionalArguments()) {
        if (const ExitStatus status = readGames(path, series); status != ExitStatus::Success)
            return status;
    }
    if (series.empty())
        return fail(ExitStatus::Failure, JoinCommand::tr("There are no games to report on"));
    printReport(series);
    return saveReports(parser, series);
}

} // namespace

Command joinCommand()
{
    return {"join",
            {"FILE..."},
            JoinCommand::tr("Makes one report from the lines of several runs of “match --json”."),
            {outputOption()},
            join};
}

} // namespace karakuri::cli
