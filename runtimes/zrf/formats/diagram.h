#pragma once

#include "runtimes/zrf/model/rules.h"

namespace karakuri::zrf {

/// What a piece can do from near the middle of an otherwise empty board.
struct Movement {
    Cell start = noCell;
    CellSet moves;
    CellSet captures; ///< where it could take a lone enemy piece
};

/// Nothing if the piece can do neither from anywhere that was tried.
std::optional<Movement> findMovement(const Rules &rules, TypeId type);

/// In SVG Tiny: a disc for the piece, dots for its moves and rings for its captures.
std::string drawMovement(const Rules &rules, const Movement &movement);

} // namespace karakuri::zrf
