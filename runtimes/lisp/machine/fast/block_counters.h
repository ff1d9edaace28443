#pragma once

#include "runtimes/core/run/gate.h"
#include "runtimes/lisp/machine/bytecode/procedure.h"

#include <bit>

namespace karakuri::lisp {

/// Counts how often each basic block is entered, and adds that to the gate's counts by site when it
/// is flushed. It must not outlast a change of breakpoints, and must be flushed before code is
/// freed.
class BlockCounters {
public:
    struct Counter {
        const Superinstruction *head = nullptr;
        std::uint64_t times = 0;
    };

    BlockCounters(Gate &gate, const Store &store) : m_gate(gate), m_store(store) {}
    BlockCounters(const BlockCounters &) = delete;
    BlockCounters &operator=(const BlockCounters &) = delete;
    ~BlockCounters() { flush(); }

    /// To be called each time that the threaded loop starts. The table is made on first use, so
    /// that a machine that takes a step at a time never pays for it.
    Counter *counters()
    {
        if (m_counters.empty() || m_proceduresDropped != m_store.proceduresDropped()) [[unlikely]]
            reset();
        return m_counters.data();
    }

    /// The table is direct-mapped: blocks with the same number take turns at one counter.
    static std::uint16_t counterFor(const Superinstruction *head)
    {
        return std::bit_cast<std::uintptr_t>(head) / sizeof(Superinstruction) % counterCount;
    }

    /// Gives the block its counter, which permits running it whole. Refuses a block that holds a
    /// breakpoint, or that calls something other than a compiled function.
    bool claim(const Superinstruction *head)
    {
        return m_counters[head->counter].head == head || claimAnew(head);
    }
    void flush();

private:
    static constexpr std::size_t counterCount = 4096;

    void reset();
    bool claimAnew(const Superinstruction *head);
    void release(Counter &counter);

    Gate &m_gate;
    const Store &m_store;
    std::uint64_t m_proceduresDropped = 0;
    std::vector<Counter> m_counters;
    std::vector<Counter *> m_claimed;
};

} // namespace karakuri::lisp
