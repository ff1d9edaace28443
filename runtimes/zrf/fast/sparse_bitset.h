#pragma once

#include "runtimes/zrf/model/cell_set.h"

namespace karakuri::zrf {

/// A row of flags of which few are set, kept as only those words that have any.
class SparseBitset {
public:
    void clear() { m_words.clear(); }
    void add(std::size_t word, Word flags)
    {
        constexpr std::size_t usualCount = 4;
        if (flags == 0)
            return;
        m_words.reserve(usualCount);
        m_words.push_back({word, flags});
    }
    void assign(std::span<const Word> row)
    {
        clear();
        for (std::size_t word = 0; word < row.size(); ++word)
            add(word, row[word]);
    }

    void addTo(std::span<Word> row) const
    {
        for (const auto [word, flags] : m_words)
            row[word] |= flags;
    }
    bool intersects(const Word *row) const
    {
        Word shared = 0;
        for (const auto [word, flags] : m_words)
            shared |= row[word] & flags;
        return shared != 0;
    }

    std::size_t memoryUsed() const { return m_words.capacity() * sizeof(Entry); }

private:
    struct Entry {
        std::size_t word = 0;
        Word flags = 0;
    };

    std::vector<Entry> m_words;
};

} // namespace karakuri::zrf
