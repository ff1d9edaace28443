#pragma once

#include "runtimes/zrf/game/game.h"

/// What a viewer is told of the moves that have been played. It gives nothing hidden away.
namespace karakuri::zrf {

/// Those of a ply that the viewer saw, without book-keeping such as a king's noting that it has
/// moved.
std::vector<Event> noticeableEvents(const Game &game, std::size_t ply, Player viewer);
/// What the rules themselves say of a ply.
std::vector<Message> announcementsOf(const Ply &ply, Player viewer);

/// The first ply of the latest turn that was not left to chance.
std::size_t startOfLastTurn(const Game &game);
/// The cells to mark as the last move.
std::vector<Cell> lastMoveCells(const Game &game, Player viewer);

} // namespace karakuri::zrf
