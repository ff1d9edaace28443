#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace karakuri::zrf {

/// A map from well-mixed hashes to numbers. Filling std::unordered_map, with an allocation for
/// each entry, took longer than all the rest of recording a plan.
class HashIndex {
public:
    static constexpr std::size_t bytesInEntry = 32;

    /// The number for a hash, which is 0 if it is new. The reference lasts until the next call.
    std::uint32_t &operator[](std::uint64_t hash)
    {
        if (4 * m_size >= 3 * m_entries.size())
            grow();
        Entry &entry = find(hash | 1);
        m_size += std::exchange(entry.hash, hash | 1) == 0;
        return entry.number;
    }

private:
    struct Entry {
        std::uint64_t hash = 0;
        std::uint32_t number = 0;
    };

    Entry &find(std::uint64_t hash)
    {
        for (std::size_t index = hash >> 1;; ++index) {
            Entry &entry = m_entries[index & (m_entries.size() - 1)];
            if (entry.hash == hash || entry.hash == 0)
                return entry;
        }
    }

    void grow()
    {
        for (const Entry &entry :
             std::exchange(m_entries, std::vector<Entry>(2 * m_entries.size()))) {
            if (entry.hash != 0)
                find(entry.hash) = entry;
        }
    }

    std::vector<Entry> m_entries{16};
    std::size_t m_size = 0;
};

} // namespace karakuri::zrf
