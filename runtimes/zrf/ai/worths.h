#pragma once

#include "runtimes/zrf/ai/mobility.h"
#include "runtimes/zrf/ai/score.h"

namespace karakuri::zrf {

struct Worths {
    std::vector<Score> pieces;     ///< by type
    std::vector<Score> counters;   ///< of one unit of each
    std::vector<bool> investments; ///< by type: worth more than its price, for what it will earn
    Number dearestPrice = 1;
    Score unit = pawnScore; ///< what is shown as 1: a pawn, or one of the rules' own `worth`
    bool isHinted = false;  ///< the rules give some worth or price
};

/// A piece is worth what the rules say, or else its price, or else in step with its mobility.
Worths worthsOf(const Rules &rules, const std::vector<std::vector<Mobility>> &mobility);

} // namespace karakuri::zrf
