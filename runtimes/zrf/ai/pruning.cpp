#include "runtimes/zrf/ai/alpha_beta.h"

/// The part of the alpha-beta search that decides what need not be searched, or not in full.
namespace karakuri::zrf {

namespace {

// How far the score is thought able to change: in each ply that is left, by one quiet move, and by
// a capture beyond what it takes.
constexpr Score marginPerPly = 85;
constexpr Score quietMargin = 55;
constexpr Score captureMargin = pawnScore;
/// A side whose best move so far loses this much is in trouble.
constexpr Score troubleMargin = pawnScore;
constexpr int deepestPruning = 5;

/// Reductions are worked out in these fractions of a ply.
constexpr int partsOfPly = 1024;

/// In 32nds, by depth or by a move's place: their product is the usual reduction.
const std::array<int, 64> logarithms = [] {
    std::array<int, 64> table{};
    for (std::size_t index = 1; index < table.size(); ++index)
        table[index] = static_cast<int>(std::lround(32 * std::log(static_cast<double>(index))));
    return table;
}();

bool turnsAlternate(const Rules &rules)
{
    return rules.turns.size() - rules.repeatFrom == 2 &&
           rules.turns.back().chooser != rules.turns[rules.repeatFrom].chooser;
}

} // namespace

SearchStyle::SearchStyle(const RulesAnalysis &analysis, Player player)
{
    const Rules &rules = *analysis.rules;
    const Code &code = *rules.code;
    const Aims &aims = analysis.aims[player];
    hasChecks = std::any_of(code.royalty.begin(), code.royalty.end(),
                            [](const Royalty &royalty) { return !royalty.types.empty(); });
    defersLegality = hasChecks && rules.options.passTurn == Passing::Never &&
                     !rules.options.passPartial && !rules.hidesPieces && !code.turnStart &&
                     !code.turnEnd;
    hasForcedMoves = !code.priorities.empty();
    drawsByRepeating = rules.options.repetitionDraws && !aims.mindsRepetition;
    quiesces = analysis.isQuiescent();
    isTactical = (aims.hasRoyalty || analysis.isWonByHunting) && analysis.raysSeeCaptures &&
                 !hasForcedMoves && !analysis.hasDice;
    triesNullMoves = isTactical && aims.hasRoyalty && turnsAlternate(rules);
    shops = analysis.hasShoppingTurns;
}

/// Reverse futility and null-move pruning: a side that is far ahead, or still ahead after giving
/// up its turn, needs no closer look.
std::optional<Score> AlphaBeta::prune(Node &node)
{
    const Score beta = node.window.beta;
    if (!m_style.isTactical || !node.window.isNarrow() || node.isInCheck || node.estimate < beta ||
        isDecisive(beta) || m_engine.position().turnState().isInChain())
        return std::nullopt;
    if (node.depth <= deepestPruning + 1 &&
        node.estimate - marginPerPly * node.depth + (node.isImproving ? marginPerPly / 2 : 0) >=
            beta)
        return node.estimate;
    // With only pawns, zugzwang is common: passing would be better than any move.
    if (!m_style.triesNullMoves || node.depth < 2 || m_arrivals[m_ply].isNullMove ||
        sideToMove() > 1)
        return std::nullopt;
    const int officers = m_attacks->officersOf(sideToMove());
    if (officers == 0 || !enter(Move::pass(m_engine.turn().mover), 0))
        return std::nullopt;
    m_arrivals[m_ply].isNullMove = true;
    const int reduction =
        2 + node.depth / 3 + std::min((node.estimate - beta) / (2 * pawnScore), 2);
    const Score score = descend(node.depth - reduction, node.window);
    leave();
    if (score < beta)
        return std::nullopt;
    if (officers > 1 || node.depth <= reduction)
        return isDecisive(score) ? beta : score;
    // With one officer it is still possible, so a shallower search of the real moves has to agree.
    node.depth -= reduction;
    return std::nullopt;
}

/// Near the leaves, once there is a move that does not lose: late and futile moves, and rash ones.
bool AlphaBeta::skips(const RankedMove &ranked, const Node &node) const
{
    if (ranked.isRash && isShopping(*ranked.move))
        return node.best > -decisiveScore && node.best > node.estimate - troubleMargin;
    if (!m_style.isTactical || node.isInCheck || node.best <= -decisiveScore ||
        node.depth > deepestPruning || (!node.window.isNarrow() && node.depth > 1))
        return false;
    if (ranked.gain > 0)
        return ranked.isRash && node.depth <= 1;
    const int depth = std::max(node.depth, 1);
    const int late = (4 + depth * depth) * (node.isImproving ? 3 : 2) / 2;
    return static_cast<int>(node.tried) >= late || (ranked.isRash && depth <= 2) ||
           node.estimate + quietMargin + marginPerPly * depth <= node.window.alpha;
}

/// Spares the listing of moves, which costs more than all else.
bool AlphaBeta::mayGainByCapture(const Node &node) const
{
    if (!m_style.quiesces || (node.estimate >= node.window.beta && !m_style.hasForcedMoves))
        return false;
    if (!m_attacks || sideToMove() > 1 || m_attacks->mayPromote(sideToMove()))
        return true;
    for (const AttackMap::Attack &attack : m_attacks->attacksBy(sideToMove())) {
        const KindAnalysis &victim = m_analysis.of(m_attacks->at(attack.to));
        const RankedMove capture{.gain = victim.worth, .isRash = attack.gain < -pawnScore / 2};
        if (victim.isRoyal || !m_style.triesNullMoves || !skipsCapture(capture, node))
            return true;
    }
    return false;
}

/// Delta pruning is for royalty's games only: in others, a cheap piece may be the last.
bool AlphaBeta::skipsCapture(const RankedMove &ranked, const Node &node) const
{
    if (m_style.hasForcedMoves)
        return false;
    return ranked.isRash ||
           (m_style.triesNullMoves &&
            node.estimate + ranked.gain * 5 / 4 + captureMargin <= node.window.alpha);
}

int AlphaBeta::reductionOf(const RankedMove &ranked, const Node &node) const
{
    const bool isSound = ranked.gain > 0 && !ranked.isRash && !isShopping(*ranked.move);
    if (node.depth < 3 || node.tried < 2 || isSound || node.isInCheck)
        return 0;
    int reduction = partsOfPly * 2 / 3 + logarithms[std::min(node.depth, 63)] *
                                             logarithms[std::min<std::size_t>(node.tried + 1, 63)] *
                                             45 / 100;
    reduction -= node.window.isNarrow() ? 0 : partsOfPly;
    reduction += node.isImproving ? 0 : partsOfPly * 2 / 5;
    if (ranked.gain == 0)
        reduction -= std::min(ranked.rank, 2 * MoveOrder::mostHistory) * partsOfPly /
                     (2 * MoveOrder::mostHistory);
    return std::clamp(reduction / partsOfPly, 0, node.depth - 2);
}

} // namespace karakuri::zrf
