#pragma once

#include "runtimes/zrf/ai/search_result.h"
#include "runtimes/zrf/evaluation/evaluation.h"
#include "runtimes/zrf/game/game.h"

namespace karakuri::zrf {

/// How long to learn. With a number of games and no time, the same seed and number of threads give
/// the same weights.
struct LearningPlan {
    std::optional<std::chrono::milliseconds> time; ///< in all, the trial included
    std::optional<std::uint64_t> games;            ///< to learn from
    std::uint64_t seed = 1;
    unsigned threads = 1;
    Budget::Clock clock = nullptr; ///< read on the calling thread only; by default, the wall clock
};

struct LearningProgress {
    double share = 0; ///< from 0 to 1
    std::uint64_t games = 0;
    bool isOnTrial = false;
};

/// What came of learning. The new weights play a trial against the old, and are adopted if they
/// win.
struct Learnt {
    std::shared_ptr<const Evaluation> evaluation; ///< the old one, unless they were adopted
    bool isAdopted = false;
    std::uint64_t games = 0;
    std::uint64_t trialGames = 0;
    std::optional<Diagnostic>
        fault;             ///< if the rules failed in some game, which was cut short there
    double trialScore = 0; ///< the new weights' share of the points
};

/// False for a puzzle, which is solved by search alone.
bool canLearn(const RulesAnalysis &analysis);

/// Plays games from the start against itself, beginning with the evaluation's weights. Once it is
/// cancelled it soon returns, and adopts nothing. `report` is called on the calling thread.
Learnt learn(const Game &start, std::shared_ptr<const Evaluation> evaluation,
             const LearningPlan &plan, const std::atomic<bool> *cancelled = nullptr,
             const std::function<void(const LearningProgress &)> &report = {});

} // namespace karakuri::zrf
