#pragma once

#include "runtimes/zrf/fast/graph_store.h"

namespace karakuri::zrf {

class BytecodeRunner;

/// Runs a block's bytecode, and notes what each instruction asks of the position. If the block
/// belongs to a piece, that piece must stand on its first cell.
void recordPath(BytecodeRunner &runner, GraphStore &graphs, const Start &start, Path &path);

} // namespace karakuri::zrf
