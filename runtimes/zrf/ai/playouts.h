#pragma once

#include "runtimes/zrf/model/rules.h"

#include <atomic>

namespace karakuri::zrf {

/// What a few random games show about the rules.
struct Playouts {
    struct Ending {
        Position shortlyBefore;
        Player winner = noPlayer;
    };

    /// By cell, from 0 to 1: how likely a piece there is to stay its owner's for half a game.
    std::vector<double> permanence;
    std::vector<Ending> endings; ///< of the games that someone won
};

/// The same rules always give the same answer.
Playouts runPlayouts(const Rules &rules, const std::atomic<bool> *cancelled);

} // namespace karakuri::zrf
