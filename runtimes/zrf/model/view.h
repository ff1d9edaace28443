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
    /// The attacked pieces of the player to move that `checkmated` guards.
    std::vector<Cell> checks;
};

} // namespace karakuri::zrf
