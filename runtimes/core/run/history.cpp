#include "runtimes/core/run/history.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace karakuri {

namespace {
constexpr std::size_t mostSnapshots = 512;
}

void History::add(Snapshot snapshot)
{
    std::size_t index = 0;
    if (!m_entries.empty()) {
        assert(first().step() <= snapshot.step());
        index = nearestIndex(snapshot.step()) + 1;
        if (m_entries[index - 1].snapshot.step() == snapshot.step())
            return;
    }
    const std::size_t bytes =
        snapshot.machine->memoryUsed() + snapshot.tally.counts.size() * sizeof(std::uint64_t);
    m_entries.insert(m_entries.begin() + static_cast<std::ptrdiff_t>(index),
                     {std::move(snapshot), bytes});
}

const Snapshot &History::nearest(Step step) const
{
    return m_entries[nearestIndex(step)].snapshot;
}

void History::dropFrom(Step step)
{
    while (m_entries.size() > 1 && m_entries.back().snapshot.step() >= step)
        m_entries.pop_back();
}

void History::dropBefore(Step step)
{
    for (std::size_t count = nearestIndex(step); count > 0; --count)
        m_entries.pop_front();
}

void History::thin(std::size_t bytesAllowed, Step present)
{
    const auto stepAt = [&](std::size_t index) {
        return static_cast<double>(
            m_entries[std::min(index, m_entries.size() - 1)].snapshot.step());
    };
    while (m_entries.size() > mostSnapshots || memoryUsed() > bytesAllowed) {
        const std::size_t kept = nearestIndex(present);
        std::size_t cheapest = 0;
        double leastLoss = HUGE_VAL;
        for (std::size_t index = 1; index < m_entries.size(); ++index) {
            const double gap = stepAt(index + 1) - stepAt(index - 1);
            const double loss = gap / (std::abs(stepAt(index) - static_cast<double>(present)) + 1);
            if (index != kept && loss < leastLoss) {
                leastLoss = loss;
                cheapest = index;
            }
        }
        if (cheapest == 0)
            return;
        m_entries.erase(m_entries.begin() + static_cast<std::ptrdiff_t>(cheapest));
    }
}

std::size_t History::memoryUsed() const
{
    std::size_t bytes = 0;
    for (const Entry &entry : m_entries)
        bytes += entry.bytes;
    return bytes;
}

std::size_t History::nearestIndex(Step step) const
{
    const auto after =
        std::partition_point(m_entries.begin() + 1, m_entries.end(),
                             [&](const Entry &entry) { return entry.snapshot.step() <= step; });
    return static_cast<std::size_t>(after - m_entries.begin()) - 1;
}

} // namespace karakuri
