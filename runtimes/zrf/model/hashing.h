#pragma once

#include <cstdint>

namespace karakuri::zrf {

/// Mixes a value into a hash, with the finaliser of SplitMix64.
inline std::uint64_t hashCombine(std::uint64_t hash, std::uint64_t value)
{
    std::uint64_t mix = (hash + 1) * 0x9E3779B97F4A7C15 ^ value;
    mix = (mix ^ mix >> 30) * 0xBF58476D1CE4E5B9;
    mix = (mix ^ mix >> 27) * 0x94D049BB133111EB;
    return mix ^ mix >> 31;
}

/// Four small numbers as one.
inline std::uint64_t packed(std::uint64_t a, std::uint64_t b, std::uint64_t c, std::uint64_t d)
{
    return a << 48 | b << 32 | c << 16 | d;
}

} // namespace karakuri::zrf
