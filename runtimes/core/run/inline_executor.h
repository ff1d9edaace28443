#pragma once

#include "runtimes/core/run/executor.h"

namespace karakuri {

/// For a host that can afford to wait: it does each task at once, on the calling thread. The flag
/// may be null. A task that it cuts short never counts as ended, so the machine only yields.
inline Executor inlineExecutor(const std::atomic<bool> *cancelled)
{
    static const std::atomic<bool> never = false;
    return [flag = cancelled ? cancelled : &never](const Task &task) -> TaskHandle {
        task(*flag);
        return [hasEnded = !*flag] { return hasEnded; };
    };
}

} // namespace karakuri
