#pragma once

#include "runtimes/zrf/fast/decision_graph.h"

namespace karakuri::zrf {

class BytecodeRunner;

/// Runs a block's bytecode, and notes what each instruction asks of the position. If the block
/// belongs to a piece, that piece must stand on its first cell. Without states the path can be
/// joined to no other.
void recordPath(BytecodeRunner &runner, const Start &start, bool wantsStates, Path &path);

} // namespace karakuri::zrf
