#pragma once

#include <cstdint>

namespace karakuri::zrf {

/// How good a position is for one player. A pawn, or what stands for one, is worth about 100.
using Score = std::int32_t;

inline constexpr Score pawnScore = 100;
/// Less one for each move that it takes.
inline constexpr Score winScore = 1'000'000'000;
/// No estimate reaches this, so a score beyond it is a win or a loss.
inline constexpr Score decisiveScore = winScore - 1'000'000;

inline bool isDecisive(Score score)
{
    return score >= decisiveScore || score <= -decisiveScore;
}

} // namespace karakuri::zrf
