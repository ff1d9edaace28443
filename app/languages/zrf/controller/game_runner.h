#pragma once

#include "app/common/run_state.h"
#include "runtimes/core/run/execution.h"
#include "runtimes/zrf/lines/line_of_play.h"

namespace karakuri::zrf {

/// Carries out moves for a GameController, on a machine that the debugger can stop. Each command
/// has its effect only through the reports that come back to GameController::follow().
class GameRunner {
public:
    struct Report {
        RunState state = RunState::Ready; ///< Ready means a new game
        const Execution &execution;
        const Settings &settings;
        const std::shared_ptr<const Compilation> &compilation;
    };

    virtual ~GameRunner() = default;

    virtual void start() = 0;
    virtual void give(const std::string &notation) = 0;
    /// To a ply that this run has reached or been given.
    virtual void seek(std::size_t place) = 0;
    /// Runs the line afresh as far as the place. It is never Ready on the way.
    virtual void replay(const LineOfPlay &line, std::size_t place, Arrival arrival) = 0;
};

} // namespace karakuri::zrf
