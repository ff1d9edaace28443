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

/// What follows from one sight, packed so that one mask silences it.
namespace upshot {
inline constexpr std::uint32_t offers = 1; ///< the Offer whose id is in the bits from offerShift
inline constexpr std::uint32_t leaves = 2; ///< the strip, to follow the plan from the glance's node
inline constexpr std::uint32_t isBlank = 4; ///< it leaves only because the plan was unexplored
inline constexpr std::uint32_t goesOn = 1U << 31; ///< to the next glance
inline constexpr int offerShift = 3;

constexpr NodeId offerIn(std::uint32_t upshot)
{
    return (upshot & ~goesOn) >> offerShift;
}
} // namespace upshot

/// One glance at a slot, standing for the nodes of a plan that follow from what is there.
struct Glance {
    Slot slot = 0;
    std::array<std::uint32_t, sightCount>
        upshots{}; ///< by sight; with none set, the plan is finished
    NodeId node = unexplored;
    BlockId block = 0;
    Cell start = noCell;
    std::int16_t ifFirst = 0; ///< all ones if it begins a plan
};

/// The usual paths of several plans, laid end to end. Following a plan costs mostly the branches
/// that the processor guesses wrong, and a strip can be read from end to end with none.
struct Strip {
    std::vector<Glance> glances;
    bool isStale = true;

    void append(const PlanBook &book, const Start &key, std::size_t playerCount);
};

/// Whether the plan is still unexplored after that sight.
bool isBlank(const PlanBook &book, const Glance &glance, Player owner);

} // namespace karakuri::zrf
