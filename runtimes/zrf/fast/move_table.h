#pragma once

#include "runtimes/zrf/fast/graph_store.h"

#include <algorithm>

namespace karakuri::zrf {

/// A slot's owner class is 0 if it is empty, 1 and 2 for the first two players, and 3 for any
/// other.
inline constexpr unsigned ownerClassCount = 4;

inline unsigned ownerClassOf(const Piece &piece)
{
    return std::min<unsigned>(static_cast<Player>(piece.owner + 1), ownerClassCount - 1);
}

/// What an entry does for one owner class. It fits one word, so that a mask can switch it off.
namespace result_bits {
inline constexpr std::uint32_t offers = 1;        ///< the Offer whose id begins at offerShift
inline constexpr std::uint32_t leaves = 2;        ///< the walker takes over at the entry's node
inline constexpr std::uint32_t isUnexplored = 4;  ///< it leaves at an unexplored edge
inline constexpr std::uint32_t goesOn = 1U << 31; ///< the next entry applies too
inline constexpr int offerShift = 3;

constexpr NodeId offerIn(std::uint32_t result)
{
    return (result & ~goesOn) >> offerShift;
}
} // namespace result_bits

/// Stands for the nodes of a graph that depend only on who owns one slot.
struct TableEntry {
    Slot slot = 0;
    /// By owner class. With no bit set, the graph is finished.
    std::array<std::uint32_t, ownerClassCount> results{};
    NodeId node = unexplored;
    BlockId block = 0;
    Cell start = noCell;
    std::int16_t firstMask = 0; ///< all ones in a graph's first entry, which always applies
};

/// The usual paths of several graphs, laid end to end. Most of the cost of walking a graph is
/// mispredicted branches, and a table is read from end to end without any.
struct MoveTable {
    std::vector<TableEntry> entries;
    bool isStale = true;

    void append(const GraphStore &store, const Start &start, std::size_t playerCount);
};

/// Whether the entry would still lead to an unexplored edge for that owner.
bool isUnexplored(const GraphStore &store, const TableEntry &entry, Player owner);

} // namespace karakuri::zrf
