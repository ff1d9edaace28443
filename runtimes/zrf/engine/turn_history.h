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
            ++tallyOf(hash);
    }

    const std::vector<std::uint64_t> &hashes() const { return m_hashes; }

    void add(std::uint64_t hash) { ++tallyOf(m_hashes.emplace_back(hash)); }
    void truncate(std::size_t size)
    {
        for (; m_hashes.size() > size; m_hashes.pop_back())
            --tallyOf(m_hashes.back());
    }

    bool hasLatestOccurred(int times)
    {
        return tallyOf(m_hashes.back()) >= times &&
               std::count(m_hashes.begin(), m_hashes.end(), m_hashes.back()) >= times;
    }

private:
    std::int32_t &tallyOf(std::uint64_t hash) { return m_tallies[hash % m_tallies.size()]; }

    std::vector<std::uint64_t> m_hashes;
    std::array<std::int32_t, 1024> m_tallies{}; ///< by a hash's low bits, to spare most searches
};

} // namespace karakuri::zrf
