#include "runtimes/zrf/engine/move_list.h"

#include "runtimes/zrf/model/hashing.h"

#include <bit>

namespace karakuri::zrf {

std::uint64_t hashOf(const Move &move)
{
    if (!move.ownNotation.empty())
        return std::hash<std::string>()(move.ownNotation) | 1;
    std::uint64_t hash = move.item == noItem ? 0 : hashCombine(move.item, move.to);
    for (const Segment &segment : move.segments)
        hash = hashCombine(hash, packed(segment.from, segment.to, segment.becomes, 0));
    for (const Effect &effect : move.effects)
        hash = hashCombine(hash, packed(effect.cell, effect.subject, 0, 0) ^
                                     static_cast<std::uint32_t>(effect.value));
    return hash | 1;
}

void MoveList::clear()
{
    m_size = m_copiesInUse = m_parts = 0;
    m_mayRepeat = false;
}

Move &MoveList::append(const Move &move)
{
    m_parts += move.segments.size() + move.effects.size() + move.ownNotation.size();
    if (m_copiesInUse == m_copies.size())
        m_copies.push_back(std::make_unique<Move>());
    Move &copy = *m_copies[m_copiesInUse++] = move;
    *makeRoom(1) = {&copy, 0};
    expectRepeats();
    return copy;
}

void MoveList::mergeEquals()
{
    if (!m_mayRepeat)
        return;
    constexpr std::uint32_t vacant = 0xFFFFFFFF;
    m_table.assign(std::bit_ceil(2 * size() + 1), vacant);
    const std::size_t mask = m_table.size() - 1;
    std::uint32_t kept = 0;
    for (ListedMove entry : std::span(m_entries).first(m_size)) {
        if (entry.hash == 0)
            entry.hash = static_cast<std::uint32_t>(hashOf(*entry.move));
        const auto isOther = [&](const ListedMove &other) {
            return other.hash != entry.hash || *other.move != *entry.move;
        };
        std::size_t slot = entry.hash >> 1 & mask;
        while (m_table[slot] != vacant && isOther(m_entries[m_table[slot]]))
            slot = (slot + 1) & mask;
        if (m_table[slot] == vacant) {
            m_table[slot] = kept;
            m_entries[kept++] = entry;
        } else if (entry.move->effort < m_entries[m_table[slot]].move->effort) {
            m_entries[m_table[slot]] = entry;
        }
    }
    truncate(kept);
}

} // namespace karakuri::zrf
