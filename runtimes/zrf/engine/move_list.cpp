#include "runtimes/zrf/engine/move_list.h"

#include "runtimes/zrf/hashing.h"

#include <bit>

namespace karakuri::zrf {

namespace {

std::uint64_t hashOf(const Move &move)
{
    if (!move.ownNotation.empty())
        return std::hash<std::string>()(move.ownNotation);
    std::uint64_t hash = move.item == noItem ? 0 : stirred(move.item, move.to);
    for (const Segment &segment : move.segments)
        hash = stirred(hash, packed(segment.from, segment.to, segment.becomes, 0));
    for (const Effect &effect : move.effects)
        hash = stirred(hash, packed(effect.cell, effect.subject, 0, 0) ^
                                 static_cast<std::uint32_t>(effect.value));
    return hash;
}

} // namespace

Move &MoveList::append(const Move &move)
{
    m_parts += move.segments.size() + move.effects.size() + move.ownNotation.size();
    if (m_size == m_moves.size())
        m_moves.emplace_back();
    return m_moves[m_size++] = move;
}

void MoveList::mergeEquals()
{
    constexpr std::uint32_t vacant = 0xFFFFFFFF;
    m_table.assign(std::bit_ceil(2 * m_size + 1), vacant);
    m_isMerged.assign(m_size, false);
    const std::size_t mask = m_table.size() - 1;
    for (std::uint32_t index = 0; index < m_size; ++index) {
        Move &move = m_moves[index];
        std::size_t slot = hashOf(move) & mask;
        while (m_table[slot] != vacant && m_moves[m_table[slot]] != move)
            slot = (slot + 1) & mask;
        if (m_table[slot] == vacant) {
            m_table[slot] = index;
            continue;
        }
        if (Move &first = m_moves[m_table[slot]]; move.effort < first.effort)
            std::swap(first, move);
        m_isMerged[index] = true;
    }
    std::size_t index = 0;
    keepIf([&](const Move &) { return !m_isMerged[index++]; });
}

} // namespace karakuri::zrf
