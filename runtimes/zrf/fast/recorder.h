#pragma once

#include "runtimes/zrf/fast/plan.h"

namespace karakuri::zrf {

class Interpreter;

/// Steps the interpreter through a block and notes what each statement asks of the position, so
/// that the meaning of rule code is written down only once. A block that belongs to a piece must
/// have that piece on its first cell, for the path takes that for granted.
Path recordPath(Interpreter &interpreter, const PlanKey &key);

} // namespace karakuri::zrf
