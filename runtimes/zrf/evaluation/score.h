#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace karakuri::zrf {

/// How good a position is for one player: the log of the odds of winning, times `logitScore`.
using Score = std::int32_t;

inline constexpr Score logitScore = 200;
/// What the prior gives the least mobile piece that moves at all.
inline constexpr Score pawnScore = 100;
/// Less one for each move that it takes.
inline constexpr Score winScore = 1'000'000'000;
/// No estimate reaches this, so a score beyond it is a win or a loss.
inline constexpr Score decisiveScore = winScore - 1'000'000;

inline bool isDecisive(Score score)
{
    return score >= decisiveScore || score <= -decisiveScore;
}

/// From 0 for a sure loss to 1 for a sure win.
inline double chanceOf(double score)
{
    return 1 / (1 + std::exp(std::clamp(-score / logitScore, -30.0, 30.0)));
}

inline Score scoreOfChance(double chance)
{
    constexpr double least = 1e-12;
    const double odds = std::max(chance, least) / std::max(1 - chance, least);
    return static_cast<Score>(std::lround(logitScore * std::log(odds)));
}

} // namespace karakuri::zrf
