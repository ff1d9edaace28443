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
    for (Layer layer = 0; layer < rules.layers.size(); ++layer) {
        for (const Cell cell : rules.board.cellIds()) {
            if (const Piece &piece = position.at(cell, layer); piece.exists())
                placements.push_back({cell, layer, piece});
        }
    }
    return placements;
}

} // namespace karakuri::zrf
