#pragma once

#include "runtimes/zrf/evaluation/features.h"

namespace karakuri::zrf {

/// A game's features, each with its value. It never changes, so threads may share it.
class Evaluation {
public:
    /// With no weights, it is the prior. If it is cancelled it is good for nothing.
    explicit Evaluation(std::shared_ptr<const Rules> rules, Weights weights = {},
                        const std::atomic<bool> *cancelled = nullptr);
    /// For the same rules, without analysing them again.
    Evaluation withWeights(Weights weights) const;

    const Rules &rules() const { return *m_analysis->rules; }
    const RulesAnalysis &analysis() const { return *m_analysis; }
    const Features &features() const { return *m_features; }
    const Weights &weights() const { return m_weights; }
    /// By feature, as a contestant sees them.
    const std::vector<Weight> &valuesFor(Player viewer) const { return m_values[viewer]; }

    /// By feature: the sums of their terms, with these weights.
    std::vector<Weight> sumTerms(std::span<const Weight> weights, Player viewer) const;
    /// What a term's parts are multiplied by, for the viewer.
    Weight signOf(const Features::Term &term, Player viewer) const;

private:
    void fillValues();

    std::shared_ptr<const RulesAnalysis> m_analysis;
    std::shared_ptr<const Features> m_features;
    Weights m_weights;
    std::vector<std::vector<Weight>> m_values; ///< by player
};

} // namespace karakuri::zrf
