#pragma once

#include "runtimes/core/run/machine.h"
#include "runtimes/zrf/game/game.h"

namespace karakuri::zrf {

/// A game that is being worked out. Nearly always that takes a moment and is done at once.
///
/// Rule code cannot pause, so slower work is begun again: by the host's executor or, if it has
/// none, here with a larger allowance each time. Either way the machine can yield in between.
class PendingGame {
public:
    /// It must be a pure function.
    using Work = std::function<Game(const Allowance &)>;

    explicit PendingGame(Work work);

    /// Null if the gate's time is up first.
    const Game *await(const Host &host);

private:
    bool isDone() const;
    void retry(const Executor &executor);

    Work m_work;
    std::int64_t m_statements = 1'000'000; ///< allowed in the latest try
    std::shared_ptr<Game> m_game;          ///< the task's, while there is one
    TaskHandle m_task;
};

} // namespace karakuri::zrf
