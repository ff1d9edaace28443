#pragma once

#include "runtimes/zrf/evaluation/score.h"
#include "runtimes/zrf/model/move.h"

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>

namespace karakuri::zrf {

/// How hard to think. Without a time, the same seed gives the same choice.
struct Budget {
    using Clock = std::chrono::nanoseconds (*)();

    std::optional<std::uint64_t> nodes;                ///< moves to try for one action
    std::optional<std::chrono::milliseconds> time;     ///< for one action
    std::optional<std::chrono::milliseconds> turnTime; ///< for a turn, of any number of actions
    int depth = 64;
    Score noise = 3;       ///< each judgement is off by up to this much, which varies the games
    Clock clock = nullptr; ///< measures the time; by default, the wall clock
    unsigned threads = 1;

    std::chrono::nanoseconds now() const
    {
        return clock ? clock() : std::chrono::steady_clock::now().time_since_epoch();
    }
};

/// A choice, and what is known about it so far.
struct SearchResult {
    std::size_t choice = 0; ///< an index into Situation::moves
    int depth = 0;
    std::uint64_t nodes = 0;
    Score score = 0;              ///< for the player who chooses
    std::optional<double> chance; ///< MCTS gives this, from 0 to 1, in place of a score
    bool isCertain = false;       ///< the score is the game's result with best play
    std::vector<Move> line;       ///< starts with the choice
};

/// How the caller stops and follows a search.
struct SearchControl {
    const std::atomic<bool> *cancelled = nullptr;     ///< once true, the best so far is returned
    std::function<void(const SearchResult &)> report; ///< called on the searching thread
};

} // namespace karakuri::zrf
