#pragma once

#include "runtimes/zrf/engine/interpreter.h"

namespace karakuri::zrf {

/// Gives the interpreter the fast Route, unless the rules are so vast that it would be slow to set
/// up. What that route learns stays in the pool, into which its listed moves also point.
void useFastPath(Interpreter &interpreter, CachePool &caches);

} // namespace karakuri::zrf
