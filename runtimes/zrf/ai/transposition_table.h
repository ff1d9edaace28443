#pragma once

#include "runtimes/zrf/ai/score.h"

#include <bit>
#include <vector>

namespace karakuri::zrf {

/// Tells a move from nearly all the others of its position. Never 0.
using MoveKey = std::uint16_t;

/// What a search has found out about positions that it may meet again.
class TranspositionTable {
public:
    enum class Bound : std::uint8_t { Exact, AtLeast, AtMost };

    struct Entry {
        std::uint64_t hash = 0;
        Score score = 0;
        MoveKey best = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::Exact;

        bool cutsOff(Score alpha, Score beta) const
        {
            return bound == Bound::Exact ||
                   (bound == Bound::AtLeast ? score >= beta : score <= alpha);
        }
    };

    explicit TranspositionTable(std::size_t size) : m_entries(std::bit_ceil(size)) {}

    /// Gives an entry of depth 0 for a position that it does not hold.
    Entry find(std::uint64_t hash, int ply) const
    {
        Entry entry = m_entries[hash & (m_entries.size() - 1)];
        entry.score = shifted(entry.score, -ply);
        return entry.hash == hash ? entry : Entry{};
    }

    void store(Entry entry, int ply)
    {
        entry.score = shifted(entry.score, ply);
        m_entries[entry.hash & (m_entries.size() - 1)] = entry;
    }

private:
    /// A search counts the moves to a win from its root, and the table from the position itself.
    static Score shifted(Score score, int plies)
    {
        if (!isDecisive(score))
            return score;
        return score > 0 ? score + plies : score - plies;
    }

    std::vector<Entry> m_entries;
};

} // namespace karakuri::zrf
