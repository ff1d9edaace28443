#pragma once

#include "runtimes/zrf/fast/plan.h"

namespace karakuri::zrf {

class Runner;

/// Steps through a block's routine and notes what each instruction asks of the position. A block
/// that belongs to a piece must have that piece on its first cell, for the path takes that for
/// granted.
///
/// States take long to work out, and a path without them is joined to no other.
void recordPath(Runner &runner, const Start &key, bool wantsStates, Path &path);

} // namespace karakuri::zrf
