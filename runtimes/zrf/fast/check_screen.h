#pragma once

#include "runtimes/zrf/fast/premises.h"
#include "runtimes/zrf/model/move.h"

namespace karakuri::zrf {

/// Spares most moves the test for check. A search for threats that found none has read only a few
/// slots. A move that changes none of them, and brings no attacker or guarded piece to a new cell,
/// would leave that search just as it was.
class CheckScreen {
public:
    CheckScreen(const Rules &rules, const Position &position, const Occupancy &occupancy,
                std::span<const std::vector<TypeId>> guardedTypes);

    /// To be called before a search for the attacker's threats to the defender's guarded pieces.
    void watch(Player defender, Player attacker);
    /// Where that search notes what it reads.
    ReadLog &reads() { return m_reads; }
    /// To be called once that search has found nothing. False if no move can be cleared.
    bool settle();

    /// Of the position that was searched, though other searches may have run since.
    bool clears(const Move &move) const
    {
        if (!move.isSimple)
            return clearsParts(move);
        return (m_pinned[move.from / flagsInWord] & bitOf(move.from)) == 0 &&
               (m_sensitive[move.to / flagsInWord] & bitOf(move.to)) == 0;
    }

private:
    bool clearsParts(const Move &move) const;
    bool isSensitive(Cell cell, Layer layer) const;

    const Rules &m_rules;
    const Position &m_position;
    const Occupancy &m_occupancy;
    const std::span<const std::vector<TypeId>> m_guardedTypes; ///< by player
    const std::vector<bool> *m_guarded = nullptr;
    Player m_defender = 0;
    Player m_attacker = 0;
    ReadLog m_reads;
    std::vector<Word> m_sensitive;
    std::vector<Word> m_pinned; ///< those, and the slots of all but the defender's unguarded pieces
};

} // namespace karakuri::zrf
