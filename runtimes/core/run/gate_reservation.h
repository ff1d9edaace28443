#pragma once

#include "runtimes/core/run/gate.h"

namespace karakuri {

/// Gate::admit() for a machine's inner loop. It reserves all the gate's free steps and counts them
/// down, which as a local variable it can do in a register. Nothing else may use the gate
/// meanwhile.
class Gate::Reservation {
public:
    explicit Reservation(Gate &gate)
        : m_gate(gate), m_armed(gate.m_armed.data()), m_counts(gate.m_tally.counts.data())
    {
        borrowSteps();
    }
    Reservation(const Reservation &) = delete;
    Reservation &operator=(const Reservation &) = delete;
    ~Reservation() { returnSteps(); }

    bool admit(Site site, int depth)
    {
        if (m_freeSteps == 0 || m_armed[site] != 0) [[unlikely]] {
            returnSteps();
            const bool isAdmitted = m_gate.admit(site, depth);
            borrowSteps();
            return isAdmitted;
        }
        --m_freeSteps;
        ++m_counts[site];
        return true;
    }
    Step freeSteps() const { return m_freeSteps; }

private:
    /// The gate counts all the free steps in advance, and is given back those that were not taken.
    void borrowSteps()
    {
        m_freeSteps = m_gate.freeSteps();
        m_gate.takeFreeSteps(m_freeSteps);
    }
    void returnSteps() { m_gate.m_tally.steps -= m_freeSteps; }

    Gate &m_gate;
    const std::uint8_t *m_armed;
    std::uint64_t *m_counts;
    Step m_freeSteps = 0;
};

} // namespace karakuri
