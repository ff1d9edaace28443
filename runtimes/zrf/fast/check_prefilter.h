#pragma once

#include "runtimes/zrf/fast/read_set.h"
#include "runtimes/zrf/model/move.h"

namespace karakuri::zrf {

/// Spares most moves the test for check. A search for threats that found none has read only a few
/// slots. A move that changes none of them, and brings no attacker or guarded piece to a new cell,
/// would leave that search just as it was.
class CheckPrefilter {
public:
    CheckPrefilter(const Rules &rules, const Position &position, const Occupancy &occupancy,
                   std::span<const std::vector<TypeId>> guardedTypes);

    /// To be called before a search for the attacker's threats to the defender's guarded pieces.
    void watch(Player defender, Player attacker);
    /// Where that search notes what it reads.
    ReadLog &reads() { return m_reads; }
    /// To be called once that search has found nothing. False if it read more than slots, so that
    /// no move is surely safe.
    bool conclude();

    /// For a move of the position that was searched. Other searches may have run since.
    bool isSurelySafe(const Move &move) const
    {
        if (!move.isSimple)
            return isCompoundSafe(move);
        return (m_unsafeToLeave[move.from / flagsInWord] & bitOf(move.from)) == 0 &&
               (m_sensitive[move.to / flagsInWord] & bitOf(move.to)) == 0;
    }

private:
    bool isCompoundSafe(const Move &move) const;
    bool isSensitive(Cell cell, Layer layer) const;

    const Rules &m_rules;
    const Position &m_position;
    const Occupancy &m_occupancy;
    const std::span<const std::vector<TypeId>> m_guardedTypes; ///< by player
    const std::vector<bool> *m_guarded = nullptr;
    Player m_defender = 0;
    Player m_attacker = 0;
    ReadLog m_reads;
    std::vector<Word> m_sensitive; ///< the slots where a change could bring a threat about
    /// The sensitive slots, and all others but those of the defender's unguarded pieces.
    std::vector<Word> m_unsafeToLeave;
};

} // namespace karakuri::zrf
