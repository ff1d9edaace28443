#pragma once

#include "runtimes/zrf/game/game.h"

namespace karakuri::zrf {

/// What becomes of a game when its rules are changed.
struct CarryOver {
    /// Under the new rules, as far as they allow it. The old game's next ply is the one they stop.
    Game game;
    std::optional<Diagnostic> obstacle; ///< why they stop it; the range is in the new rules
};

/// A move is carried over if it reads the same or, failing that, if just one legal move takes the
/// same piece between the same cells, whatever else it now does.
CarryOver carryOver(const Game &old, const std::shared_ptr<const Rules> &rules,
                    const std::optional<Position> &start, const Allowance &allowance = {});

/// A new game from the old one's position after that many plies, if the new rules can express it.
std::optional<Game> carryOverPosition(const Game &old, std::size_t plies,
                                      const std::shared_ptr<const Rules> &rules,
                                      const Allowance &allowance = {});

} // namespace karakuri::zrf
