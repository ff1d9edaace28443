#pragma once

#include "runtimes/zrf/move.h"

#include <span>

namespace karakuri::zrf {

/// A list that keeps the storage of the moves it drops, so that refilling it allocates nothing.
class MoveList {
public:
    std::span<Move> moves() { return {m_moves.data(), m_size}; }
    std::size_t size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    void clear() { m_size = m_parts = 0; }

    Move &append(const Move &move);
    /// How many segments, effects and characters have been appended since the list was cleared.
    std::size_t parts() const { return m_parts; }

    /// Calls the test once for each move, in order.
    template <typename Test>
    void keepIf(const Test &test)
    {
        std::size_t kept = 0;
        for (std::size_t index = 0; index < m_size; ++index) {
            if (!test(m_moves[index]))
                continue;
            if (kept != index)
                std::swap(m_moves[kept], m_moves[index]);
            ++kept;
        }
        m_size = kept;
    }

    /// Of equal moves, keeps the first of those with the least effort.
    void mergeEquals();

private:
    std::vector<Move> m_moves;
    std::size_t m_size = 0;
    std::size_t m_parts = 0;
    std::vector<std::uint32_t> m_table;
    std::vector<bool> m_isMerged;
};

} // namespace karakuri::zrf
