#pragma once

#include "runtimes/zrf/compiler/compilation_unit.h"

/// The game clauses that only an extended file has. Each takes one clause of its kind.
namespace karakuri::zrf {

/// The settings may override the value. A wrong setting throws a CompileError.
void readParameter(CompilationUnit &unit, Clause &clause, const Settings &settings);
/// Reports each setting that names no parameter.
void checkParameterSettings(CompilationUnit &unit, const Settings &settings);
void readLayers(CompilationUnit &unit, Clause &clause);

void readCounter(CompilationUnit &unit, Clause &clause);
void readCurrency(CompilationUnit &unit, Clause &clause);
void readBadge(CompilationUnit &unit, Clause &clause);
void readReadout(CompilationUnit &unit, Clause &clause);

void declareRegion(CompilationUnit &unit, Clause &clause);
void readRegion(CompilationUnit &unit, Clause &clause);
void readTurnScript(CompilationUnit &unit, Clause &clause);

} // namespace karakuri::zrf
