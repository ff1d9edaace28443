#pragma once

#include "runtimes/zrf/move.h"

#include <iterator>
#include <memory>
#include <span>

namespace karakuri::zrf {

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
        explicit Iterator(const Move *const *entry) : m_entry(entry) {}

        const Move &operator*() const { return **m_entry; }
        const Move *operator->() const { return *m_entry; }
        Iterator &operator++() { return *this = Iterator(m_entry + 1); }
        Iterator operator++(int) { return Iterator(m_entry++); }
        std::ptrdiff_t operator-(Iterator other) const { return m_entry - other.m_entry; }
        bool operator==(const Iterator &) const = default;

    private:
        const Move *const *m_entry = nullptr;
    };

    explicit MoveSpan(std::span<const Move *const> entries) : m_entries(entries) {}

    Iterator begin() const { return Iterator(m_entries.data()); }
    Iterator end() const { return Iterator(m_entries.data() + size()); }
    std::size_t size() const { return m_entries.size(); }
    bool empty() const { return m_entries.empty(); }
    const Move &front() const { return *m_entries.front(); }
    const Move &operator[](std::size_t index) const { return *m_entries[index]; }

private:
    std::span<const Move *const> m_entries;
};

/// A list that keeps the storage of the moves it drops, so that refilling it allocates nothing.
class MoveList {
public:
    MoveSpan moves() const { return MoveSpan(m_entries); }
    std::size_t size() const { return m_entries.size(); }
    bool isEmpty() const { return m_entries.empty(); }
    void clear();
    void truncate(std::size_t size) { m_entries.resize(size); }

    Move &append(const Move &move);
    /// Lists, without a copy, a move that lasts as long as the rules.
    void refer(const Move &move, bool mayRepeat)
    {
        m_entries.push_back(&move);
        m_mayRepeat |= mayRepeat;
    }
    /// How many segments, effects and characters have been appended since the list was cleared.
    std::size_t parts() const { return m_parts; }

    /// Calls the test once for each move, in order.
    template <typename Test>
    void keepIf(const Test &test)
    {
        std::size_t kept = 0;
        for (const Move *move : m_entries) {
            if (test(*move))
                m_entries[kept++] = move;
        }
        truncate(kept);
    }

    /// Of equal moves, keeps the first of those with the least effort.
    void mergeEquals();

private:
    std::vector<const Move *> m_entries;
    std::vector<std::unique_ptr<Move>> m_copies;
    std::size_t m_copiesInUse = 0;
    std::size_t m_parts = 0;
    bool m_mayRepeat = false;
    std::vector<std::uint32_t> m_table;
};

/// The same for equal moves.
std::uint64_t hashOf(const Move &move);

} // namespace karakuri::zrf
