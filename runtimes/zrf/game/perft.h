#pragma once

#include "runtimes/zrf/game/game.h"

namespace karakuri::zrf {

/// Counts the leaves of the move tree below each of the game's legal moves. A chain of partial
/// moves is one ply, and a finished game has no moves. The depth is at least 1.
/// `report`, if given, hears of each count as soon as it is known.
Result<std::uint64_t, Diagnostic>
perft(const Game &game, int depth,
      const std::function<void(std::size_t move, std::uint64_t leaves)> &report = {});

} // namespace karakuri::zrf
