#include "runtimes/zrf/learning/fit.h"

namespace karakuri::zrf {

namespace {

using WeightList = std::vector<Weight>;

/// How the spread of each part compares with that of the mean.
constexpr Weight spreadOfParts{{1, 0.6F, 0.4F, 0.25F}};
constexpr float perLogit = 1.0F / logitScore;

double dot(const WeightList &a, const WeightList &b)
{
    double sum = 0;
    for (std::size_t index = 0; index < a.size(); ++index)
        sum += dot(a[index], b[index]);
    return sum;
}

float logistic(float logit)
{
    return 1 / (1 + std::exp(-std::clamp(logit, -30.0F, 30.0F)));
}

/// Nonlinear conjugate gradients, scaled by each weight's curvature. It needs no learning rate,
/// which no one value would suit in every game. The evaluation is linear, so a line search is
/// cheap.
class Fit {
public:
    Fit(const Evaluation &evaluation, const Weights &anchor, const std::deque<TrainingGame> &games)
        : m_evaluation(evaluation), m_features(evaluation.features())
    {
        for (const TrainingGame &game : games) {
            for (const TrainingPosition &position : game)
                m_positions.push_back(&position);
        }
        const auto valueIn = [](const Weights &weights, const Features::Prior &prior) {
            const auto found = weights.corrections.find(prior.key);
            return found == weights.corrections.end() ? prior.value : prior.value + found->second;
        };
        for (const Features::Prior &prior : m_features.priors) {
            m_weights.push_back(valueIn(evaluation.weights(), prior));
            m_anchor.push_back(valueIn(anchor, prior));
            const Weight spread = spreadOfParts * prior.spread;
            m_pull.push_back(Weight{{1, 1, 1, 1}} / (spread * spread));
        }
        m_logits = logitsOf(m_weights);
    }

    std::map<WeightKey, Weight> run(const SelfPlay::StopTest &mustStop)
    {
        const WeightList curvature = curvatures();
        WeightList direction(m_weights.size());
        WeightList lastScaled(m_weights.size());
        double lastSize = 0;
        for (int iteration = 0; iteration < 16 && !mustStop(); ++iteration) {
            const WeightList gradient = gradients();
            WeightList scaled(gradient.size());
            for (std::size_t index = 0; index < gradient.size(); ++index)
                scaled[index] = gradient[index] / curvature[index];
            const double size = dot(gradient, scaled);
            if (size <= 0)
                break;
            const auto keep = static_cast<float>(
                lastSize > 0 ? std::max((size - dot(gradient, lastScaled)) / lastSize, 0.0) : 0);
            for (std::size_t index = 0; index < gradient.size(); ++index)
                direction[index] = direction[index] * keep - scaled[index];
            moveAlong(direction);
            lastScaled = std::move(scaled);
            lastSize = size;
        }

        std::map<WeightKey, Weight> corrections;
        for (std::size_t index = 0; index < m_weights.size(); ++index) {
            const Features::Prior &prior = m_features.priors[index];
            if (const Weight correction = m_weights[index] - prior.value; correction != Weight{})
                corrections[prior.key] = correction;
        }
        return corrections;
    }

private:
    std::vector<float> logitsOf(const WeightList &weights) const
    {
        std::vector<WeightList> values(m_evaluation.rules().players.size());
        std::vector<float> logits;
        for (const TrainingPosition *position : m_positions) {
            WeightList &value = values[position->viewer];
            if (value.empty())
                value = m_evaluation.sumTerms(weights, position->viewer);
            Weight sum;
            for (const Occurrence each : position->occurrences)
                sum += value[each.feature] * static_cast<float>(each.amount);
            logits.push_back(dot(sum, position->context) * perLogit);
        }
        return logits;
    }

