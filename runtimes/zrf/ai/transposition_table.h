#pragma once

#include "runtimes/zrf/evaluation/score.h"

#include <array>
#include <atomic>
#include <bit>
#include <vector>

namespace karakuri::zrf {

/// Tells a move from nearly all the others of its position. Never 0.
using MoveKey = std::uint16_t;

/// What searches have found out about positions that they may meet again. Threads share it without
/// a lock: an entry is stored beside its XOR with the hash, so a torn one matches no position.
class TranspositionTable {
public:
    enum Bound : std::uint8_t { Unknown, AtLeast, AtMost, Exact };

    struct Entry {
        Score score = 0;
        MoveKey best = 0;
        std::uint8_t depth = 0;
        std::uint8_t bound : 2 = Unknown;
        std::uint8_t isEstimate : 1 = 0; ///< and not the result of play to the end
        std::uint8_t age : 5 = 0;

        bool cutsOff(Score alpha, Score beta) const
        {
            return bound == Exact || (bound == AtLeast && score >= beta) ||
                   (bound == AtMost && score <= alpha);
        }
    };

    /// Begins a decision. The table grows, and is emptied, if it is too small for so many entries.
    void prepare(std::size_t entries)
    {
        if (const std::size_t buckets = std::bit_ceil(entries / slotsInBucket + 1);
            buckets > m_buckets.size())
            m_buckets = std::vector<Bucket>(buckets);
        m_age = (m_age + 1) % ages;
    }

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&m_buckets[indexOf(hash)]); }

    Entry find(std::uint64_t hash, int ply) const
    {
        for (const Slot &slot : m_buckets[indexOf(hash)].entries) {
            const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
            if ((slot.check.load(std::memory_order_relaxed) ^ data) == hash) {
                auto entry = std::bit_cast<Entry>(data);
                entry.score = shifted(entry.score, -ply);
                return entry;
            }
        }
        return {};
    }

    /// It replaces the position's own entry, or else the shallowest, counting old ones as
    /// shallower.
    void store(std::uint64_t hash, Entry entry, int ply)
    {
        Slot *victim = nullptr;
        int least = INT32_MAX;
        for (Slot &slot : m_buckets[indexOf(hash)].entries) {
            const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
            const auto old = std::bit_cast<Entry>(data);
            if ((slot.check.load(std::memory_order_relaxed) ^ data) == hash) {
                if (old.depth > entry.depth + 3 && old.age == m_age && entry.bound != Exact)
                    return;
                victim = &slot;
                break;
            }
            if (const int merit = old.depth - 4 * ((m_age + ages - old.age) % ages);
                merit < least) {
                least = merit;
                victim = &slot;
            }
        }
        entry.score = shifted(entry.score, ply);
        entry.age = m_age;
        const auto data = std::bit_cast<std::uint64_t>(entry);
        victim->data.store(data, std::memory_order_relaxed);
        victim->check.store(hash ^ data, std::memory_order_relaxed);
    }

private:
    static constexpr std::size_t slotsInBucket = 4;
    static constexpr int ages = 32;

    struct Slot {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> data;
    };
    struct alignas(64) Bucket {
        std::array<Slot, slotsInBucket> entries;
    };

    std::size_t indexOf(std::uint64_t hash) const { return hash & (m_buckets.size() - 1); }

    /// A search counts the moves to a win from its root, and the table from the position itself.
    static Score shifted(Score score, int plies)
    {
        if (!isDecisive(score))
            return score;
        return score > 0 ? score + plies : score - plies;
    }

    std::vector<Bucket> m_buckets;
    int m_age = 0;
};

} // namespace karakuri::zrf
