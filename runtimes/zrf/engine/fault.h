#pragma once

#include "runtimes/core/language/diagnostic.h"

namespace karakuri::zrf {

/// Thrown when rule code cannot go on. It never leaves the runtime, and whatever was running the
/// code must be thrown away. An ordinary failure of a block is not a fault.
struct Fault {
    Diagnostic diagnostic;
    bool isInterruption = false; ///< the allowance ran out or was cancelled
};

} // namespace karakuri::zrf
