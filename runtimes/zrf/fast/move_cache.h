#pragma once

#include "runtimes/zrf/fast/graph_walker.h"
#include "runtimes/zrf/fast/rules_cache.h"

namespace karakuri::zrf {

/// A move changes few slots, so most pieces can do just what they could before. This keeps what
/// each piece's graphs gave, and walks them again only if a slot that they read has changed.
class MoveCache {
public:
    MoveCache(RulesCache &cache, GraphWalker &walker, const Occupancy &occupancy,
              const Position &position);

    /// What a group's blocks give for the piece on a slot. It lasts until the next call. Nothing if
    /// the blocks must be run some other way.
    const CachedMoves *find(BlockGroup &group, Slot slot)
    {
        if (group.hitScore <= 0)
            return nullptr;
        const CachedMoves *cached = group.cachedMoves.empty() ? nullptr : group.cachedMoves[slot];
        if (!cached || !cached->readSet.isUnchanged(m_occupancy, m_pieces))
            return rewrite(group, slot);
        group.hitScore = std::min(group.hitScore + cached->hitReward, BlockGroup::topHitScore);
        return cached;
    }

private:
    const CachedMoves *rewrite(BlockGroup &group, Slot slot);
    CachedMoves &placeFor(BlockGroup &group, Slot slot);
    bool walk(const BlockGroup &group, Slot slot);

    RulesCache &m_cache;
    GraphWalker &m_walker;
    const Occupancy &m_occupancy;
    const std::span<const Piece> m_pieces;
    GraphWalker::Log m_log;
};

} // namespace karakuri::zrf
