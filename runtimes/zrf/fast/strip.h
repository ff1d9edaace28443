#pragma once

#include "runtimes/zrf/fast/plan_book.h"

#include <algorithm>

namespace karakuri::zrf {

/// Whose a slot is: 0 if it is empty, 1 and 2 for the first two players, and 3 for any other.
inline constexpr unsigned sightCount = 4;

inline unsigned sightOf(const Piece &piece)
{
    return std::min<unsigned>(static_cast<Player>(piece.owner + 1), sightCount - 1);
}

/// One glance at a slot, standing for the nodes of a plan that follow from what is there.
struct Glance {
    Slot slot = 0;
    std::array<NodeId, sightCount> offers{}; ///< by sight: an Offer, or 0

    // A bit for each sight. With neither of the first two, the plan is finished.
    std::uint8_t goesOn = 0;  ///< to the next glance
    std::uint8_t leaves = 0;  ///< the strip, to follow the plan from `node`
    std::uint8_t isBlank = 0; ///< it leaves only because the plan was not yet explored

    std::uint8_t isFirst = 0; ///< 1 if it begins a plan
    NodeId node = unexplored;
    BlockId block = 0;
    Cell start = noCell;
};

/// The usual paths of several plans, laid end to end. Following a plan costs mostly the branches
/// that the processor guesses wrong, and a strip can be read from end to end with none.
struct Strip {
    std::vector<Glance> glances;
    std::size_t edition = 0; ///< of the book that it was cut from; 0 if it has never been cut
    bool hasMetBlank = true;

    void append(const PlanBook &book, const PlanKey &key, std::size_t playerCount);
};

} // namespace karakuri::zrf
