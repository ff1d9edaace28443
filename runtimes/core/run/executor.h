#pragma once

#include <atomic>
#include <functional>

namespace karakuri {

/// Long work that cannot pause. It owns all that it uses, and looks at the flag now and then.
using Task = std::function<void(const std::atomic<bool> &cancelled)>;

/// Waits a moment for a task, and says whether it has ended. Destroying it cancels the task.
using TaskHandle = std::function<bool()>;

/// Starts a task on another thread. A machine has no thread of its own, so this is how it can yield
/// in the middle of such work.
using Executor = std::function<TaskHandle(Task)>;

} // namespace karakuri
