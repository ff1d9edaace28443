#include "app/cli/opponent/engines.h"
#include "app/cli/opponent/opponent_commands.h"
#include "app/cli/opponent/search_options.h"
#include "app/cli/support/console.h"
#include "app/cli/support/loading.h"
#include "app/cli/zrf/game_loading.h"

#include <iostream>

namespace karakuri::cli {

namespace {

ExitStatus engine(const QCommandLineParser &parser)
{
    if (!budgetFrom(parser, {}) || !countOption(parser, "seed", 0))
        return ExitStatus::WrongCall;
    const Result<zrf::Game, ExitStatus> start = loadGame(parser, {});
    if (!start)
        return start.error();
    const Result<zrf::Weights, ExitStatus> weights = weightsFrom(parser);
    if (!weights)
        return weights.error();
    const QByteArray greeting = readRequestLine();
    if (greeting.isEmpty())
        return ExitStatus::Success;
    if (greeting == "uci")
        return serveUci(parser, *start, *weights);
    if (greeting.startsWith('{'))
        return serveJson(parser, *start, *weights, greeting);
    return failure(Cli::tr("The first line must be “uci”, or a greeting in JSON"));
}

} // namespace

QByteArray readRequestLine()
{
    for (std::string line; std::getline(std::cin, line);) {
        if (QByteArray words = QByteArray::fromStdString(line).trimmed(); !words.isEmpty())
            return words;
    }
    return {};
}

Command engineCommand()
{
    const QList<QCommandLineOption> options{
        {"seed", Cli::tr("Seeds the computer's choices."), "N"}};
    return {"engine",
            {"RULES"},
            Cli::tr("Plays for another program, in UCI or JSON lines."),
            options + searchOptions() + sourceOptions(),
            engine};
}

} // namespace karakuri::cli
