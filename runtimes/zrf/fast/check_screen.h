#pragma once

#include "runtimes/zrf/fast/occupancy.h"
#include "runtimes/zrf/move.h"

namespace karakuri::zrf {

/// Spares most moves the test for check. A search for threats that found none has read only a few
/// slots. A move that changes none of them, and brings no attacker or guarded piece to a new cell,
/// would leave that search just as it was.
class CheckScreen {
public:
    CheckScreen(const Rules &rules, const Position &position, const Occupancy &occupancy);

    /// To be called before a search for the attacker's threats to the defender's guarded pieces.
    void watch(Player defender, Player attacker);
    void noteRead(Slot slot) { m_read[slot / slotsInWord] |= bitOf(slot); }
    /// The search has depended on something besides slots.
    void noteUnknownRead() { m_knowsReads = false; }
    /// To be called once that search has found nothing. False if no move can be cleared.
    bool settle();

    /// Of the position that was searched, though other searches may have run since.
    bool clears(const Move &move) const;

private:
    bool isSensitive(Cell cell, Layer layer) const;

    const Rules &m_rules;
    const Position &m_position;
    const Occupancy &m_occupancy;
    const std::vector<bool> *m_guarded = nullptr;
    Player m_defender = 0;
    Player m_attacker = 0;
    bool m_knowsReads = false;
    std::vector<Word> m_read;
    std::vector<Word> m_sensitive;
};

} // namespace karakuri::zrf
