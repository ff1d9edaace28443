#pragma once

#include "runtimes/zrf/model/move.h"
#include "runtimes/zrf/model/rules.h"

#include <atomic>

namespace karakuri::zrf {

/// What a few random games show about the rules.
struct Playouts {
    /// A position in which a contestant has to choose.
    struct Example {
        Position position;
        std::vector<Move> moves;
    };

    struct Ending {
        Position shortlyBefore;
        Position last;
        Player winner = noPlayer;
    };

    std::vector<Example> examples; ///< from all stages of the games, in no order
    std::vector<Ending> endings;   ///< of the games that someone won
    /// By cell, from 0 to 1: how likely a piece there is to stay its owner's for half a game.
    std::vector<double> permanence;
};

/// The same rules always give the same answer.
Playouts runPlayouts(const Rules &rules, const std::atomic<bool> *cancelled);

} // namespace karakuri::zrf
