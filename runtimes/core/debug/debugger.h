#pragma once

#include "runtimes/core/run/execution.h"

namespace karakuri {

struct Breakpoint {
    int id = 0;
    std::vector<Site> sites;
    std::string condition; ///< empty for always
    int hitCount = 1;      ///< stops from this hit on. Only hits that meet the condition count
};

enum class Motion { Continue, StepInto, StepOver, StepOut, StepBack, ContinueBack };

struct Stop {
    enum class Reason {
        Budget,  ///< a limit was reached, and the next advance() goes on
        Waiting, ///< likewise, once there is an input
        Arrived, ///< where a step or a journey through the history was headed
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
/// A request only sets the course. advance() travels it, in slices as short as the caller likes.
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
    /// Goes to a moment, backwards or forwards, heedless of breakpoints.
    void travelTo(Step step);
    /// Goes back to just before the step that last set a variable or a part of the board.
    void travelToCause(const std::string &subject);

    /// Whether the course lies through the history, where only the deadline limits advance().
    bool isTravelling() const { return m_journey.has_value(); }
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

    struct Find {
        Step step = 0;
        Stop stop;
    };

    /// A search replays one stretch between snapshots after another, the latest first, and notes
    /// the last stop in each. Then, like any journey, it goes to its destination.
    struct Journey {
        std::optional<Find> destination;
        bool isSearching = false;
        bool heedsBreakpoints = false;
        Step stretchBegin = 0;
        Step stretchEnd = 0;
        std::vector<Watchpoint> watchpoints;
    };

    Stop goForward(const Gate::Limits &limits);
    std::optional<Stop> judgeRefusal();
    std::optional<Stop> breakpointStop(bool countsHits);
    std::optional<Stop> watchpointStop(std::vector<Watchpoint> &watchpoints) const;

    void searchBack(bool heedsBreakpoints, std::vector<Watchpoint> watchpoints);
    void searchStretchBefore(Step end);
    void headFor(Find destination);
    Stop travel(Gate::WallClock::time_point deadline);
    bool searchOn(Gate::WallClock::time_point deadline);
    std::optional<Stop> arrive(Gate::WallClock::time_point deadline);

    void setCourse(std::optional<int> depth, std::vector<Site> target);
    void arm();
    bool isAtArmedSite(Halt halt) const;

    Execution m_execution;
    std::vector<Breakpoint> m_breakpoints;
    std::map<int, int> m_hits;
    std::vector<Watchpoint> m_watchpoints;
    std::vector<Site> m_target;
    std::optional<Journey> m_journey;
};

} // namespace karakuri
