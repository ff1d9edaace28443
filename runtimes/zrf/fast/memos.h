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

    /// What a group's blocks give for the piece on a slot. It lasts until the next call. Nothing if
    /// the blocks must be run some other way.
    const Memo *memoOf(Group &group, Slot slot)
    {
        if (group.hope <= 0)
            return nullptr;
        const Memo *memo = group.memos.empty() ? nullptr : group.memos[slot];
        if (!memo || !memo->premises.hold(m_occupancy, m_pieces))
            return rewrite(group, slot);
        group.hope = std::min(group.hope + memo->worth, Group::mostHope);
        return memo;
    }

private:
    const Memo *rewrite(Group &group, Slot slot);
    Memo &placeFor(Group &group, Slot slot);
    bool walk(const Group &group, Slot slot);

    Preparation &m_preparation;
    Walker &m_walker;
    const Occupancy &m_occupancy;
    const std::span<const Piece> m_pieces;
    Walker::Notes m_notes;
};

} // namespace karakuri::zrf
