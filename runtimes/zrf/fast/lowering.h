#pragma once

#include "runtimes/zrf/fast/bytecode.h"

namespace karakuri::zrf {

class BytecodeStore;

/// For a block that offers moves or covers cells. Its scans are entered in the store. The bytecode
/// of a block that is too large gives up at once.
Bytecode lowerBlock(const Code &code, const Block &block, BytecodeStore &store);

/// For the `while` whose test is at `head`.
Bytecode lowerLoop(const Code &code, Address head);

} // namespace karakuri::zrf
