#pragma once

#include "runtimes/core/run/gate.h"
#include "runtimes/zrf/game/game.h"

#include <future>

namespace karakuri::zrf {

/// A game that is being worked out. Nearly always that takes a moment and is done at once. Rules
/// that take longer get a thread, so that the machine can yield while it waits for them.
class PendingGame {
public:
    /// The work must be a pure function, since it may be begun twice.
    explicit PendingGame(const std::function<Game(const Allowance &)> &work);
    PendingGame(const PendingGame &) = delete;
    PendingGame &operator=(const PendingGame &) = delete;
    /// Cancels the work.
    ~PendingGame();

    /// Null if the gate's time is up first.
    const Game *await(Gate &gate) const;

private:
    std::atomic<bool> m_cancelled = false;
    std::optional<Game> m_done;
    std::shared_future<Game> m_future;
};

} // namespace karakuri::zrf
