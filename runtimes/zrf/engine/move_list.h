#pragma once

#include "runtimes/zrf/model/move.h"

#include <iterator>
#include <memory>
#include <span>

namespace karakuri::zrf {

/// The same for equal moves, and never 0.
std::uint64_t hashOf(const Move &move);

struct ListedMove {
    const Move *move;
    std::uint32_t hash; ///< the low half of hashOf(), or 0 until that is needed
};

/// The moves of a list, until it is refilled.
class MoveSpan {
public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Move;
        using difference_type = std::ptrdiff_t;
        using pointer = const Move *;
        using reference = const Move &;

        Iterator() = default;
        explicit Iterator(const ListedMove *entry) : m_entry(entry) {}

        const Move &operator*() const { return *m_entry->move; }
        const Move *operator->() const { return m_entry->move; }
        Iterator &operator++() { return *this = Iterator(m_entry + 1); }
        Iterator operator++(int) { return Iterator(m_entry++); }
        std::ptrdiff_t operator-(Iterator other) const { return m_entry - other.m_entry; }
        bool operator==(const Iterator &) const = default;

    private:
        const ListedMove *m_entry = nullptr;
    };

    explicit MoveSpan(std::span<const ListedMove> entries) : m_entries(entries) {}

    Iterator begin() const { return Iterator(m_entries.data()); }
    Iterator end() const { return Iterator(m_entries.data() + size()); }
    std::size_t size() const { return m_entries.size(); }
    bool empty() const { return m_entries.empty(); }
    const Move &front() const { return *m_entries.front().move; }
    const Move &operator[](std::size_t index) const { return *m_entries[index].move; }

private:
    std::span<const ListedMove> m_entries;
};

/// A list that keeps the storage of the moves it drops, so that refilling it allocates nothing.
class MoveList {
public:
    MoveSpan moves() const { return MoveSpan({m_entries.data(), m_size}); }
    std::size_t size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    void clear();
    void truncate(std::size_t size) { m_size = size; }

    Move &append(const Move &move);
    /// Adds entries for the caller to fill, with moves that outlive the list and so need no copy.
    ListedMove *makeRoom(std::size_t count)
    {
        m_size += count;
        if (m_size > m_entries.size()) [[unlikely]]
            m_entries.resize(2 * m_size);
        return m_entries.data() + m_size - count;
    }
    /// To be called if a move that was not copied may equal another in the list.
    void expectRepeats() { m_mayRepeat = true; }
    /// How many segments, effects and characters have been appended since the list was cleared.
    std::size_t parts() const { return m_parts; }

    /// Calls the test once for each move, in order.
    template <typename Test>
    void keepIf(const Test &test)
    {
        std::size_t kept = 0;
        for (const ListedMove entry : std::span(m_entries).first(m_size)) {
            if (test(*entry.move))
                m_entries[kept++] = entry;
        }
        truncate(kept);
    }

    /// Of equal moves, keeps the first of those with the least effort.
    void mergeEquals();

private:
    std::vector<ListedMove> m_entries; ///< with room to spare
    std::size_t m_size = 0;
    std::vector<std::unique_ptr<Move>> m_copies;
    std::size_t m_copiesInUse = 0;
    std::size_t m_parts = 0;
    bool m_mayRepeat = false;
    std::vector<std::uint32_t> m_table;
};

} // namespace karakuri::zrf
