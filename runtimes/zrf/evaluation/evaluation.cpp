#include "runtimes/zrf/evaluation/evaluation.h"

namespace karakuri::zrf {

Evaluation::Evaluation(std::shared_ptr<const Rules> rules, Weights weights,
                       const std::atomic<bool> *cancelled)
    : m_analysis(std::make_shared<const RulesAnalysis>(std::move(rules), cancelled)),
      m_features(std::make_shared<const Features>(*m_analysis)), m_weights(std::move(weights))
{
    fillValues();
}

Evaluation Evaluation::withWeights(Weights weights) const
{
    Evaluation other = *this;
    other.m_weights = std::move(weights);
    other.fillValues();
    return other;
}

std::vector<Weight> Evaluation::sumTerms(std::span<const Weight> weights, Player viewer) const
{
    std::vector<Weight> values(m_features->size());
    for (FeatureId feature = 0; feature < values.size(); ++feature) {
        for (const Features::Term &term : m_features->termsOf(feature))
            values[feature] += weights[term.weight] * signOf(term, viewer);
    }
    return values;
}

/// A rival's term counts against the viewer, and the rival's turn is not the viewer's, so the parts
/// that depend on the turn change sign twice.
Weight Evaluation::signOf(const Features::Term &term, Player viewer) const
{
    if (term.owner == viewer)
        return Weight{{1, 1, 1, 1}} * term.coefficient;
    const auto rivals = static_cast<float>(m_analysis->contestants.size() - 1);
    return Weight{{-1, -1, 1, 1}} * (term.coefficient / rivals);
}

void Evaluation::fillValues()
{
    std::vector<Weight> weights;
    for (const Features::Prior &prior : m_features->priors) {
        const auto learnt = m_weights.corrections.find(prior.key);
        weights.push_back(learnt == m_weights.corrections.end() ? prior.value
                                                                : prior.value + learnt->second);
    }
    // Sums of these fractions are exact, so a running total does not depend on how it was reached.
    constexpr float fractions = 32;
    m_values.resize(rules().players.size());
    for (const Player viewer : m_analysis->contestants) {
        m_values[viewer] = sumTerms(weights, viewer);
        for (Weight &value : m_values[viewer]) {
            for (float &part : value.parts)
                part = std::round(part * fractions) / fractions;
        }
    }
}

} // namespace karakuri::zrf
