#include "app/cli/opponent/search_options.h"

#include "app/cli/support/console.h"
#include "app/cli/support/interruption.h"
#include "app/files/text_file.h"
#include "app/languages/zrf/outside/json_messages.h"
#include "app/languages/zrf/outside/processor_time.h"

#include <algorithm>

namespace karakuri::cli {

QList<QCommandLineOption> searchOptions()
{
    return {
        {"nodes", Cli::tr("The moves that ai may try for each action."), "N"},
        {"time-ms", Cli::tr("The time that ai may take for each action."), "N"},
        {"turn-ms", Cli::tr("The time that ai may take for a whole turn."), "N"},
        {"cpu-time", Cli::tr("Measures time by the processor's work, and not by the clock.")},
        {"threads", Cli::tr("How many threads one search may use."), "N"},
        {"weights", Cli::tr("Has ai play with these weights, which learn wrote."), "FILE"},
    };
}

Result<zrf::Budget, ExitStatus> budgetFrom(const QCommandLineParser &parser, zrf::Budget usual)
{
    const auto nodes = boundedOption(parser, "nodes", 0, UINT32_MAX);
    const auto time = boundedOption(parser, "time-ms", 0, mostMilliseconds);
    const auto turnTime = boundedOption(parser, "turn-ms", 0, mostMilliseconds);
    const auto threads = boundedOption(parser, "threads", usual.threads, zrf::mostSearchThreads);
    if (!nodes || !time || !turnTime || !threads)
        return ExitStatus::WrongCall;

    const auto timeOf = [](std::uint64_t count) {
        return count > 0 ? std::optional(std::chrono::milliseconds(count)) : std::nullopt;
    };
    if (*nodes > 0 || *time > 0 || *turnTime > 0) {
        usual.nodes = *nodes > 0 ? std::optional(*nodes) : std::nullopt;
        usual.time = timeOf(*time);
        usual.turnTime = timeOf(*turnTime);
    }
    usual.threads = static_cast<unsigned>(*threads);
    if (parser.isSet("cpu-time"))
        usual.clock = zrf::processorTime;
    return usual;
}

Result<zrf::Weights, ExitStatus> weightsFrom(const QCommandLineParser &parser)
{
    if (!parser.isSet("weights"))
        return zrf::Weights{};
    const QString path = parser.value("weights");
    const Result<DecodedText> file = readTextFile(path);
    if (!file)
        return failOn(path, file.error());
    Result<zrf::Weights> weights = zrf::readWeights(file->text);
    if (!weights)
        return failure(path + ": " + toQString(weights.error()));
    return std::move(*weights);
}

SharedEvaluation evaluationFor(std::shared_ptr<const zrf::Rules> rules, const zrf::Weights &weights)
{
    auto evaluation =
        std::make_shared<const zrf::Evaluation>(std::move(rules), weights, &stopRequested());
    const auto fitting =
        std::ranges::count_if(evaluation->features().priors, [&](const auto &prior) {
            return weights.corrections.contains(prior.key);
        });
    if (2 * fitting < std::ssize(weights.corrections) && !stopRequested()) {
        warn(Cli::tr("Only %1 of the %2 weights apply to these rules. Are they another game's?")
                 .arg(fitting)
                 .arg(weights.corrections.size()));
    }
    return evaluation;
}

} // namespace karakuri::cli
