#pragma once

#include "runtimes/zrf/lab/game_summary.h"

namespace karakuri::zrf {

struct Pooled {
    std::vector<Series> series;       ///< in the order of their first games
    std::vector<std::size_t> repeats; ///< the indices of the games that were there already
};

/// Sorts games from separate matches by the conditions under which they were played.
/// Series that would share a title have their differences added to it.
Pooled pool(std::vector<GameSummary> games);

} // namespace karakuri::zrf
