#pragma once

#include <chrono>
#include <ctime>

namespace karakuri::zrf {

/// A Budget::Clock that runs only while the calling thread does, so that a busy machine does not
/// weaken a player.
inline std::chrono::nanoseconds processorTime()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

} // namespace karakuri::zrf
