#pragma once

#include "runtimes/zrf/model/hashing.h"

#include <utility>
#include <vector>

namespace karakuri::zrf {

/// Seeded choices that are the same on every platform, which those of <random> are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_seed(seed) {}

    std::uint64_t next() { return hashCombine(m_seed, ++m_count); }
    std::size_t below(std::size_t bound) { return next() % bound; }
    decltype(auto) pick(auto &&items) { return items[below(items.size())]; }

    template <typename Item>
    void shuffle(std::vector<Item> &items)
    {
        for (std::size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::uint64_t m_seed;
    std::uint64_t m_count = 0;
};

} // namespace karakuri::zrf
