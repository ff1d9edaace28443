#pragma once

#include "runtimes/zrf/evaluation/mobility.h"
#include "runtimes/zrf/evaluation/playouts.h"
#include "runtimes/zrf/evaluation/score.h"

namespace karakuri::zrf {

/// The prior's idea of what things are worth.
struct Worths {
    std::vector<Score> pieces;   ///< by type, apart from any yield
    std::vector<float> yields;   ///< by type: what one earns in a round, or costs to keep
    std::vector<Number> prices;  ///< by type, as the game begins; 0 if it is not for sale
    std::vector<float> counters; ///< of one unit of each
    TypeId earner = noType;      ///< the type for sale that yields most for its price, if any does
    Number income = 0;           ///< that type's yield, in money
    bool isHinted = false;       ///< the rules give some worth or price
    float unit = pawnScore;      ///< what is shown as 1: a pawn, a coin or the rules' own `worth`
};

/// A piece is worth what the rules say, or else in step with its mobility, but no more than it
/// would cost to replace.
Worths worthsOf(const Rules &rules, const std::vector<Mobility> &mobility,
                const Playouts &playouts);

} // namespace karakuri::zrf
