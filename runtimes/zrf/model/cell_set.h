#pragma once

#include "runtimes/zrf/model/ids.h"

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

namespace karakuri::zrf {

/// A flag for each of 64 things in a row.
using Word = std::uint64_t;
inline constexpr std::size_t flagsInWord = 64;

constexpr Word bitOf(std::size_t index)
{
    return Word{1} << index % flagsInWord;
}

/// Gives `visit` the index of each flag that is set in one word of a row, the lowest first.
template <typename Visit>
void forEachFlag(std::size_t word, Word flags, const Visit &visit)
{
    for (; flags != 0; flags &= flags - 1)
        visit(static_cast<std::uint32_t>(word * flagsInWord + std::countr_zero(flags)));
}

/// One flag for each cell of a board. Sets that are combined must be of one board.
class CellSet {
public:
    CellSet() = default;
    explicit CellSet(std::size_t cellCount)
        : m_size(cellCount), m_words((cellCount + flagsInWord - 1) / flagsInWord)
    {}

    /// Of the board.
    std::size_t size() const { return m_size; }
    bool operator[](Cell cell) const { return (m_words[cell / flagsInWord] & bitOf(cell)) != 0; }
    bool isEmpty() const
    {
        return std::all_of(m_words.begin(), m_words.end(), [](Word flags) { return flags == 0; });
    }
    Number count() const
    {
        Number count = 0;
        for (const Word flags : m_words)
            count += std::popcount(flags);
        return count;
    }
    std::span<const Word> words() const { return m_words; }
    std::span<Word> words() { return m_words; }

    void insert(Cell cell) { m_words[cell / flagsInWord] |= bitOf(cell); }
    void erase(Cell cell) { m_words[cell / flagsInWord] &= ~bitOf(cell); }
    void clear() { std::fill(m_words.begin(), m_words.end(), 0); }
    void insert(const CellSet &other)
    {
        for (std::size_t word = 0; word < m_words.size(); ++word)
            m_words[word] |= other.m_words[word];
    }
    void erase(const CellSet &other)
    {
        for (std::size_t word = 0; word < m_words.size(); ++word)
            m_words[word] &= ~other.m_words[word];
    }

    /// In the order of the board. `visit` may erase the cell that it is given.
    template <typename Visit>
    void forEach(const Visit &visit) const
    {
        for (std::size_t word = 0; word < m_words.size(); ++word)
            forEachFlag(word, m_words[word], [&](std::uint32_t cell) { visit(Cell(cell)); });
    }
    template <typename Test>
    void keepIf(const Test &test)
    {
        forEach([&](Cell cell) {
            if (!test(cell))
                erase(cell);
        });
    }

    bool operator==(const CellSet &) const = default;

private:
    std::size_t m_size = 0;
    std::vector<Word> m_words;
};

} // namespace karakuri::zrf
