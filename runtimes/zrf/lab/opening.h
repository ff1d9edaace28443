#pragma once

#include "runtimes/zrf/ai/computer_player.h"

namespace karakuri::zrf {

inline constexpr std::size_t mostOpeningPlies = 100;

/// That many random plies, and the dice and forced moves that follow them. They never end the game,
/// and a short search finds no forced win after them. Where no such opening turns up, a shorter
/// one is given.
std::vector<Move> randomOpening(const Game &start, std::size_t plies,
                                const std::shared_ptr<const Evaluation> &evaluation,
                                std::uint64_t seed, const std::atomic<bool> &cancelled);

} // namespace karakuri::zrf
