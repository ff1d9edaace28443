#pragma once

#include "runtimes/zrf/learning/self_play.h"

#include <deque>

namespace karakuri::zrf {

/// The corrections that best explain the games, given the prior: a logistic regression in which
/// each weight is pulled towards the anchor's, the harder the smaller its spread. It starts from
/// the evaluation's own, and keeps what it has reached if it must stop.
std::map<WeightKey, Weight> fitWeights(const Evaluation &evaluation, const Weights &anchor,
                                       const std::deque<TrainingGame> &games,
                                       const SelfPlay::StopTest &mustStop);

} // namespace karakuri::zrf
