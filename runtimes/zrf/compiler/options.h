#pragma once

#include "runtimes/zrf/syntax/form.h"

namespace karakuri::zrf {

class CompilationUnit;

/// The option that a clause sets, in either spelling, or nothing if it is another clause.
std::optional<std::string> optionNameOf(const Clause &clause);

/// Takes a clause that has such a name. An unknown option is ignored, as Zillions ignores it.
void readOption(CompilationUnit &unit, Clause &clause);

} // namespace karakuri::zrf
