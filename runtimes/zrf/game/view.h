#pragma once

#include "runtimes/zrf/model/board.h"
#include "runtimes/zrf/model/position.h"

namespace karakuri::zrf {

/// What one player may know of a position. Everything in it is worked out from `position`.
struct View {
    Player viewer = allSeeing;
    Position position;                         ///< without what is hidden from the viewer
    std::vector<std::vector<CellSet>> regions; ///< by region, then player
    std::vector<std::vector<Number>> readouts; ///< by readout, then player
    std::vector<std::vector<Number>> prices;   ///< by shop item, then player
    std::vector<Cell>
        checks; ///< pieces of the player to move that `checkmated` guards, if attacked
};

/// Without what is hidden from the viewer.
Position positionSeenBy(const Rules &rules, const Position &position, Player viewer);

/// Works for any position, such as one in an editor. What faulty rule code leaves open is empty or
/// 0.
View viewOf(const Rules &rules, const Position &position, Player viewer);

/// The cells that hold something which the viewer cannot see. It is not for that viewer's eyes.
std::vector<Cell> hiddenCells(const Rules &rules, const Position &position, Player viewer);

} // namespace karakuri::zrf
