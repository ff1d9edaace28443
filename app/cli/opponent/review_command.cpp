#include "app/cli/opponent/opponent_commands.h"
#include "app/cli/opponent/search_options.h"
#include "app/cli/support/console.h"
#include "app/cli/support/loading.h"
#include "app/cli/support/output_files.h"
#include "app/cli/zrf/game_loading.h"
#include "runtimes/zrf/game/algebraic.h"
#include "runtimes/zrf/review/analyst.h"

#include <numeric>

namespace karakuri::cli {

namespace {

using zrf::Judgement;
using zrf::Mark;

void printJudgementAsJson(const zrf::Game &game, const Judgement &judgement)
{
    const auto rounded = [](double chance) { return std::round(chance * 10'000) / 10'000; };
    printJson({{"version", 1},
               {"ply", qint64(judgement.ply + 1)},
               {"player", toQString(game.rules().players[judgement.mover].name)},
               {"move", toQString(game.ply(judgement.ply).truth.notation)},
               {"judged", judgement.isChoice},
               {"chance", rounded(judgement.chance)},
               {"best", toQString(judgement.bestNotation)},
               {"best-chance", rounded(judgement.bestChance)},
               {"mark",
                judgement.mark == Mark::None ? QJsonValue() : toQString(wordFor(judgement.mark))}});
}

void printJudgement(const zrf::Game &game, const Judgement &judgement)
{
    const bool isAlgebraic = !whyNotChessLike(game.rules());
    const std::string move = nameOfPly(game, judgement.ply, zrf::allSeeing, isAlgebraic) +
                             std::string(signFor(judgement.mark));
    const QString chance =
        judgement.isChoice ? QString::number(qRound(100 * judgement.chance)) + '%' : QString();
    const QStringList columns{
        (QString::number(game.ply(judgement.ply).number) + '.').leftJustified(4),
        toQString(game.rules().shownPlayer(judgement.mover)).leftJustified(8),
        toQString(move).leftJustified(isAlgebraic ? 10 : 28),
        chance.rightJustified(4),
        {},
        toQString(describe(judgement))};
    printLine(columns.join(' ').trimmed());
}

void printTally(const zrf::Rules &rules, const std::vector<Judgement> &judgements)
{
    printLine({});
    for (const zrf::Player player : contestantsOf(rules)) {
        const auto count = [&](Mark mark) {
            return QString::number(std::ranges::count_if(judgements, [&](const Judgement &it) {
                return it.mover == player && it.mark == mark;
            }));
        };
        printLine(Cli::tr("%1: inaccuracies %2, mistakes %3, blunders %4")
                      .arg(toQString(rules.shownPlayer(player)), count(Mark::Inaccuracy),
                           count(Mark::Mistake), count(Mark::Blunder)));
    }
}

/// Each mark goes above the comment that the move has, unless an earlier review has put it there.
void writeIntoComments(zrf::AnnotatedGame &game, const std::vector<Judgement> &judgements)
{
    const std::vector<zrf::PlaceKey> keys = placeKeysOf(game.main());
    for (const Judgement &judgement : judgements) {
        if (judgement.mark == Mark::None)
            continue;
        const std::string verdict = toQString(describe(judgement)).toStdString();
        std::string &comment = game.notes.comments[keys[judgement.ply + 1]];
        if (comment.find(verdict) == std::string::npos)
            comment.insert(0, std::string(signFor(judgement.mark)) + ' ' + verdict +
                                  (comment.empty() ? "" : "\n"));
    }
}

ExitStatus review(const QCommandLineParser &parser)
{
    const Result<zrf::Budget, ExitStatus> budget = budgetFrom(parser, zrf::Analyst::Plan().budget);
    const Result<std::uint64_t, ExitStatus> seed = countOption(parser, "seed", 1);
    if (!budget || !seed)
        return ExitStatus::WrongCall;
    Result<zrf::AnnotatedGame, ExitStatus> saved =
        loadAnnotatedGame(parser, parser.positionalArguments().at(1));
    if (!saved)
        return saved.error();
    const Result<zrf::Weights, ExitStatus> weights = weightsFrom(parser);
    if (!weights)
        return weights.error();

    const zrf::Game &game = saved->main();
    std::vector<std::size_t> plies(game.plyCount());
    std::iota(plies.begin(), plies.end(), 0);
    std::vector<Judgement> judgements;
    std::atomic<bool> hasNoReader = false;
    const zrf::Analyst analyst(evaluationFor(game.sharedRules(), *weights),
                               {*budget, *seed, /*isAlgebraic=*/true}, &hasNoReader);
    analyst.review(game, plies, [&](const Judgement &judgement) {
        (parser.isSet("json") ? printJudgementAsJson : printJudgement)(game, judgement);
        judgements.push_back(judgement);
        hasNoReader = !flushOutput();
    });
    if (hasNoReader)
        return ExitStatus::WrongCall;
    if (!parser.isSet("json"))
        printTally(game.rules(), judgements);
    if (!parser.isSet("save-game"))
        return ExitStatus::Success;
    writeIntoComments(*saved, judgements);
    return saveGame(parser.value("save-game"), *saved);
}

} // namespace

Command reviewCommand()
{
    const QList<QCommandLineOption> options{
        {"json", Cli::tr("Prints one JSON object for each move.")},
        {"seed", Cli::tr("Seeds the computer's choices."), "N"},
    };
    return {"review",
            {"RULES", "GAME"},
            Cli::tr("Judges each move of a saved game."),
            options + savedGameOptions() + searchOptions() + sourceOptions(),
            review,
            outputNamedBy("save-game")};
}

} // namespace karakuri::cli
