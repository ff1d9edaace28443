#pragma once

#include "runtimes/zrf/model/rules.h"

namespace karakuri::zrf {

struct Placement {
    Cell cell = noCell;
    Layer layer = 0;
    Piece piece;
};

/// Every piece on the board, layer by layer. It allocates, so the engine has loops of its own.
inline std::vector<Placement> placementsIn(const Rules &rules, const Position &position)
{
    std::vector<Placement> placements;
    for (std::size_t layer = 0; layer < rules.layers.size(); ++layer) {
        for (std::size_t cell = 0; cell < rules.board.cells.size(); ++cell) {
            Placement placement{static_cast<Cell>(cell), static_cast<Layer>(layer)};
            placement.piece = position.at(placement.cell, placement.layer);
            if (placement.piece.exists())
                placements.push_back(placement);
        }
    }
    return placements;
}

} // namespace karakuri::zrf
