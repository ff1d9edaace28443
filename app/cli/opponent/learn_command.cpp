#include "app/cli/opponent/opponent_commands.h"
#include "app/cli/opponent/search_options.h"
#include "app/cli/support/console.h"
#include "app/cli/support/interruption.h"
#include "app/cli/support/loading.h"
#include "app/cli/support/output_files.h"
#include "app/cli/zrf/game_loading.h"
#include "app/export/writers.h"
#include "app/languages/zrf/outside/json_messages.h"
#include "app/languages/zrf/outside/processor_time.h"
#include "runtimes/zrf/ai/threads.h"
#include "runtimes/zrf/lab/learning_report.h"
#include "runtimes/zrf/lab/match.h"

namespace karakuri::cli {

namespace {

constexpr int usualLearningSeconds = 60;
constexpr int mostLearningGames = 100'000'000;

Result<zrf::LearningPlan, ExitStatus> readLearningPlan(const QCommandLineParser &parser)
{
    if (!parser.isSet("output"))
        return wrongCall(Cli::tr("Give -o FILE, the file for the weights"));
    // The weights depend on the number of threads, and --games is to repeat on any computer.
    const bool isCounted = parser.isSet("games");
    const auto seconds = boundedOption(parser, "seconds", isCounted ? 0 : usualLearningSeconds,
                                       mostMilliseconds / 1000);
    const auto games = boundedOption(parser, "games", 0, mostLearningGames);
    const auto threads =
        boundedOption(parser, "threads", isCounted ? 1 : zrf::coreCount(), zrf::mostSearchThreads);
    const auto seed = countOption(parser, "seed", 1);
    if (!seconds || !games || !threads || !seed)
        return ExitStatus::WrongCall;

    zrf::LearningPlan plan{.seed = *seed, .threads = static_cast<unsigned>(*threads)};
    if (*seconds > 0)
        plan.time = std::chrono::seconds(*seconds);
    if (isCounted)
        plan.games = *games;
    if (parser.isSet("cpu-time"))
        plan.clock = zrf::processorTime;
    return plan;
}

zrf::Learnt learnWithProgress(const zrf::Game &start, SharedEvaluation old,
                              const zrf::LearningPlan &plan)
{
    ProgressLine line;
    const auto show = [&](const zrf::LearningProgress &progress) {
        line.show([&] {
            return QString::number(qRound(100 * progress.share)) + "%  " +
                   toQString(describeProgress(progress));
        });
    };
    return zrf::learn(start, std::move(old), plan, &stopRequested(), show);
}

QJsonObject worthsToJson(const zrf::Evaluation &evaluation, zrf::Player player)
{
    const zrf::Rules &rules = evaluation.rules();
    const zrf::Appraisal appraisal = appraise(evaluation, player);
    const std::string unit = unitOf(rules, appraisal);
    return {{"player", toQString(rules.players[player].name)},
            {"unit", unit.empty() ? QJsonValue() : toQString(unit)},
            {"pieces", toJsonArray(appraisal.rows, [&](const zrf::Appraisal::Row &row) {
                 return QJsonObject{{"name", toQString(rules.pieces[row.type].name)},
                                    {"worth", row.worth ? *row.worth : QJsonValue()},
                                    {"price", row.price ? *row.price : QJsonValue()}};
             })}};
}

void printLearntAsJson(const zrf::Learnt &learnt)
{
    const zrf::Evaluation &evaluation = *learnt.evaluation;
    printJson({{"version", 1},
               {"games", qint64(learnt.games)},
               {"total-games", qint64(evaluation.weights().games)},
               {"adopted", learnt.isAdopted},
               {"trial-games", qint64(learnt.trialGames)},
               {"trial-score", learnt.trialGames > 0 ? learnt.trialScore : QJsonValue()},
               {"sides", toJsonArray(evaluation.analysis().contestants, [&](zrf::Player player) {
                    return worthsToJson(evaluation, player);
                })}});
}

void printLearnt(const zrf::Learnt &learnt)
{
    const Section trial{
        .paragraphs = {Message::tr("Games played to learn from: %1.").arg(learnt.games),
                       describeTrial(learnt)}};
    const Report report{Message::verbatim(zrf::seriesTitle(learnt.evaluation->rules())),
                        {trial, worthsSection(*learnt.evaluation)}};
    print(writeText(reportDocument(report)).toStdString());
}

ExitStatus learnWeights(const QCommandLineParser &parser)
{
    const Result<zrf::LearningPlan, ExitStatus> plan = readLearningPlan(parser);
    if (!plan || !probeOutput())
        return ExitStatus::WrongCall;
    // The output may be this very file, since it changes only for the better.
    const Result<zrf::Weights, ExitStatus> weights = weightsFrom(parser);
    if (!weights)
        return weights.error();
    const Result<zrf::Game, ExitStatus> start = loadGame(parser, {});
    if (!start)
        return start.error();
    const SharedEvaluation old = evaluationFor(start->sharedRules(), *weights);
    if (const std::optional<Message> reason = whyNotLearn(*start, old->analysis()))
        return failure(toQString(*reason));

    deferInterruptions();
    const zrf::Learnt learnt = learnWithProgress(*start, old, *plan);
    if (std::optional<Diagnostic> fault = learnt.fault; fault && !stopRequested()) {
        fault->severity = Severity::Warning;
        fault->message = zrf::describeFaultInLearning(fault->message);
        printDiagnostic(*fault, start->rules().sources);
    }
    if (stopRequested() && !learnt.isAdopted) {
        warn(Cli::tr("Stopped. %1 has not been changed").arg(parser.value("output")));
        return ExitStatus::Success;
    }
    const ExitStatus status =
        saveText(parser.value("output"), writeWeights(learnt.evaluation->weights()));
    if (status == ExitStatus::Success)
        (parser.isSet("json") ? printLearntAsJson : printLearnt)(learnt);
    return status;
}

} // namespace

Command learnCommand()
{
    const QList<QCommandLineOption> options{
        {{"o", "output"}, Cli::tr("Writes the weights to this file."), "FILE"},
        {"seconds", Cli::tr("How long to learn; a minute, unless --games is given."), "N"},
        {"games", Cli::tr("How many games to learn from. This is repeatable."), "N"},
        {"weights", Cli::tr("Goes on from the weights in this file."), "FILE"},
        {"threads", Cli::tr("How many games to play at once."), "N"},
        {"seed", Cli::tr("Seeds the computer's choices."), "N"},
        {"cpu-time", Cli::tr("Measures time by the processor's work, and not by the clock.")},
        {"json", Cli::tr("Prints one JSON object in place of the report.")},
    };
    return {"learn",
            {"RULES"},
            Cli::tr("Learns a game by playing it, and writes the weights."),
            options + sourceOptions(),
            learnWeights,
            outputNamedBy("output")};
}

} // namespace karakuri::cli
