#pragma once

#include "runtimes/core/debug/breakpoint.h"
#include "runtimes/core/run/execution.h"

namespace karakuri {

enum class Motion { Continue, StepInto, StepOver, StepOut, StepBack, ContinueBack };

struct Stop {
    enum class Reason {
        Budget,  ///< a limit was reached, and the next advance() goes on
        Waiting, ///< the next advance() goes on once there is an input
        Arrived, ///< where a step or a jump through the history was headed
        Breakpoint,
        Watchpoint,
        Paused, ///< by the machine itself
        StartOfHistory,
        Finished,
        Failed,
    };

    Reason reason = Reason::Budget;
    Message detail; ///< the change that a watchpoint saw, or why a condition failed
};

/// Breakpoints, watchpoints and stepping in both directions, for any language.
/// A request only sets a goal. advance() runs towards it, in slices as short as the caller likes.
class Debugger {
public:
    Debugger(std::shared_ptr<const Program> program, InputSource &source,
             std::size_t historyBytes = Execution::defaultHistoryBytes);

    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    int hits(int breakpointId) const;
    /// Expressions to stop after any change in.
    void setWatchpoints(const std::vector<std::string> &expressions);

    void resume(Motion motion);
    void runTo(std::vector<Site> sites);
    /// Goes to a moment, backwards or forwards, ignoring breakpoints.
    void travelTo(Step step);
    /// Goes back to just before the step that last set a variable or a part of the board.
    void travelToCause(const std::string &subject);

    /// Whether the goal is a moment of the history, where only the deadline limits advance().
    bool isTravelling() const { return m_seek.has_value(); }
    Stop advance(const Gate::Limits &limits = {});

    /// The places of the latest steps, oldest first. The last of them is step steps() - 1.
    std::vector<Frame> trace(Step count);

    Execution &execution() { return m_execution; }
    const Execution &execution() const { return m_execution; }
    const Machine &machine() const { return m_execution.machine(); }
    Step steps() const { return m_execution.steps(); }

private:
    struct Watchpoint {
        std::string expression;
        std::optional<std::string> value;
    };

    struct Destination {
        Step step = 0;
        Stop stop;
    };

    /// A move to a moment of the history. If that has to be searched for, the intervals between
    /// snapshots are replayed, latest first, until one holds a stop. Its last stop is the
    /// destination.
    struct Seek {
        std::optional<Destination> destination;
        bool isSearching = false;
        bool stopsAtBreakpoints = false;
        Step intervalBegin = 0;
        Step intervalEnd = 0;
        std::vector<Watchpoint> watchpoints;
    };

    Stop goForward(const Gate::Limits &limits);
    std::optional<Stop> refusalStop();
    std::optional<Stop> breakpointStop(bool countsHits);
    std::optional<Stop> watchpointStop(std::vector<Watchpoint> &watchpoints) const;

    void searchBack(bool stopsAtBreakpoints, std::vector<Watchpoint> watchpoints);
    void searchIntervalBefore(Step end);
    void seekTo(Destination destination);
    Stop travel(Gate::WallClock::time_point deadline);
    bool searchOn(Gate::WallClock::time_point deadline);
    std::optional<Stop> arrive(Gate::WallClock::time_point deadline);

    void setGoal(std::optional<int> depth, std::vector<Site> target);
    void arm();
    bool isAtArmedSite(Halt halt) const;

    Execution m_execution;
    std::vector<Breakpoint> m_breakpoints;
    std::map<int, int> m_hits;
    std::vector<Watchpoint> m_watchpoints;
    std::vector<Site> m_target;
    std::optional<Seek> m_seek;
};

} // namespace karakuri
