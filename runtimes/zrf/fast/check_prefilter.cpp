#include "runtimes/zrf/fast/check_prefilter.h"

#include "runtimes/zrf/model/code.h"
#include "runtimes/zrf/model/rules.h"

#include <algorithm>

namespace karakuri::zrf {

CheckPrefilter::CheckPrefilter(const Rules &rules, const Position &position,
                               const Occupancy &occupancy,
                               std::span<const std::vector<TypeId>> guardedTypes)
    : m_rules(rules), m_position(position), m_occupancy(occupancy),
      m_guardedTypes(guardedTypes), m_reads{std::vector<Word>(occupancy.words())},
      m_sensitive(occupancy.words()), m_unsafeToLeave(occupancy.words())
{}

void CheckPrefilter::watch(Player defender, Player attacker)
{
    m_guarded = &m_rules.code->royalty[defender].types;
    m_defender = defender;
    m_attacker = attacker;
    m_reads.clear();
    m_reads.isComplete = attacker != defender;
}

bool CheckPrefilter::conclude()
{
    // A recycled piece could be dropped back with a threat.
    const Word recycled = m_rules.options.recycleCaptures ? ~Word{0} : 0;
    for (std::size_t word = 0; word < m_sensitive.size(); ++word) {
        m_sensitive[word] =
            m_reads.slots[word] | (m_occupancy.ofOwner(m_attacker)[word] & recycled);
        m_unsafeToLeave[word] = m_sensitive[word] | ~m_occupancy.ofOwner(m_defender)[word];
        for (const TypeId type : m_guardedTypes[m_defender])
            m_unsafeToLeave[word] |= m_occupancy.ofType(type)[word];
    }
    return m_reads.isComplete;
}

bool CheckPrefilter::isCompoundSafe(const Move &move) const
{
    const auto isHarmless = [&](Player owner, TypeId type) {
        return owner == m_defender && (type == noType || !(*m_guarded)[type]);
    };
    if (move.resolution != noAddress || move.player != m_defender)
        return false;
    for (const Segment &segment : move.segments) {
        if (isSensitive(segment.to, segment.layer) || !isHarmless(move.player, segment.becomes))
            return false;
        if (segment.from == noCell)
            continue;
        const Piece &piece = m_position.at(segment.from, segment.layer);
        if (isSensitive(segment.from, segment.layer) || !isHarmless(piece.owner, piece.type))
            return false;
    }
    return std::all_of(move.effects.begin(), move.effects.end(), [&](const Effect &effect) {
        using enum Effect::Kind;
        return (effect.kind == Capture || effect.kind == SetAttribute ||
                (effect.kind == Create && isHarmless(Player(effect.value), effect.type()))) &&
               !isSensitive(effect.cell, effect.layer);
    });
}

inline bool CheckPrefilter::isSensitive(Cell cell, Layer layer) const
{
    const std::size_t slot = m_position.slot(cell, layer);
    return (m_sensitive[slot / flagsInWord] & bitOf(slot)) != 0;
}

} // namespace karakuri::zrf