    /// By weight: the sum over the positions of `shareOf(index)` times how much the weight counts
    /// in each. `power` is applied to that count.
    template <typename ShareOf, typename Power>
    WeightList gather(const ShareOf &shareOf, const Power &power) const
    {
        std::vector<WeightList> sums(m_evaluation.rules().players.size());
        for (std::size_t index = 0; index < m_positions.size(); ++index) {
            const TrainingPosition &position = *m_positions[index];
            WeightList &sum = sums[position.viewer];
            sum.resize(m_features.size());
            const Weight share = power(position.context * perLogit) * shareOf(index);
            for (const Occurrence each : position.occurrences)
                sum[each.feature] += share * power(static_cast<float>(each.amount));
        }
        WeightList totals(m_weights.size());
        for (const Player viewer : m_evaluation.analysis().contestants) {
            for (FeatureId feature = 0; feature < sums[viewer].size(); ++feature) {
                for (const Features::Term &term : m_features.termsOf(feature))
                    totals[term.weight] +=
                        sums[viewer][feature] * power(m_evaluation.signOf(term, viewer));
            }
        }
        return totals;
    }

    WeightList gradients() const
    {
        WeightList totals = gather(
            [&](std::size_t index) {
                return logistic(m_logits[index]) - m_positions[index]->chance;
            },
            [](const auto &value) { return value; });
        for (std::size_t index = 0; index < totals.size(); ++index)
            totals[index] += (m_weights[index] - m_anchor[index]) * m_pull[index];
        return totals;
    }

    WeightList curvatures() const
    {
        const auto slopeAt = [&](std::size_t index) {
            const float chance = logistic(m_logits[index]);
            return chance * (1 - chance);
        };
        WeightList totals = gather(slopeAt, [](const auto &value) { return value * value; });
        for (std::size_t index = 0; index < totals.size(); ++index)
            totals[index] += m_pull[index];
        return totals;
    }

    /// Goes to the lowest point on the line, by Newton's method inside a bracket.
    void moveAlong(const WeightList &direction)
    {
        const std::vector<float> changes = logitsOf(direction);
        double pullSlope = 0;
        double pullCurvature = 0;
        for (std::size_t index = 0; index < direction.size(); ++index) {
            const Weight pulled = direction[index] * m_pull[index];
            pullSlope += dot(pulled, m_weights[index] - m_anchor[index]);
            pullCurvature += dot(pulled, direction[index]);
        }
        double step = 0;
        double low = 0;
        double high = INFINITY;
        for (int round = 0; round < 4; ++round) {
            double slope = pullSlope + step * pullCurvature;
            double curvature = pullCurvature;
            for (std::size_t index = 0; index < changes.size(); ++index) {
                const float chance =
                    logistic(m_logits[index] + static_cast<float>(step) * changes[index]);
                slope += (chance - m_positions[index]->chance) * changes[index];
                curvature += chance * (1 - chance) * changes[index] * changes[index];
            }
            (slope < 0 ? low : high) = step;
            const double next = curvature > 0 ? step - slope / curvature : step;
            step = next >= low && next <= high ? next : (low + high) / 2;
        }
        for (std::size_t index = 0; index < direction.size(); ++index)
            m_weights[index] += direction[index] * static_cast<float>(step);
        for (std::size_t index = 0; index < changes.size(); ++index)
            m_logits[index] += static_cast<float>(step) * changes[index];
    }

    const Evaluation &m_evaluation;
    const Features &m_features;
    std::vector<const TrainingPosition *> m_positions;
    WeightList m_weights;
    WeightList m_anchor;
    WeightList m_pull;
    std::vector<float> m_logits; ///< by position, with the present weights
};

} // namespace

std::map<WeightKey, Weight> fitWeights(const Evaluation &evaluation, const Weights &anchor,
                                       const std::deque<TrainingGame> &games,
                                       const SelfPlay::StopTest &mustStop)
{
    return Fit(evaluation, anchor, games).run(mustStop);
}

} // namespace karakuri::zrf
