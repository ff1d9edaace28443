#pragma once

#include "runtimes/zrf/evaluation/aims.h"
#include "runtimes/zrf/evaluation/rays.h"
#include "runtimes/zrf/evaluation/score.h"

namespace karakuri::zrf {

/// How far one player's piece of one type has to go. A list is empty if there is no such place.
struct Advance {
    /// The cells that matter to a pawn on one cell.
    struct Lane {
        CellSet ahead;      ///< on its shortest ways
        CellSet stoppers;   ///< from which an enemy pawn could ever block it or take it
        CellSet supporters; ///< from which a pawn of its own side could ever guard it
    };

    Distances toPromotion; ///< 0 where the next move can promote
    Score promotionGain = 0;
    Distances toWin;
    Distances toLoss;
    std::vector<Lane> lanes; ///< by cell, for a pawn: a cheap piece that cannot go back

    const Distances &toTarget() const { return toWin.empty() ? toPromotion : toWin; }
};

/// By player, then type. `worths` are by type.
std::vector<std::vector<Advance>> findAdvances(const Rules &rules, const std::vector<Aims> &aims,
                                               const std::vector<Score> &worths, RayCache &rays,
                                               const std::atomic<bool> *cancelled);

} // namespace karakuri::zrf
