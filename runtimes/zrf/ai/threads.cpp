#include "runtimes/zrf/ai/threads.h"

#include <thread>
#include <vector>

namespace karakuri::zrf {

void runTogether(unsigned count, const std::function<void(unsigned)> &work)
{
    std::vector<std::thread> helpers;
    for (unsigned number = 1; number < count; ++number)
        helpers.emplace_back(work, number);
    work(0);
    for (std::thread &helper : helpers)
        helper.join();
}

unsigned coreCount()
{
    return std::max(std::thread::hardware_concurrency(), 1U);
}

} // namespace karakuri::zrf
