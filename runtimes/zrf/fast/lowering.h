#pragma once

#include "runtimes/zrf/fast/routine.h"

namespace karakuri::zrf {

class RoutineBook;

/// For a block that offers moves or covers cells. Its scans are entered in the book.
/// One that is too vast gives up at once.
Routine lowerBlock(const Code &code, const Block &block, RoutineBook &book);

/// For the `while` whose test is at `head`.
Routine lowerLoop(const Code &code, Address head);

} // namespace karakuri::zrf
