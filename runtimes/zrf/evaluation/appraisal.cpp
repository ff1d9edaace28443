#include "runtimes/zrf/evaluation/appraisal.h"

#include "runtimes/zrf/evaluation/evaluator.h"
#include "runtimes/zrf/evaluation/random.h"
#include "runtimes/zrf/model/placement.h"

namespace karakuri::zrf {

namespace {

constexpr std::size_t mostAppraisals = 300'000;

/// A piece that always promotes on arrival is never found where it has no way on.
bool mayStandOn(const RulesAnalysis &analysis, const KindAnalysis &kind, Cell cell)
{
    const Distances &distances = kind.advance.toPromotion;
    return analysis.rules->board.cells[cell].isReal() &&
           (!kind.isPawn() || distances.empty() || distances[cell] != unreachable);
}

using Values = std::vector<std::optional<double>>;

std::optional<double> meanOf(const Values &values)
{
    double sum = 0;
    double count = 0;
    for (const std::optional<double> &value : values) {
        sum += value.value_or(0);
        count += value ? 1 : 0;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

/// What one more piece adds on each free cell. The phase is held still, or the piece would be
/// credited with every other's change.
Values gainsIn(Position position, const RulesAnalysis &analysis, const KindAnalysis &kind,
               Evaluator &evaluator)
{
    const Layer layer = analysis.rules->pieces[kind.piece.type].layer;
    const Weight without = evaluator.material(position);
    const Weight context = Weight::context(evaluator.phase(), 0);
    Values gains(analysis.cellCount);
    for (const Cell cell : analysis.rules->board.cellIds()) {
        if (position.at(cell, layer).exists() || !mayStandOn(analysis, kind, cell))
            continue;
        position.put(cell, layer, kind.piece);
        gains[cell] = dot(evaluator.material(position) - without, context);
        position.put(cell, layer, {});
    }
    return gains;
}

/// Random players buy until the board is full, which no real one does.
Position thinned(Position position, const RulesAnalysis &analysis, Random &random)
{
    constexpr std::size_t kept = 10;
    std::vector<Placement> placements = placementsIn(*analysis.rules, position);
    random.shuffle(placements);
    for (std::size_t index = kept; analysis.hasShoppingTurns && index < placements.size(); ++index)
        position.put(placements[index].cell, placements[index].layer, {});
    return position;
}

/// In scores.
Appraisal::Row appraiseKind(const RulesAnalysis &analysis, const KindAnalysis &kind,
                            Evaluator &evaluator, std::span<const Position> positions)
{
    Values worths;
    std::vector<Values> likings(analysis.cellCount);
    for (const Position &position : positions) {
        const Values gains = gainsIn(position, analysis, kind, evaluator);
        const std::optional<double> worth = worths.emplace_back(meanOf(gains));
        for (std::size_t cell = 0; cell < gains.size(); ++cell) {
            if (gains[cell])
                likings[cell].push_back(*gains[cell] - *worth);
        }
    }
    Appraisal::Row row{kind.piece.type, meanOf(worths).value_or(0)};
    for (const Values &values : likings)
        row.likings.push_back(meanOf(values));
    if (kind.isRoyal)
        row.worth.reset();
    if (const Number price = analysis.worths.prices[kind.piece.type]; price > 0)
        row.price = price;
    return row;
}

/// The score of one coin, over the first few that buy the dearest thing.
double scoreOfCoin(const RulesAnalysis &analysis, Evaluator &evaluator, Player player)
{
    const Rules &rules = *analysis.rules;
    const std::vector<Number> &prices = analysis.worths.prices;
    const std::size_t purse = rules.counters[*rules.currency].slotOf(player);
    Position position = rules.setup;
    position.setCounter(purse, 0);
    const Weight penniless = evaluator.material(position);
    position.setCounter(purse, *std::max_element(prices.begin(), prices.end()));
    return dot(evaluator.material(position) - penniless, Weight::context(0, 0)) /
           static_cast<double>(std::max(position.counter(purse), 1));
}

} // namespace

Appraisal appraise(const Evaluation &evaluation, Player contestant)
{
    const RulesAnalysis &analysis = evaluation.analysis();
    const Rules &rules = evaluation.rules();
    Random random(1);
    std::vector<Position> positions;
    for (const Playouts::Example &example : analysis.playouts.examples) {
        if (positions.size() * analysis.cellCount * analysis.typeCount < mostAppraisals)
            positions.push_back(thinned(example.position, analysis, random));
    }

    Appraisal appraisal;
    Evaluator evaluator(evaluation, contestant, Evaluator::Attacks::Ignored);
    double unit = HUGE_VAL;
    for (const TypeId type : rules.typeIds()) {
        if (rules.pieces[type].isDummy)
            continue;
        const Appraisal::Row &row = appraisal.rows.emplace_back(
            appraiseKind(analysis, analysis.of({type, contestant}), evaluator, positions));
        if (const double size = std::abs(row.worth.value_or(0)); size >= 1 && size < unit) {
            unit = size;
            appraisal.unitType = type;
        }
    }
    const double coin =
        rules.currency && !rules.pieces.empty() ? scoreOfCoin(analysis, evaluator, contestant) : 0;
    if (coin > 0) {
        appraisal.unit = Appraisal::Unit::Coin;
        unit = coin;
    }
    if (std::isinf(unit))
        unit = pawnScore;
    for (Appraisal::Row &row : appraisal.rows) {
        if (row.worth)
            *row.worth /= unit;
        for (std::optional<double> &liking : row.likings) {
            if (liking)
                *liking /= unit;
        }
    }
    return appraisal;
}

} // namespace karakuri::zrf
