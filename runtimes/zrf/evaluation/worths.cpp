#include "runtimes/zrf/evaluation/worths.h"

#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/game/fast_engine.h"
#include "runtimes/zrf/game/view.h"

namespace karakuri::zrf {

namespace {

/// Even a piece that cannot move takes up a cell.
constexpr double worthOfPresence = 0.25;

/// Money can still become anything, so a purchase must earn the rest by where it stands.
constexpr double resaleShare = 0.9;
constexpr double mostWorth = 100 * pawnScore;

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

/// In pawns. Where there is a shop, what cannot move is cheap; elsewhere it may be all there is.
std::vector<double> worthsByMobility(const Rules &rules, const std::vector<Mobility> &mobility)
{
    double least = 0;
    for (const Mobility &piece : mobility) {
        if (piece.average > 0 && (least == 0 || piece.average < least))
            least = piece.average;
    }
    std::vector<double> worths;
    for (const TypeId type : rules.typeIds()) {
        const double pawns = (mobility[type].average + worthOfPresence) / (least + worthOfPresence);
        const double floor = rules.shop.empty() ? 1 : worthOfPresence;
        worths.push_back(rules.pieces[type].isDummy ? 0 : std::max(pawns, floor));
    }
    return worths;
}

double median(std::vector<double> values, double otherwise)
{
    std::sort(values.begin(), values.end());
    return values.empty() ? otherwise : values[values.size() / 2];
}

/// The player's money after everyone has passed once, from a purse that can pay any bill.
std::optional<Number> moneyAfterRound(const Rules &rules, Position position, Player player)
{
    constexpr Number plenty = 10'000;
    const std::size_t purse = rules.counters[*rules.currency].slotOf(player);
    position.setCounter(purse, plenty);
    try {
        FastEngine engine(rules, std::move(position));
        for (std::size_t turn = rules.repeatFrom; turn < rules.turns.size(); ++turn) {
            engine.make(Move::pass(engine.turn().mover));
            if (engine.outcome())
                return std::nullopt;
        }
        return engine.position().counter(purse);
    } catch (const Fault &) {
        return std::nullopt;
    }
}

/// What one more piece of the type does to its owner's money in a round.
double yieldOf(const Rules &rules, TypeId type, const Playouts &playouts)
{
    constexpr std::size_t trials = 3;
    const Layer layer = rules.pieces[type].layer;
    std::vector<double> yields;
    for (const Playouts::Example &example : playouts.examples) {
        Position position = example.position;
        const Player player = rules.turnOf(position).mover;
        const std::optional<Number> without = moneyAfterRound(rules, position, player);
        for (const Cell cell : rules.board.cellIds()) {
            if (rules.board.cells[cell].isReal() && !position.at(cell, layer).exists()) {
                position.put(cell, layer, rules.newPiece(type, player));
                break;
            }
        }
        if (const std::optional<Number> with = moneyAfterRound(rules, position, player);
            with && without)
            yields.push_back(static_cast<double>(*with) - *without);
        if (yields.size() == trials)
            break;
    }
    return median(yields, 0);
}

/// The score of one of the rules' own units, which makes a middling piece as much as it is by
/// its mobility. The units are those of `worth` or, without any, of money.
double unitFor(const Rules &rules, const std::vector<double> &pawns,
               const std::vector<Number> &prices, const std::vector<Mobility> &mobility,
               double coin)
{
    std::vector<double> units;
    for (const TypeId type : rules.typeIds()) {
        const double given = rules.pieces[type].worth.value_or(0) != 0
                                 ? std::abs(static_cast<double>(*rules.pieces[type].worth))
                                 : (mobility[type].isMobile() ? prices[type] * coin : 0);
        if (given > 0 && pawns[type] > 0)
            units.push_back(pawnScore * pawns[type] / given);
    }
    return median(units, pawnScore);
}

} // namespace

Worths worthsOf(const Rules &rules, const std::vector<Mobility> &mobility, const Playouts &playouts)
{
    const std::vector<double> pawns = worthsByMobility(rules, mobility);
    const double coin = rules.currency ? rules.counters[*rules.currency].worth.value_or(1) : 0;
    Worths worths{.prices = pricesOf(rules)};
    const double unit = unitFor(rules, pawns, worths.prices, mobility, coin);
    worths.unit = static_cast<float>(unit);

    double bestReturn = 0;
    const bool earns = rules.currency && (rules.code->turnStart || rules.code->turnEnd);
    for (const TypeId type : rules.typeIds()) {
        const std::optional<Number> &hint = rules.pieces[type].worth;
        double worth = hint ? *hint * unit : pawns[type] * pawnScore;
        if (!hint && worths.prices[type] > 0)
            worth = std::min(worth, resaleShare * worths.prices[type] * coin * unit);
        worths.pieces.push_back(static_cast<Score>(std::clamp(worth, -mostWorth, mostWorth)));
        const double income = earns && !hint ? yieldOf(rules, type, playouts) : 0;
        const double yield = income * coin * unit;
        worths.yields.push_back(static_cast<float>(std::clamp(yield, -mostWorth, mostWorth)));
        worths.isHinted |= hint || worths.prices[type] > 0;
        if (const Number price = worths.prices[type]; price > 0 && yield / price > bestReturn) {
            bestReturn = yield / price;
            worths.earner = type;
            worths.income = static_cast<Number>(std::clamp<double>(income, 0, INT32_MAX));
        }
    }
    for (std::size_t index = 0; index < rules.counters.size(); ++index) {
        const Counter &counter = rules.counters[index];
        const double worth = index == rules.currency ? coin : counter.worth.value_or(0);
        worths.counters.push_back(static_cast<float>(
            counter.isPerPlayer ? std::clamp(unit * worth, -mostWorth, mostWorth) : 0));
        worths.isHinted |= worths.counters.back() != 0;
    }
    return worths;
}

} // namespace karakuri::zrf
