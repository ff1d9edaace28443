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
        Situation situation;                ///< it has at least one move
        std::vector<std::string> notations; ///< of the situation's moves
        std::vector<std::string> history;   ///< each ply so far, as that seat saw it
        std::optional<Game> openGame;       ///< unless the rules hide pieces
    };
    /// Takes one of the situation's moves, or a resignation. It may ask the next question at once.
    using Reply = std::function<void(const Move &)>;

    virtual ~GamePlayer() = default;

    /// Returns at once, and replies later on the same thread. It drops any earlier question.
    virtual void ask(Question question, Reply reply) = 0;
    /// No reply comes after this.
    virtual void cancel() = 0;
};

/// For the player whose turn it is.
inline GamePlayer::Question questionIn(const Game &game)
{
    const Player player = game.turn().chooser;
    GamePlayer::Question question{game.sharedRules(), situationOf(game, player), game.notations()};
    for (std::size_t ply = 0; ply < game.plyCount(); ++ply)
        question.history.push_back(game.ply(ply).observedBy(player).notation);
    if (!game.rules().hidesPieces)
        question.openGame = game;
    return question;
}

} // namespace karakuri::zrf
