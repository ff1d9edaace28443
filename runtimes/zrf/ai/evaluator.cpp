#include "runtimes/zrf/ai/evaluator.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace karakuri::zrf {

namespace {

/// The share of its worth that a piece is in danger of losing, in thousandths, by the moves that
/// the nearest hunter needs before it can strike.
constexpr std::array<std::int64_t, 16> dangerByDistance{160, 115, 85, 64, 50, 40, 33, 27,
                                                        22,  18,  14, 11, 8,  5,  3,  1};

std::int64_t dangerAt(std::uint8_t distance)
{
    return distance < dangerByDistance.size() ? dangerByDistance[distance] : 0;
}

/// Beyond what buys anything in the shop, money is better spent than kept.
double usefulMoney(double money, double dearestPrice)
{
    return money <= dearestPrice ? money : dearestPrice * (1 + std::log(money / dearestPrice));
}

float span(RulesAnalysis::Point a, RulesAnalysis::Point b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

} // namespace

Evaluator::Evaluator(const RulesAnalysis &analysis)
    : m_analysis(analysis), m_rules(*analysis.rules), m_sides(m_rules.players.size()),
      m_isBesideKing(m_rules.board.cells.size())
{}

Score Evaluator::evaluate(const Position &position, Player player)
{
    collectPieces(position);
    std::optional<std::int64_t> strongest;
    for (const Player rival : m_analysis.contestants) {
        if (rival == player)
            continue;
        const std::int64_t theirs = standing(position, rival);
        strongest = std::max(strongest.value_or(theirs), theirs);
    }
    const std::int64_t lead = standing(position, player) - strongest.value_or(0);
    return static_cast<Score>(
        std::clamp<std::int64_t>(lead, -decisiveScore / 2, decisiveScore / 2));
}

void Evaluator::collectPieces(const Position &position)
{
    for (Side &side : m_sides) {
        side.units.clear();
        side = {std::move(side.units)};
    }
    for (Layer layer = 0; layer < m_rules.layers.size(); ++layer) {
        for (const Cell cell : m_rules.board.cellIds()) {
            const Piece &piece = position.at(cell, layer);
            if (!piece.exists())
                continue;
            const PieceAnalysis &analysis = m_analysis.of(piece);
            Side &side = m_sides[piece.owner];
            side.units.push_back({cell, piece.type, analysis.worth, &analysis});
            side.force += analysis.worth;
            side.investments += analysis.isInvestment;
            side.hasNonPawns |= analysis.perFreeCell > 0;
            if (analysis.isRoyal && !analysis.mobility.steps.empty())
                side.king = side.units.back();
        }
    }
    for (Side &side : m_sides) {
        if (side.investments > 1)
            discountInvestments(side);
    }
}

/// Each further source of income adds less, or the computer would never buy anything else.
void Evaluator::discountInvestments(Side &side)
{
    constexpr double countThatHalves = 6;
    const auto count = static_cast<double>(side.investments);
    const double share = (1 + countThatHalves * std::log1p((count - 1) / countThatHalves)) / count;
    for (Unit &unit : side.units) {
        if (unit.analysis->isInvestment) {
            unit.worth = static_cast<Score>(std::lround(unit.worth * share));
            side.force -= unit.analysis->worth - unit.worth;
        }
    }
}

std::int64_t Evaluator::standing(const Position &position, Player player)
{
    const Side &side = m_sides[player];
    std::int64_t total =
        side.force + reserves(position, player) + formations(position, player) - crowding(side);
    for (const Unit &unit : side.units)
        total += unit.analysis->placement.empty() ? 0 : unit.analysis->placement[unit.cell];
    const Player opponent = m_rules.opponentOf(player);
    if (opponent == player)
        return total;
    const Side &enemy = m_sides[opponent];
    return total + activity(position, player, enemy) + kingSafety(position, player, enemy) +
           pressure(side, enemy);
}

std::int64_t Evaluator::reserves(const Position &position, Player player) const
{
    std::int64_t total = 0;
    const std::vector<PieceAnalysis> &pieces = m_analysis.pieces[player];
    for (const TypeId type : IdRange<TypeId>(pieces.size()))
        total += std::int64_t{pieces[type].worthInPool} * position.pool(player, type);
    const Worths &worths = m_analysis.worths;
    for (std::size_t index = 0; index < worths.counters.size(); ++index) {
        const Number amount = position.counter(m_rules.counters[index].slotOf(player));
        const double useful =
            index == m_rules.currency ? usefulMoney(amount, worths.dearestPrice) : amount;
        total += std::llround(worths.counters[index] * useful);
    }
    return total;
}

/// Each piece in a formation that nothing blocks multiplies its promise.
std::int64_t Evaluator::formations(const Position &position, Player player) const
{
    constexpr std::array<std::int64_t, 7> scoreByPieces{0, 3, 12, 48, 160, 320, 480};
    std::int64_t total = 0;
    for (const Formation &formation : m_analysis.aims[player].formations) {
        std::size_t pieces = 0;
        const auto isOpen = [&](const Formation::Place &place) {
            const Piece &piece = position.at(place.cell, m_rules.pieces[place.type].layer);
            const bool fits = piece.type == place.type && piece.owner == player;
            pieces += fits;
            return fits || !piece.exists();
        };
        if (std::all_of(formation.places.begin(), formation.places.end(), isOpen))
            total += formation.sign * scoreByPieces[std::min(pieces, scoreByPieces.size() - 1)];
    }
    return total;
}

/// Room to move, and lines that bear on the cells around the enemy's king.
std::int64_t Evaluator::activity(const Position &position, Player player, const Side &enemy)
{
    const auto markKing = [&](bool isMarked) {
        if (enemy.king) {
            for (const Cell cell : enemy.king->analysis->mobility.steps[enemy.king->cell])
                m_isBesideKing[cell] = isMarked;
        }
    };
    markKing(true);
    std::int64_t total = 0;
    std::int64_t attackers = 0;
    std::int64_t attacks = 0;
    for (const Unit &unit : m_sides[player].units) {
        if (unit.analysis->perFreeCell == 0)
            continue;
        const std::int64_t attacksBefore = attacks;
        bool isBlocked = false;
        for (const Cell cell : unit.analysis->mobility.rays[unit.cell]) {
            if (cell == noCell) {
                isBlocked = false;
            } else if (!isBlocked) {
                const Piece &piece = position.at(cell);
                total += piece.owner == player ? 0 : unit.analysis->perFreeCell;
                attacks += m_isBesideKing[cell];
                isBlocked = piece.exists();
            }
        }
        attackers += attacks > attacksBefore;
    }
    markKing(false);
    constexpr std::int64_t perAttack = 5;
    return total + perAttack * attacks * std::min<std::int64_t>(attackers, 4);
}

/// A king hides while the enemy is strong. Later it makes for the centre, and a winning one for
/// the other king.
std::int64_t Evaluator::kingSafety(const Position &position, Player player, const Side &enemy) const
{
    constexpr float perGuard = 9;
    constexpr float forHiding = 55;
    constexpr float forCentre = 35;
    constexpr float forClosingIn = 25;
    const Side &side = m_sides[player];
    if (!side.king)
        return 0;
    float guards = 0;
    for (const Cell cell : side.king->analysis->mobility.steps[side.king->cell]) {
        const Piece &piece = position.at(cell);
        guards += piece.owner == player && m_analysis.of(piece).perFreeCell == 0 ? 1.0F : 0.0F;
    }
    const RulesAnalysis::Point point = m_analysis.points[side.king->cell];
    const float remoteness = span(point, {}) - 1;
    const float strength =
        static_cast<float>(enemy.force) / static_cast<float>(m_analysis.forceAtStart);
    const float peril = std::clamp(2 * strength - 0.6F, 0.0F, 1.0F);
    float score = peril * (perGuard * std::min(guards, 3.0F) + forHiding * remoteness) -
                  (1 - peril) * forCentre * remoteness;
    if (enemy.king && peril == 0 && side.force > enemy.force + 3 * pawnScore)
        score -= forClosingIn * span(point, m_analysis.points[enemy.king->cell]);
    return static_cast<std::int64_t>(score);
}

/// A side that buys without end walls its own pieces in.
std::int64_t Evaluator::crowding(const Side &side) const
{
    constexpr std::int64_t cellsPerPiece = 8;
    constexpr std::int64_t perPairTooMany = pawnScore / 4;
    const std::int64_t room = std::ssize(m_rules.board.cells) / cellsPerPiece;
    const std::int64_t excess = std::max<std::int64_t>(std::ssize(side.units) - room, 0);
    return m_analysis.hasShoppingTurns ? perPairTooMany * excess * excess / 2 : 0;
}

/// Each target counts once, for its nearest hunter. Each hunter counts a little for its nearest
/// target, so that the others come along too, but not so much that it would rather not strike.
std::int64_t Evaluator::pressure(const Side &side, const Side &enemy)
{
    m_nearestHunter.assign(enemy.units.size(), unreachable);
    std::int64_t total = 0;
    for (const Unit &hunter : side.units) {
        const PieceAnalysis &analysis = *hunter.analysis;
        if (analysis.approaches.empty())
            continue;
        std::int64_t bestThreat = 0;
        for (std::size_t index = 0; index < enemy.units.size(); ++index) {
            const Unit &target = enemy.units[index];
            if (!analysis.mobility.victims[target.type])
                continue;
            const std::uint8_t distance = analysis.approaches[target.cell][hunter.cell];
            bestThreat =
                std::max(bestThreat, std::min(hunter.worth, target.worth) * dangerAt(distance));
            m_nearestHunter[index] = std::min(m_nearestHunter[index], distance);
        }
        total += bestThreat / 2;
    }
    // Once the war is won, the cheapest straggler must still be run down.
    constexpr std::int64_t overwhelmingOdds = 4;
    const std::int64_t urgency = side.force > overwhelmingOdds * enemy.force ? 6 * pawnScore : 0;
    for (std::size_t index = 0; index < enemy.units.size(); ++index) {
        const std::int64_t danger = dangerAt(m_nearestHunter[index]);
        total += enemy.units[index].worth * danger - urgency * (dangerAt(0) - danger);
    }
    return total / 1000;
}

} // namespace karakuri::zrf
