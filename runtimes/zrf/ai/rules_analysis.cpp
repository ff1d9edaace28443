#include "runtimes/zrf/ai/rules_analysis.h"

#include "runtimes/zrf/ai/evaluator.h"
#include "runtimes/zrf/ai/playouts.h"
#include "runtimes/zrf/model/code.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace karakuri::zrf {

namespace {

constexpr std::size_t mostApproachBytes = 16'000'000;
constexpr std::size_t mostPlacementScores = 2'000'000;

std::vector<RulesAnalysis::Point> pointsOf(const Board &board)
{
    std::vector<RulesAnalysis::Point> points;
    RulesAnalysis::Point low{1e9F, 1e9F};
    RulesAnalysis::Point high{-1e9F, -1e9F};
    for (const CellInfo &cell : board.cells) {
        const auto x = static_cast<float>(cell.rectangle.left);
        const auto y = static_cast<float>(cell.rectangle.top);
        points.push_back({x, y});
        if (cell.isReal()) {
            low = {std::min(low.x, x), std::min(low.y, y)};
            high = {std::max(high.x, x), std::max(high.y, y)};
        }
    }
    const auto scaled = [](float value, float from, float to) {
        return to > from ? std::clamp(2 * (value - from) / (to - from) - 1, -1.0F, 1.0F) : 0;
    };
    for (RulesAnalysis::Point &point : points)
        point = {scaled(point.x, low.x, high.x), scaled(point.y, low.y, high.y)};
    return points;
}

void favourCentre(PieceAnalysis &piece, const std::vector<RulesAnalysis::Point> &points)
{
    // The strongest pieces reach the centre from anywhere, and are only chased about in it.
    const float weight = std::abs(piece.worth) > 4 * pawnScore ? 4 : 16;
    for (std::size_t cell = 0; cell < points.size(); ++cell) {
        const float centrality = (1 - std::abs(points[cell].x)) * (1 - std::abs(points[cell].y));
        piece.placement[cell] += static_cast<Score>(weight * (2 * centrality - 0.5F));
    }
}

void favourPromotion(PieceAnalysis &piece, const std::vector<PieceAnalysis> &types)
{
    constexpr std::array percentByDistance{14, 7, 3, 1};
    std::vector<Cell> thresholds;
    Score gain = 0;
    for (const Cell cell : IdRange<Cell>(piece.mobility.promotions.size())) {
        for (const TypeId type : piece.mobility.promotions[cell]) {
            if (types[type].worth > piece.worth) {
                gain = std::max(gain, types[type].worth - piece.worth);
                thresholds.push_back(cell);
            }
        }
    }
    const Distances distances = distancesFrom(thresholds, reversed(piece.mobility.steps));
    for (std::size_t cell = 0; cell < distances.size(); ++cell) {
        if (distances[cell] < percentByDistance.size())
            piece.placement[cell] += gain * percentByDistance[distances[cell]] / 100;
    }
}

void favourDestinations(PieceAnalysis &piece, TypeId type, const Aims &aims)
{
    constexpr int onArrival = 240;
    constexpr int perStep = 6;
    constexpr int farthest = 40;
    for (const int sign : {1, -1}) {
        std::vector<Cell> cells;
        for (const Destination &destination : aims.destinations) {
            if (destination.type == type && destination.sign == sign)
                cells.insert(cells.end(), destination.cells.begin(), destination.cells.end());
        }
        if (cells.empty() || piece.mobility.steps.empty())
            continue;
        const Distances distances = distancesFrom(cells, reversed(piece.mobility.steps));
        int longest = 0;
        for (const int distance : distances)
            longest = std::max(longest, distance < farthest ? distance : 0);
        for (std::size_t cell = 0; cell < distances.size(); ++cell) {
            const int distance = std::min<int>(distances[cell], longest + 1);
            piece.placement[cell] += sign * (perStep * (longest - distance) +
                                             onArrival / ((distance + 1) * (distance + 1)));
        }
    }
}

/// Where pieces are counted at the end, one is worth only its chance of lasting until then.
void favourPermanence(PieceAnalysis &piece, const Playouts &playouts)
{
    for (std::size_t cell = 0; cell < piece.placement.size(); ++cell)
        piece.placement[cell] += static_cast<Score>(piece.worth * (4 * playouts.permanence[cell]));
    piece.worth /= 25;
    piece.worthInPool = 0;
}

void findApproaches(PieceAnalysis &piece)
{
    const CellGraph origins = reversed(piece.mobility.steps);
    for (const std::vector<Cell> &firingPoints : reversed(piece.mobility.strikes))
        piece.approaches.push_back(distancesFrom(firingPoints, origins));
}

void analysePlacements(RulesAnalysis &analysis, Player player, const Playouts &playouts)
{
    const Rules &rules = *analysis.rules;
    const Aims &aims = analysis.aims[player];
    const std::size_t cells = rules.board.cells.size();
    const std::size_t placements = rules.players.size() * rules.pieces.size() * cells;
    if (placements > mostPlacementScores)
        return;
    const bool hunts = !aims.hasRoyalty && !aims.wantsFewerPieces && aims.destinations.empty() &&
                       aims.formations.empty() && placements * cells <= mostApproachBytes;
    for (const TypeId type : rules.typeIds()) {
        PieceAnalysis &piece = analysis.pieces[player][type];
        if (rules.pieces[type].isDummy)
            continue;
        piece.placement.resize(cells);
        favourDestinations(piece, type, aims);
        if (aims.wantsMostPieces && piece.mobility.averageOpen == 0)
            favourPermanence(piece, playouts);
        if (piece.isRoyal || piece.mobility.average == 0)
            continue;
        favourPromotion(piece, analysis.pieces[player]);
        if (hunts && piece.mobility.strikesUnaided)
            findApproaches(piece);
        if (rules.shop.empty())
            favourCentre(piece, analysis.points);
        // A free cell means more to a piece that has few.
        if (piece.worth > 2 * pawnScore && rules.shop.empty())
            piece.perFreeCell =
                static_cast<Score>(std::lround(40 / (piece.mobility.averageOpen + 3)));
    }
}

void analysePieces(RulesAnalysis &analysis, Player player, std::vector<Mobility> mobility)
{
    const Rules &rules = *analysis.rules;
    const Aims &aims = analysis.aims.emplace_back(aimsOf(rules, player));
    std::vector<PieceAnalysis> &pieces = analysis.pieces.emplace_back(rules.pieces.size());
    for (const TypeId type : rules.typeIds()) {
        PieceAnalysis &piece = pieces[type];
        const bool isBurden =
            aims.wantsFewerPieces && !aims.hasRoyalty && !rules.pieces[type].worth;
        piece.isRoyal = aims.royalTypes[type];
        piece.isInvestment = analysis.worths.investments[type];
        piece.worth = piece.isRoyal ? 0 : analysis.worths.pieces[type] * (isBurden ? -1 : 1);
        piece.worthInPool = rules.pieces[type].hasDrops ? piece.worth * 9 / 10 : 0;
        piece.mobility = std::move(mobility[type]);
    }
    std::int64_t force = 0;
    for (const Cell cell : rules.board.cellIds()) {
        if (const Piece &piece = rules.setup.at(cell); piece.owner == player)
            force += pieces[piece.type].worth;
    }
    analysis.forceAtStart =
        static_cast<Score>(std::clamp<std::int64_t>(force, analysis.forceAtStart, decisiveScore));
}

bool predictsWinners(const RulesAnalysis &analysis, const Playouts &playouts)
{
    constexpr std::size_t fewestToJudgeBy = 16;
    constexpr double leastAccuracy = 0.55;
    Evaluator evaluator(analysis);
    double right = 0;
    for (const Playouts::Ending &ending : playouts.endings) {
        const Score score = evaluator.evaluate(ending.shortlyBefore, ending.winner);
        right += score == 0 ? 0.5 : score > 0;
    }
    const std::size_t games = playouts.endings.size();
    return games < fewestToJudgeBy || right > leastAccuracy * static_cast<double>(games);
}

Method methodFor(const RulesAnalysis &analysis)
{
    const Rules &rules = *analysis.rules;
    const bool hasDice =
        std::any_of(rules.turns.begin() + rules.repeatFrom, rules.turns.end(),
                    [&](const Turn &turn) { return rules.players[turn.chooser].isRandom; });
    if (analysis.contestants.size() == 1 && !hasDice)
        return Method::BestFirst;
    const bool isDuel = analysis.contestants.size() == 2 && !hasDice;
    return isDuel && analysis.isPredictive ? Method::AlphaBeta : Method::Mcts;
}

bool purchasesKeepTurn(const Code &code)
{
    return std::ranges::any_of(code.blocks, [&](const Block &block) {
        return block.role == Block::Role::Purchase &&
               std::any_of(code.statements.begin() + block.entry,
                           code.statements.begin() + block.end,
                           [](const Statement &s) { return s.op == Statement::Op::KeepTurn; });
    });
}

} // namespace

RulesAnalysis analyseRules(std::shared_ptr<const Rules> sharedRules,
                           const std::atomic<bool> *cancelled)
{
    const Rules &rules = *sharedRules;
    std::vector<std::vector<Mobility>> mobility = sampleMobility(rules, cancelled);
    Worths worths = worthsOf(rules, mobility);
    const Playouts playouts = runPlayouts(rules, cancelled);

    RulesAnalysis analysis{.rules = std::move(sharedRules),
                           .contestants = contestantsOf(rules),
                           .worths = std::move(worths),
                           .points = pointsOf(rules.board),
                           .hasShoppingTurns = purchasesKeepTurn(*rules.code)};
    for (const Player player : rules.playerIds()) {
        analysePieces(analysis, player, std::move(mobility[player]));
        analysePlacements(analysis, player, playouts);
    }
    analysis.isPredictive = analysis.worths.isHinted || predictsWinners(analysis, playouts);
    analysis.method = methodFor(analysis);
    return analysis;
}

} // namespace karakuri::zrf
