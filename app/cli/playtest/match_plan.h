#pragma once

#include "app/cli/support/command.h"
#include "runtimes/zrf/lab/match.h"

namespace karakuri::cli {

/// The options of `match` that say who plays, and how.
QList<QCommandLineOption> planOptions();
/// Prints what is wrong with them. The plan has no analysis yet.
Result<zrf::MatchPlan, ExitStatus> readPlan(const QCommandLineParser &parser);
/// Says so if the plan does not fit the seats of these rules.
ExitStatus checkSeats(const zrf::MatchPlan &plan, const zrf::Rules &rules);

} // namespace karakuri::cli
