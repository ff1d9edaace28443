#pragma once

#include "runtimes/core/language/message.h"
#include "runtimes/core/language/source.h"
#include "runtimes/zrf/model/ids.h"

namespace karakuri::zrf {

struct Rules;

/// How a game ended. With neither a winner nor a loser it is a draw.
struct Outcome {
    enum class Cause : std::uint8_t {
        Goal,
        Count,
        Checkmate,
        Stalemate,
        Repetition,
        Resignation,
        Agreement,
    };

    Cause cause = Cause::Goal;
    Player winner = noPlayer; ///< none if one loses a puzzle, or a game of three or more
    Player loser = noPlayer;
    SourceRange range; ///< the clause that decided, if one did

    bool isDraw() const { return winner == noPlayer && loser == noPlayer; }
    /// Unless it is a draw: the player has won or, if nobody has, someone else has lost.
    bool favours(Player player) const
    {
        return winner == noPlayer ? loser != player : winner == player;
    }
};

/// For programs to read: the winner's name, "draw", or "loss" where nobody is left the sole winner.
std::string resultWord(const Rules &rules, const Outcome &outcome);
/// A sentence such as "White wins by checkmate".
Message describe(const Rules &rules, const Outcome &outcome);

} // namespace karakuri::zrf
