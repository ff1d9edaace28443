#pragma once

#include "runtimes/zrf/fast/preparation.h"
#include "runtimes/zrf/fast/walker.h"

namespace karakuri::zrf {

/// A move changes few slots, so most pieces can do just what they could when last asked. This keeps
/// what each piece's plans gave, and walks them again only if something that they read has changed.
class Memos {
public:
    Memos(Preparation &preparation, Walker &walker, const Occupancy &occupancy,
          const Position &position);

    /// The Offers, or the covered cells, of a group's blocks for the piece on a slot. They last
    /// until the next call. Nothing if the blocks must be run some other way.
    const std::vector<std::uint32_t> *findingsOf(Group &group, Slot slot);

private:
    bool walk(const Group &group, Slot slot);

    Preparation &m_preparation;
    Walker &m_walker;
    const Occupancy &m_occupancy;
    const std::span<const Piece> m_pieces;
    Walker::Notes m_notes;
};

} // namespace karakuri::zrf
