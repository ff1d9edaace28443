#pragma once

#include "runtimes/core/run/gate.h"
#include "runtimes/core/run/machine.h"
#include "runtimes/zrf/debugger/trace_filter.h"
#include "runtimes/zrf/game/fast_engine.h"
#include "runtimes/zrf/game/game.h"

namespace karakuri::zrf {

/// Runs again, a statement at a time, the code that led to a game's position and the code that
/// lists its moves. It changes nothing, and skips the blocks at which the gate would not stop.
class Tracer {
public:
    /// Begins again, with or without the code that led to the position.
    void restart(bool withLatestRuns);

    /// Nothing once the trace is over. The game must be the same since restart().
    std::optional<Halt> advance(const Game &game, Gate &gate);

    /// The code as it stands before its next statement, while the gate holds it there.
    const Activation *stoppedRun() const { return m_isStopped ? &*m_run : nullptr; }
    /// For a stopped run: innermost first.
    std::vector<Frame> frames(const Rules &rules) const;

private:
    /// The blocks that list the moves, and the position that they see.
    struct Listing {
        Position view;
        std::vector<Start> starts;
    };

    static Listing makeListing(const Game &game, std::optional<FastEngine> &engine);
    bool beginNextRun(const Game &game, std::optional<FastEngine> &engine);
    bool isWorthTracing(const Game &game, const Start &start, std::optional<FastEngine> &engine);
    std::optional<Halt> runOn(const Rules &rules, Gate &gate, std::optional<FastEngine> &engine);
    bool passStops(const Code &code, Gate &gate);

    TraceFilter m_filter;
    bool m_isOver = true;
    std::size_t m_nextRun = 0;
    std::size_t m_nextStart = 0;
    std::shared_ptr<const Listing> m_listing;

    std::optional<Activation> m_run;
    std::int64_t m_statementsRun = 0;
    std::vector<CallId> m_entered; ///< the macro calls at which the run has stopped on its way in
    bool m_isStopped = false;
};

} // namespace karakuri::zrf
