#pragma once

#include "runtimes/zrf/game/game.h"

namespace karakuri::zrf {

/// All that a computer player is told: nothing in it depends on what the player cannot see.
/// It owns its data, so it can go to another thread.
struct Situation {
    Player player = 0;
    Position position;                     ///< as that player sees it
    std::vector<Move> moves;               ///< Game::legalMoves(), if it is that player's turn
    std::vector<std::uint64_t> turnHashes; ///< empty if the rules hide pieces
    std::vector<Piece> unseen; ///< what the player has reason to think is hidden somewhere
    std::size_t actionsThisTurn = 0;
};

Situation situationOf(const Game &game, Player player);

/// A position that the player cannot tell from the true one, with the unseen pieces put at random.
Position determinise(const Rules &rules, const Situation &situation, std::uint64_t seed);

} // namespace karakuri::zrf
