#pragma once

#include "runtimes/zrf/move.h"
#include "runtimes/zrf/rules.h"

#include <atomic>

namespace karakuri::zrf {

/// All that a computer player is told. It owns its data, so it can go to another thread.
struct Situation {
    std::shared_ptr<const Rules> rules;
    Player player = 0;
    Position position; ///< as that player sees it
    std::vector<Move> moves;
    std::uint64_t seed = 0;
};

/// A way of playing. It holds no state, and the same situation gets the same answer.
class Opponent {
public:
    virtual ~Opponent() = default;

    /// An index into the situation's moves, of which there is at least one.
    /// Once cancelled it returns soon, with any of them.
    virtual std::size_t choose(const Situation &situation,
                               const std::atomic<bool> &cancelled) const = 0;
    /// Answers at once.
    virtual bool acceptsDraw(const Situation &situation) const = 0;
};

/// Takes what it can, one move ahead, by the worths that the rules give.
const Opponent &greedyOpponent();

} // namespace karakuri::zrf
