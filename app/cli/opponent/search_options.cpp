#include "app/cli/opponent/search_options.h"

#include "app/cli/support/console.h"
#include "app/cli/support/interruption.h"
#include "app/languages/zrf/outside/json_messages.h"
#include "app/languages/zrf/outside/processor_time.h"

namespace karakuri::cli {

QList<QCommandLineOption> searchOptions()
{
    return {
        {"nodes", Cli::tr("The moves that ai may try for each action."), "N"},
        {"time-ms", Cli::tr("The time that ai may take for each action."), "N"},
        {"turn-ms", Cli::tr("The time that ai may take for a whole turn."), "N"},
        {"cpu-time", Cli::tr("Measures time by the processor's work, and not by the clock.")},
        {"threads", Cli::tr("How many threads one search may use."), "N"},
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

Result<SharedEvaluation, ExitStatus> evaluationFor(const QCommandLineParser & /*parser*/,
                                                   std::shared_ptr<const zrf::Rules> rules)
{
    return std::make_shared<const zrf::Evaluation>(std::move(rules), zrf::Weights{},
                                                   &stopRequested());
}

} // namespace karakuri::cli
