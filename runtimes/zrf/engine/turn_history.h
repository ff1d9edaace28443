#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace karakuri::zrf {

/// The hash of each position in which a turn has begun.
class TurnHistory {
public:
    explicit TurnHistory(std::vector<std::uint64_t> hashes) : m_hashes(std::move(hashes))
    {
        for (const std::uint64_t hash : m_hashes)
            ++countOf(hash);
    }

    const std::vector<std::uint64_t> &hashes() const { return m_hashes; }

    void add(std::uint64_t hash) { ++countOf(m_hashes.emplace_back(hash)); }
    void truncate(std::size_t size)
    {
        for (; m_hashes.size() > size; m_hashes.pop_back())
            --countOf(m_hashes.back());
    }

    bool hasLatestOccurred(int times)
    {
        return countOf(m_hashes.back()) >= times &&
               std::count(m_hashes.begin(), m_hashes.end(), m_hashes.back()) >= times;
    }

private:
    std::int32_t &countOf(std::uint64_t hash) { return m_counts[hash % m_counts.size()]; }

    std::vector<std::uint64_t> m_hashes;
    std::array<std::int32_t, 1024> m_counts{}; ///< by a hash's low bits, to spare most searches
};

} // namespace karakuri::zrf
