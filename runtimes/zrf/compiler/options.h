#pragma once

#include "runtimes/zrf/syntax/form.h"

namespace karakuri::zrf {

class Draft;

/// The option that a clause sets, in either spelling, or nothing if it is another clause.
std::optional<std::string> optionNameOf(const Clause &clause);

/// Takes a clause that has such a name. An unknown option is ignored, as Zillions ignores it.
void readOption(Draft &draft, Clause &clause);

} // namespace karakuri::zrf
