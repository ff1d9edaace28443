#pragma once

#include "runtimes/core/language/step.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

namespace karakuri {

/// What a gate has counted. It goes into snapshots beside the machine.
struct Tally {
    Step steps = 0;
    Duration extraTime{};
    std::vector<std::uint64_t> counts; ///< by site
};

/// Every step of every machine passes through here, so that budgets, pacing, breakpoints, stepping
/// and profiling are written once. The usual case costs two comparisons and two increments.
class Gate {
public:
    using WallClock = std::chrono::steady_clock;
    static constexpr int anyDepth = std::numeric_limits<int>::max();

    struct Limits {
        Step step = std::numeric_limits<Step>::max();
        Duration time = Duration::max();
        WallClock::time_point deadline = WallClock::time_point::max();
    };

    struct Refusal {
        Site site = 0;
        bool isArmed = false;  ///< the site is one of those to stop at
        bool endsStep = false; ///< it is shallow enough to end the stepping
    };

    class Reservation;

    Gate(std::size_t siteCount, Duration stepTime);

    // For machines.

    /// Counts a step that is about to begin, or refuses it. Depth grows with each call or nested
    /// expression that Step Over should skip.
    bool admit(Site site, int depth)
    {
        if (m_tally.steps >= m_freeUntil || m_armed[site] != 0) [[unlikely]] {
            if (!check(site, depth, true))
                return false;
        }
        ++m_tally.counts[site];
        ++m_tally.steps;
        return true;
    }

    /// How many steps can be taken before the limits, stepping or the clock must be checked.
    Step freeSteps() const { return m_freeUntil - std::min(m_freeUntil, m_tally.steps); }
    /// Reads the clock early, for more free steps if there is time left.
    void renewFreeSteps();
    /// Takes some of the free steps at once. The machine has to watch and count their sites itself.
    void takeFreeSteps(Step count) { m_tally.steps += count; }
    bool isArmed(Site site) const { return m_armed[site] != 0; }
    void count(Site site, std::uint64_t times) { m_tally.counts[site] += times; }
    /// Undoes the taking, and the counting, of a step that did not happen after all.
    void undoStep(Site site)
    {
        --m_tally.steps;
        --m_tally.counts[site];
    }

    /// Like admit(), for a place to stop that is not a step of the history, such as rule code.
    bool pass(Site site, int depth);
    /// Whether pass() matters at this site. Code in which it matters nowhere can go untraced.
    bool inspects(Site site) const { return m_depth || m_isProfiling || m_armed[site] != 0; }
    /// A flag for each site.
    std::vector<std::uint8_t> inspectedSites() const
    {
        return m_depth || m_isProfiling ? std::vector<std::uint8_t>(m_armed.size(), 1) : m_armed;
    }
    bool isStepping() const { return m_depth.has_value(); }
    /// Changes with the breakpoints and with each request to step, so that a machine that is
    /// waiting knows when to trace its rule code again.
    unsigned generation() const { return m_generation; }

    /// Adds to the time that this step takes on the real machine.
    void spend(Duration time);
    /// To be asked during or after any work that may take more than about 50 µs.
    bool shouldYield();

    Step steps() const { return m_tally.steps; }
    Duration time() const;

    // For the debugger.

    void setLimits(const Limits &limits);
    void arm(const std::vector<Site> &sites);
    /// Stops at any site that is no deeper than this.
    void stopAtDepth(std::optional<int> depth);
    void setProfiling(bool on) { m_isProfiling = on; }
    void nextGeneration() { ++m_generation; }
    /// Lets the machine leave the site at which it has stopped, without stopping there again.
    void skipNextStop(bool on);

    const Refusal &refusal() const { return m_refusal; }
    const Tally &tally() const { return m_tally; }
    void restore(const Tally &tally);

private:
    bool check(Site site, int depth, bool isStep);
    /// The step up to which nothing but a breakpoint can refuse one.
    Step nextCheck() const;

    Tally m_tally;
    Step m_freeUntil = 0;
    std::vector<std::uint8_t> m_armed;
    Duration m_stepTime;
    Limits m_limits;
    std::optional<int> m_depth;
    Refusal m_refusal;
    unsigned m_generation = 0;
    bool m_skipsNextStop = false;
    bool m_isProfiling = false;
};

} // namespace karakuri
