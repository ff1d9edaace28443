#include "app/cli/support/console.h"
#include "app/cli/support/output_files.h"
#include "app/cli/zrf/game_loading.h"
#include "app/cli/zrf/zrf_commands.h"
#include "app/common/messages.h"
#include "runtimes/zrf/formats/position_text.h"

namespace karakuri::cli {

namespace {

/// A counter of the whole game is listed under every player.
QJsonObject countersOf(const zrf::Game &game)
{
    const zrf::Rules &rules = game.rules();
    QJsonObject byPlayer;
    for (zrf::Player player = 0; player < rules.players.size(); ++player) {
        QJsonObject values;
        for (const zrf::Counter &counter : rules.counters)
            values[toQString(counter.name)] = game.position().counter(counter.slotOf(player));
        byPlayer[toQString(rules.players[player].name)] = values;
    }
    return byPlayer;
}

void printState(const zrf::Game &game)
{
    const zrf::Rules &rules = game.rules();
    const zrf::Player player = game.turn().chooser;
    const std::optional<zrf::Outcome> &outcome = game.outcome();
    const auto nameOfCell = [&](zrf::Cell cell) { return rules.nameOf(cell); };
    printJson(
        {{"player", toQString(rules.players[player].name)},
         {"legal", toJsonArray(game.notations())},
         {"counters", countersOf(game)},
         {"hidden", toJsonArray(zrf::hiddenCells(rules, game.position(), player), nameOfCell)},
         {"result", outcome ? toQString(resultWord(rules, *outcome)) : QJsonValue()}});
}

ExitStatus replay(const QCommandLineParser &parser)
{
    const bool printsJson = parser.isSet("json");
    const Result<zrf::AnnotatedGame, ExitStatus> saved = loadAnnotatedGame(
        parser, parser.positionalArguments().at(1), printsJson ? printState : nullptr);
    if (!saved)
        return saved.error();

    const zrf::Game &game = saved->main();
    const zrf::Rules &rules = game.rules();
    const QString state =
        game.outcome()
            ? toQString(describe(rules, *game.outcome()))
            : Cli::tr("%1 is to move").arg(toQString(rules.shownPlayer(game.turn().chooser)));
    if (!printsJson)
        printLine(Cli::tr("Moves played: %1. %2").arg(QString::number(game.plyCount()), state));
    if (parser.isSet("save-game")) {
        if (const ExitStatus status = saveGame(parser.value("save-game"), *saved);
            status != ExitStatus::Success)
            return status;
    }
    if (parser.isSet("save-position"))
        return saveText(parser.value("save-position"), writePosition(rules, game.position()));
    return ExitStatus::Success;
}

} // namespace

Command replayCommand()
{
    const QList<QCommandLineOption> options{
        {"json", Cli::tr("Prints one JSON object for each position.")},
        {"save-position", Cli::tr("Writes the last position to this file."), "FILE"},
    };
    return {"replay",
            {"RULES", "GAME"},
            Cli::tr("Plays a saved game and fails at the first illegal move."),
            options + savedGameOptions() + sourceOptions(),
            replay,
            [](const QCommandLineParser &parser) {
                return outputNamedBy("save-position")(parser) + outputNamedBy("save-game")(parser);
            }};
}

} // namespace karakuri::cli
