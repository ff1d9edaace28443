#include "runtimes/zrf/fast/memos.h"

namespace karakuri::zrf {

namespace {

constexpr std::size_t bytesInMemos = 16'000'000;

std::size_t bytesIn(const Memo &memo)
{
    return memo.premises.memoryUsed() + memo.offers.capacity() * sizeof(NodeId) +
           memo.covered.memoryUsed();
}

} // namespace

Memos::Memos(Preparation &preparation, Walker &walker, const Occupancy &occupancy,
             const Position &position)
    : m_preparation(preparation), m_walker(walker), m_occupancy(occupancy),
      m_pieces(position.pieces())
{}

const Memo *Memos::rewrite(Group &group, Slot slot)
{
    group.hope = m_preparation.bytesInMemos > bytesInMemos ? 0 : group.hope - 1;
    if (!walk(group, slot))
        return nullptr;
    Memo &memo = placeFor(group, slot);
    m_preparation.bytesInMemos -= bytesIn(memo);
    memo.premises.take(m_notes.reads, m_occupancy, m_pieces);
    memo.offers = m_notes.offers;
    memo.covered.take(m_notes.covered.words());
    // A strip is quicker than a memo, while it is seldom left. Covers have none.
    const bool hasStrips = !group.strips.empty();
    memo.worth = hasStrips && m_notes.stepsBeyondStrips <= group.blocks.size() ? 0 : 2;
    m_preparation.bytesInMemos += bytesIn(memo);
    return &memo;
}

Memo &Memos::placeFor(Group &group, Slot slot)
{
    if (group.memos.empty()) {
        group.memos.resize(m_pieces.size());
        m_preparation.bytesInMemos += m_pieces.size() * sizeof(void *);
    }
    if (!group.memos[slot]) {
        group.memos[slot] = &m_preparation.memos.emplace_back();
        m_preparation.bytesInMemos += sizeof(Memo);
    }
    return *group.memos[slot];
}

bool Memos::walk(const Group &group, Slot slot)
{
    if (m_notes.reads.slots.empty()) {
        m_notes.reads.slots.resize(m_occupancy.words());
        m_notes.covered = CellSet(m_occupancy.cellCount());
    }
    m_notes.reads.clear();
    m_notes.reads.note(slot);
    m_notes.offers.clear();
    m_notes.covered.clear();
    m_notes.stepsBeyondStrips = 0;
    const Player mover = m_pieces[slot].owner;
    const Cell start = m_occupancy.cellOf(slot);
    return std::all_of(group.blocks.begin(), group.blocks.end(), [&](BlockId block) {
        return m_walker.note({block, mover, start}, m_notes);
    });
}

} // namespace karakuri::zrf
