#pragma once

#include "runtimes/zrf/compiler/draft.h"

/// The game clauses that only an extended file has. Each takes one clause of its kind.
namespace karakuri::zrf {

/// The settings may override the value. A wrong setting throws a Mistake.
void readParameter(Draft &draft, Clause &clause, const Settings &settings);
/// Reports each setting that names no parameter.
void checkParameterSettings(Draft &draft, const Settings &settings);
void readLayers(Draft &draft, Clause &clause);

/// Gives the value at which the counter starts.
Number readCounter(Draft &draft, Clause &clause);
void readCurrency(Draft &draft, Clause &clause);
void readBadge(Draft &draft, Clause &clause);
void readReadout(Draft &draft, Clause &clause);

void declareRegion(Draft &draft, Clause &clause);
void readRegion(Draft &draft, Clause &clause);
void readTurnScript(Draft &draft, Clause &clause);

} // namespace karakuri::zrf
