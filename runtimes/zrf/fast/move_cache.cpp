#include "runtimes/zrf/fast/move_cache.h"

namespace karakuri::zrf {

namespace {

constexpr std::size_t bytesInCachedMoves = 16'000'000;

std::size_t bytesIn(const CachedMoves &cached)
{
    return cached.readSet.memoryUsed() + cached.offers.capacity() * sizeof(NodeId) +
           cached.covered.memoryUsed();
}

} // namespace

MoveCache::MoveCache(RulesCache &cache, GraphWalker &walker, const Occupancy &occupancy,
                     const Position &position)
    : m_cache(cache), m_walker(walker), m_occupancy(occupancy), m_pieces(position.pieces())
{}

const CachedMoves *MoveCache::rewrite(BlockGroup &group, Slot slot)
{
    group.hitScore = m_cache.bytesInCachedMoves > bytesInCachedMoves ? 0 : group.hitScore - 1;
    if (!walk(group, slot))
        return nullptr;
    CachedMoves &cached = placeFor(group, slot);
    m_cache.bytesInCachedMoves -= bytesIn(cached);
    cached.readSet.assign(m_log.reads, m_occupancy, m_pieces);
    cached.offers = m_log.offers;
    cached.covered.assign(m_log.covered.words());
    // A move table is quicker than the cache, unless it is often left. Covers have no tables.
    const bool hasTables = !group.tables.empty();
    cached.hitReward = hasTables && m_log.questionsBeyondOwners <= group.blocks.size() ? 0 : 2;
    m_cache.bytesInCachedMoves += bytesIn(cached);
    return &cached;
}

CachedMoves &MoveCache::placeFor(BlockGroup &group, Slot slot)
{
    if (group.cachedMoves.empty()) {
        group.cachedMoves.resize(m_pieces.size());
        m_cache.bytesInCachedMoves += m_pieces.size() * sizeof(void *);
    }
    if (!group.cachedMoves[slot]) {
        group.cachedMoves[slot] = &m_cache.cachedMoves.emplace_back();
        m_cache.bytesInCachedMoves += sizeof(CachedMoves);
    }
    return *group.cachedMoves[slot];
}

bool MoveCache::walk(const BlockGroup &group, Slot slot)
{
    if (m_log.reads.slots.empty()) {
        m_log.reads.slots.resize(m_occupancy.words());
        m_log.covered = CellSet(m_occupancy.cellCount());
    }
    m_log.reads.clear();
    m_log.reads.note(slot);
    m_log.offers.clear();
    m_log.covered.clear();
    m_log.questionsBeyondOwners = 0;
    const Player mover = m_pieces[slot].owner;
    const Cell start = m_occupancy.cellOf(slot);
    return std::all_of(group.blocks.begin(), group.blocks.end(), [&](BlockId block) {
        return m_walker.note({block, mover, start}, m_log);
    });
}

} // namespace karakuri::zrf
