#pragma once

#include "app/cli/support/command.h"
#include "runtimes/core/language/result.h"
#include "runtimes/zrf/ai/computer_player.h"

/// What `match`, `think` and `engine` all say about the computer player. Each function that fails
/// prints why.
namespace karakuri::cli {

inline constexpr std::uint64_t mostMilliseconds = 86'400'000;

/// --nodes, --time-ms, --turn-ms, --cpu-time, --threads and --weights.
QList<QCommandLineOption> searchOptions();

/// Any of the three limits takes the place of all those in `usual`.
Result<zrf::Budget, ExitStatus> budgetFrom(const QCommandLineParser &parser, zrf::Budget usual);

using SharedEvaluation = std::shared_ptr<const zrf::Evaluation>;

/// Those in the file that --weights names, or else none. The window's cache is never read.
Result<zrf::Weights, ExitStatus> weightsFrom(const QCommandLineParser &parser);

/// The one place in which the command line prepares the computer to play some rules. It warns of
/// weights that seem to be another game's.
SharedEvaluation evaluationFor(std::shared_ptr<const zrf::Rules> rules,
                               const zrf::Weights &weights);

} // namespace karakuri::cli
