#pragma once

#include "app/cli/support/command.h"
#include "runtimes/core/language/result.h"
#include "runtimes/zrf/ai/computer_player.h"

/// What `match`, `think` and `engine` all say about the computer player. Each function that fails
/// prints why.
namespace karakuri::cli {

inline constexpr std::uint64_t mostMilliseconds = 86'400'000;

/// --nodes, --time-ms, --turn-ms, --cpu-time and --threads.
QList<QCommandLineOption> searchOptions();

/// Any of the three limits takes the place of all those in `usual`.
Result<zrf::Budget, ExitStatus> budgetFrom(const QCommandLineParser &parser, zrf::Budget usual);

using SharedEvaluation = std::shared_ptr<const zrf::Evaluation>;

/// The one place in which the command line prepares the computer to play some rules.
Result<SharedEvaluation, ExitStatus> evaluationFor(const QCommandLineParser &parser,
                                                   std::shared_ptr<const zrf::Rules> rules);

} // namespace karakuri::cli
