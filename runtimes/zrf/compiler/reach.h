#pragma once

#include "runtimes/zrf/model/code.h"

namespace karakuri::zrf {

struct Rules;

/// Follows every move and drop block from every cell, taking both branches of each test, to learn
/// where it might capture. Check and attacked? then run only the few blocks that matter.
std::vector<Reach> findReach(const Rules &rules, const Code &code);

} // namespace karakuri::zrf
