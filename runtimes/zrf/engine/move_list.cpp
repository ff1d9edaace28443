#include "runtimes/zrf/engine/move_list.h"

#include "runtimes/zrf/hashing.h"

#include <bit>

namespace karakuri::zrf {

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

void MoveList::clear()
{
    m_entries.clear();
    m_copiesInUse = m_parts = 0;
    m_mayRepeat = false;
}

Move &MoveList::append(const Move &move)
{
    m_parts += move.segments.size() + move.effects.size() + move.ownNotation.size();
    if (m_copiesInUse == m_copies.size())
        m_copies.push_back(std::make_unique<Move>());
    Move &copy = *m_copies[m_copiesInUse++] = move;
    refer(copy, true);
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
    for (const Move *move : m_entries) {
        std::size_t slot = hashOf(*move) & mask;
        while (m_table[slot] != vacant && *m_entries[m_table[slot]] != *move)
            slot = (slot + 1) & mask;
        if (m_table[slot] == vacant) {
            m_table[slot] = kept;
            m_entries[kept++] = move;
        } else if (move->effort < m_entries[m_table[slot]]->effort) {
            m_entries[m_table[slot]] = move;
        }
    }
    truncate(kept);
}

} // namespace karakuri::zrf
