#pragma once

#include <functional>

namespace karakuri::zrf {

/// Calls `work` with each number below `count` at once, and waits for all. Number 0 runs on the
/// calling thread, so a count of 1 needs no thread. The work must not throw.
void runTogether(unsigned count, const std::function<void(unsigned)> &work);

unsigned coreCount();

} // namespace karakuri::zrf
