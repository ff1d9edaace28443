#pragma once

#include <atomic>

namespace karakuri::cli {

/// From here on Ctrl+C, a hang-up or a plain `kill` only sets stopRequested() and ends standard
/// input, so that a command can keep what it has finished. Another signal, more than a second
/// later, ends the process at once.
void deferInterruptions();

/// Tells long work to stop. A command may also set it for a reason of its own.
std::atomic<bool> &stopRequested();

/// Ends the process by the signal that was deferred, if one was, so that a script stops too.
void raiseDeferredSignal();

} // namespace karakuri::cli
