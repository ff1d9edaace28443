#pragma once

#include "runtimes/zrf/evaluation/geometry.h"
#include "runtimes/zrf/evaluation/playouts.h"

namespace karakuri::zrf {

/// A way to turn the board, and perhaps to swap the two sides, after which the game is the same.
struct Symmetry {
    std::vector<Cell> cells;     ///< where each goes
    std::vector<Player> players; ///< whom each becomes
    bool swapsSides = false;

    Cell operator()(Cell cell) const { return cell == noCell ? noCell : cells[cell]; }
};

/// Tries each candidate on the playouts' positions. A few may disagree, as castling does with a
/// mirror. The first that it gives changes nothing.
std::vector<Symmetry> findSymmetries(const Rules &rules, const Geometry &geometry,
                                     const Playouts &playouts, const std::atomic<bool> *cancelled);

} // namespace karakuri::zrf
