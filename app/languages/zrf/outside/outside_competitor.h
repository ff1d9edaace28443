#pragma once

#include "app/languages/zrf/outside/program_command.h"
#include "runtimes/zrf/lab/competitor.h"

namespace karakuri::zrf {

/// A program as a player of a match, which waits for each answer on a thread of its own.
Competitor outsideCompetitor(const QString &name, const ProgramCommand &command,
                             std::chrono::milliseconds grace);

} // namespace karakuri::zrf
