#pragma once

#include "runtimes/zrf/ai/situation.h"

#include <functional>

namespace karakuri::zrf {

/// Whoever chooses the moves of a seat: a person, the computer or another program. It is told only
/// what that seat may know.
class GamePlayer {
public:
    struct Question {
        std::shared_ptr<const Rules> rules;
        Situation situation; ///< it has at least one move
    };
    /// Takes one of the situation's moves, or a resignation. It may ask the next question at once.
    using Reply = std::function<void(const Move &)>;

    virtual ~GamePlayer() = default;

    /// Returns at once, and replies later on the same thread. It drops any earlier question.
    virtual void ask(Question question, Reply reply) = 0;
    /// No reply comes after this.
    virtual void cancel() = 0;
};

} // namespace karakuri::zrf
