#pragma once

#include "runtimes/core/run/gate.h"
#include "runtimes/core/run/inputs.h"
#include "runtimes/core/run/machine.h"

namespace karakuri {

/// All that is needed to take up a run again from one moment.
struct Snapshot {
    std::shared_ptr<const Machine> machine;
    Tally tally;
    Inputs::Cursor inputs;
    std::uint64_t outputs = 0;
    std::size_t interventions = 0;

    Step step() const { return tally.steps; }
};

/// Snapshots in order of step. They are thinned so as to stay dense near the present, where a step
/// back must be quick, and grow sparse with distance from it.
class History {
public:
    /// Does nothing if there is one at that step already.
    void add(Snapshot snapshot);

    const Snapshot &first() const { return m_entries.front().snapshot; }
    /// The last one at or before the step, or else the first.
    const Snapshot &nearest(Step step) const;

    /// Keeps the first, and those before the step.
    void dropFrom(Step step);
    /// Makes the one nearest to the step the first.
    void dropBefore(Step step);
    /// Keeps the first and the one nearest to the present, whatever they cost.
    void thin(std::size_t bytesAllowed, Step present);

    std::size_t memoryUsed() const;

private:
    struct Entry {
        Snapshot snapshot;
        std::size_t bytes = 0;
    };

    std::size_t nearestIndex(Step step) const;

    std::deque<Entry> m_entries;
};

} // namespace karakuri
