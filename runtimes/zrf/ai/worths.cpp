#include "runtimes/zrf/ai/worths.h"

#include "runtimes/zrf/game/view.h"

#include <algorithm>
#include <cmath>

namespace karakuri::zrf {

namespace {

/// Even a piece that cannot move takes up a cell.
constexpr double worthOfPresence = 0.25;
/// Money can still become anything, so a purchase must earn this margin by where it stands.
constexpr double premiumOnMoney = 1.15;
constexpr double middlingPiece = 3 * pawnScore;
constexpr double mostWorth = 1'000'000;

using Hints = std::vector<std::optional<double>>;

double currencyWorth(const Rules &rules)
{
    return rules.currency ? rules.counters[*rules.currency].worth.value_or(1) : 0;
}

/// By type, as the game begins. 0 for a piece that is free or not for sale.
std::vector<Number> pricesOf(const Rules &rules)
{
    std::vector<Number> prices(rules.pieces.size());
    const View view = viewOf(rules, rules.setup, allSeeing);
    for (std::size_t item = 0; item < rules.shop.size(); ++item) {
        if (rules.shop[item].type != noType)
            prices[rules.shop[item].type] = view.prices[item][rules.turns.front().mover];
    }
    return prices;
}

Hints hintsOf(const Rules &rules, const std::vector<Number> &prices)
{
    Hints hints(rules.pieces.size());
    for (std::size_t type = 0; type < hints.size(); ++type) {
        if (rules.pieces[type].worth)
            hints[type] = *rules.pieces[type].worth;
        else if (prices[type] > 0)
            hints[type] = prices[type] * currencyWorth(rules);
    }
    return hints;
}

/// In pawns, where a pawn is the least mobile piece that moves at all.
std::vector<double> worthsByMobility(const Rules &rules,
                                     const std::vector<std::vector<Mobility>> &mobility)
{
    std::vector<double> worths(rules.pieces.size());
    double least = 0;
    for (std::size_t type = 0; type < worths.size(); ++type) {
        for (const std::vector<Mobility> &ofPlayer : mobility)
            worths[type] = std::max(worths[type], ofPlayer[type].average);
        if (worths[type] > 0 && (least == 0 || worths[type] < least))
            least = worths[type];
    }
    for (std::size_t type = 0; type < worths.size(); ++type) {
        const double pawns = (worths[type] + worthOfPresence) / (least + worthOfPresence);
        worths[type] = rules.pieces[type].isDummy ? 0 : std::max(pawns, 1.0);
    }
    return worths;
}

/// Scales the rules' own numbers so that a middling piece scores like a knight.
double unitFor(const Hints &hints)
{
    std::vector<double> sizes;
    for (const std::optional<double> &hint : hints) {
        if (hint.value_or(0) != 0)
            sizes.push_back(std::abs(*hint));
    }
    std::ranges::sort(sizes);
    return sizes.empty() ? pawnScore : std::ceil(middlingPiece / sizes[sizes.size() / 2]);
}

Score bounded(double score)
{
    return static_cast<Score>(std::clamp(score, -mostWorth, mostWorth));
}

} // namespace

Worths worthsOf(const Rules &rules, const std::vector<std::vector<Mobility>> &mobility)
{
    const std::vector<Number> prices = pricesOf(rules);
    const Hints hints = hintsOf(rules, prices);
    const std::vector<double> estimates = worthsByMobility(rules, mobility);
    const double unit = unitFor(hints);
    double hinted = 0;
    double estimated = 0;
    for (std::size_t type = 0; type < hints.size(); ++type) {
        hinted += std::abs(hints[type].value_or(0));
        estimated += hints[type] ? estimates[type] : 0;
    }
    const double hintPerPawn = hinted > 0 && estimated > 0 ? hinted / estimated : 1;

    Worths worths{.unit = bounded(unit), .isHinted = hinted > 0};
    for (std::size_t type = 0; type < hints.size(); ++type) {
        const double worth = hints[type].value_or(estimates[type] * hintPerPawn);
        const double cost = prices[type] * currencyWorth(rules);
        worths.pieces.push_back(bounded(unit * worth));
        worths.investments.push_back(cost > 0 && worth > cost * premiumOnMoney);
        worths.dearestPrice = std::max(worths.dearestPrice, prices[type]);
    }
    for (std::size_t index = 0; index < rules.counters.size(); ++index) {
        const Counter &counter = rules.counters[index];
        const Number worth = counter.worth.value_or(index == rules.currency ? 1 : 0);
        const double premium = index == rules.currency ? premiumOnMoney : 1;
        worths.counters.push_back(counter.isPerPlayer ? bounded(unit * worth * premium) : 0);
        worths.isHinted |= worths.counters.back() != 0;
    }
    return worths;
}

} // namespace karakuri::zrf
