#include "runtimes/zrf/fast/memos.h"

namespace karakuri::zrf {

namespace {

constexpr std::size_t bytesInMemos = 16'000'000;

std::size_t bytesIn(const Memo &memo)
{
    return memo.premises.memoryUsed() + memo.findings.capacity() * sizeof(std::uint32_t);
}

} // namespace

Memos::Memos(Preparation &preparation, Walker &walker, const Occupancy &occupancy,
             const Position &position)
    : m_preparation(preparation), m_walker(walker), m_occupancy(occupancy),
      m_pieces(position.pieces())
{}

const std::vector<std::uint32_t> *Memos::findingsOf(Group &group, Slot slot)
{
    const Cell cell = m_occupancy.cellOf(slot);
    if (cell >= group.memoNumbers.size()) {
        m_preparation.bytesInMemos += (cell + 1 - group.memoNumbers.size()) * sizeof(std::uint32_t);
        group.memoNumbers.resize(cell + 1);
    }
    std::uint32_t &number = group.memoNumbers[cell];
    if (const Memo &memo = m_preparation.memos[number]; memo.premises.hold(m_occupancy, m_pieces)) {
        group.hope = std::min(group.hope + memo.worth, Group::mostHope);
        return &memo.findings;
    }

    group.hope = m_preparation.bytesInMemos > bytesInMemos ? 0 : group.hope - 1;
    if (!walk(group, slot))
        return nullptr;
    if (number == 0) {
        number = static_cast<std::uint32_t>(m_preparation.memos.size());
        m_preparation.memos.emplace_back();
        m_preparation.bytesInMemos += sizeof(Memo);
    }
    Memo &memo = m_preparation.memos[number];
    m_preparation.bytesInMemos -= bytesIn(memo);
    memo.premises.take(m_notes.reads, m_occupancy, m_pieces);
    memo.findings = m_notes.findings;
    const bool isSlowerThanStrip =
        !group.strips.empty() && m_notes.stepsBeyondStrips <= group.blocks.size();
    memo.worth = isSlowerThanStrip ? 0 : 2;
    m_preparation.bytesInMemos += bytesIn(memo);
    return &memo.findings;
}

bool Memos::walk(const Group &group, Slot slot)
{
    m_notes.reads.slots.assign(m_occupancy.words(), 0);
    m_notes.reads.areAll = true;
    m_notes.reads.note(slot);
    m_notes.findings.clear();
    m_notes.stepsBeyondStrips = 0;
    const Player mover = m_pieces[slot].owner;
    const Cell start = m_occupancy.cellOf(slot);
    return std::all_of(group.blocks.begin(), group.blocks.end(), [&](BlockId block) {
        return m_walker.note({block, mover, start}, m_notes);
    });
}

} // namespace karakuri::zrf
