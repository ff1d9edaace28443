#include "runtimes/zrf/ai/alpha_beta.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

constexpr int mostPlies = 120;
constexpr int deepestQuiescence = -8;
/// How far one quiet move is thought able to change the score.
constexpr Score futilityMargin = 120;

std::size_t tableSizeFor(const Budget &budget)
{
    constexpr std::uint64_t nodesPerMillisecond = 200;
    const std::uint64_t inTime =
        budget.time ? budget.time->count() * nodesPerMillisecond : UINT64_MAX;
    return std::clamp<std::uint64_t>(std::min(inTime, budget.nodes.value_or(UINT64_MAX)), 1 << 8,
                                     1 << 20);
}

} // namespace

AlphaBeta::AlphaBeta(Search &search)
    : m_search(search), m_engine(search.engine()), m_table(tableSizeFor(search.budget())),
      m_order(search.analysis(), mostPlies), m_stack(mostPlies + 2)
{
    const Aims &aims = search.analysis().aims[search.player()];
    const Rules &rules = search.rules();
    const Options &options = rules.options;
    m_defersLegality =
        options.passTurn == Passing::Never && !options.passPartial && !rules.hidesPieces;
    m_hasForcedMoves = !rules.code->priorities.empty();
    m_drawsByRepeating = options.repetitionDraws && !aims.mindsRepetition;
    m_isTactical = aims.hasRoyalty && !m_hasForcedMoves;
    if (rules.code->turnStart || rules.code->turnEnd)
        measureDrift();
}

void AlphaBeta::measureDrift()
{
    std::vector<Engine::Undo> undos;
    while (undos.size() < m_driftPerTurn.size() && !m_engine.outcome()) {
        const bool wasOwnTurn = isOwnTurn();
        const Score before = m_search.staticScore();
        undos.push_back(m_engine.make(Move::pass(m_engine.turn().mover)));
        m_driftPerTurn[wasOwnTurn] = m_search.staticScore() - before;
    }
    m_engine.unmake(undos.front());
}

Score AlphaBeta::scoreMove(const Move &move, int depth, Window window)
{
    const bool wasOwnTurn = isOwnTurn();
    const Engine::Undo undo = m_search.make(move);
    const bool hasTurnEnded = m_engine.turnHashes().size() > undo.turns;
    const Score drift = hasTurnEnded ? m_driftPerTurn[wasOwnTurn] : 0;
    m_drift += drift;
    m_stack[++m_ply].line.clear();

    Score score = 0;
    if (const std::optional<Outcome> &outcome = m_engine.outcome()) {
        score = m_search.scoreOf(*outcome, m_ply) * (wasOwnTurn ? 1 : -1);
    } else if (!hasTurnEnded || !isRepetition()) {
        const bool isFree = m_engine.position().turnState().isInChain() || isShopping(move);
        const int left = isFree ? depth : depth - 1;
        score = isOwnTurn() == wasOwnTurn ? scorePosition(left, window)
                                          : -scorePosition(left, window.flipped());
    }
    --m_ply;
    m_drift -= drift;
    m_engine.unmake(undo);
    return score;
}

Score AlphaBeta::scorePosition(int depth, Window window)
{
    const bool mayPrune = !std::exchange(m_isAfterNullMove, false);
    if (m_ply >= mostPlies - 1)
        return estimate();
    Node node{depth, window, depth >= -1 && isInCheck()};
    // A check is answered in full, and at no cost in depth unless checks have gone on for long.
    if (node.isInCheck && m_ply < 2 * depth + 12)
        node.depth = std::max(depth + 1, 1);
    if (node.depth <= 0 && !m_engine.position().turnState().isInChain())
        return quiesce(depth, window);

    const std::uint64_t hash = m_engine.position().hash();
    const TranspositionTable::Entry known = m_table.find(hash, m_ply);
    if (window.isNarrow() && known.depth >= std::max(node.depth, 1) &&
        known.cutsOff(window.alpha, window.beta)) {
        m_hasEstimated |= known.score != 0 && !isDecisive(known.score);
        return known.score;
    }
    if (m_isTactical && !node.isInCheck && window.isNarrow()) {
        node.estimate = estimate();
        if (const std::optional<Score> score = mayPrune ? prune(node) : std::nullopt)
            return *score;
    }

    listMoves();
    PlyState &state = m_stack[m_ply];
    m_order.rank(m_engine.position(), state.moves, known.best, m_ply, state.ranked);
    tryMoves(node);
    if (node.tried == 0)
        return scoreWithoutMoves();

    using enum TranspositionTable::Bound;
    const auto bound =
        node.best <= window.alpha ? AtMost : (node.best >= window.beta ? AtLeast : Exact);
    m_table.store({hash, node.best, bound == AtMost ? known.best : node.bestKey,
                   static_cast<std::int8_t>(node.depth), bound},
                  m_ply);
    return node.best;
}

/// Reverse futility and null-move pruning: a side that is far ahead, or still ahead after giving
/// up its turn, needs no closer look.
std::optional<Score> AlphaBeta::prune(const Node &node)
{
    const Score beta = node.window.beta;
    if (node.estimate < beta || isDecisive(beta) || m_engine.position().turnState().isInChain())
        return std::nullopt;
    if (node.depth <= 3 && node.estimate - futilityMargin * node.depth >= beta)
        return node.estimate;
    // With only pawns, zugzwang is common: passing would be better than any move.
    if (node.depth < 2 || !m_search.evaluator().hadNonPawns(m_engine.turn().mover))
        return std::nullopt;
    m_isAfterNullMove = true;
    const Score score =
        scoreMove(Move::pass(m_engine.turn().mover), node.depth - 2 - node.depth / 4, node.window);
    m_isAfterNullMove = false;
    return score >= beta ? std::optional(beta) : std::nullopt;
}

void AlphaBeta::tryMoves(Node &node)
{
    PlyState &state = m_stack[m_ply];
    const bool mayPrune =
        m_isTactical && !node.isInCheck && node.window.isNarrow() && node.depth <= 2;
    const bool isFutile =
        mayPrune && node.estimate + futilityMargin * node.depth <= node.window.alpha;
    for (const RankedMove &ranked : state.ranked) {
        const bool isLate = mayPrune && node.tried > 8 * node.depth;
        if ((isFutile || isLate) && ranked.gain == 0 && node.best > -decisiveScore)
            continue;
        if (isIllegal(*ranked.move))
            continue;
        const Score score = scoreChild(ranked, node);
        if (node.tried++ > 0 && score <= node.best)
            continue;
        node.best = score;
        node.bestKey = ranked.key;
        if (score >= node.window.beta)
            return m_order.reward(ranked, node.depth, m_ply);
        if (score > node.window.alpha) {
            node.window.alpha = score;
            state.line = {*ranked.move};
            state.line.insert(state.line.end(), replies().begin(), replies().end());
        }
    }
}

/// Principal variation search with late move reductions: the first move is expected to be best,
/// the others need only be shown worse, and for a late quiet one a shallower search will do.
Score AlphaBeta::scoreChild(const RankedMove &ranked, const Node &node)
{
    const Move &move = *ranked.move;
    const Window window = node.window;
    if (node.tried == 0)
        return scoreMove(move, node.depth, window);
    if (node.depth >= 3 && node.tried >= 4 && ranked.gain == 0 && !node.isInCheck) {
        const int reduction = node.tried >= 12 && node.depth >= 4 ? 2 : 1;
        const Score score = scoreMove(move, node.depth - reduction, window.narrowed());
        if (score <= window.alpha)
            return score;
    }
    const Score score = scoreMove(move, node.depth, window.narrowed());
    return score > window.alpha && score < window.beta ? scoreMove(move, node.depth, window)
                                                       : score;
}

/// Plays out the captures, so that no position is judged in the middle of an exchange.
Score AlphaBeta::quiesce(int depth, Window window)
{
    const Score standing = estimate();
    if (depth <= deepestQuiescence || (standing >= window.beta && !m_hasForcedMoves))
        return standing;
    listMoves();
    PlyState &state = m_stack[m_ply];
    if (state.moves.isEmpty())
        return scoreWithoutMoves();
    m_order.rankGains(m_engine.position(), state.moves, state.ranked);

    const bool mustTake = m_hasForcedMoves && state.ranked.size() == state.moves.size();
    Score best = mustTake ? -winScore : standing;
    for (const RankedMove &ranked : state.ranked) {
        if (best >= window.beta)
            break;
        window.alpha = std::max(window.alpha, best);
        if (m_isTactical &&
            (standing + ranked.gain + futilityMargin <= window.alpha || losesExchange(ranked)))
            continue;
        if (!isIllegal(*ranked.move))
            best = std::max(best, scoreMove(*ranked.move, depth, window));
    }
    return best == -winScore ? standing : best;
}

bool AlphaBeta::losesExchange(const RankedMove &ranked)
{
    const Move &move = *ranked.move;
    if (m_order.stakeOf(move) <= ranked.gain + pawnScore / 2)
        return false;
    const Engine::Undo undo = m_engine.make(move);
    const Turn &reply = m_engine.turn();
    const bool isDefended =
        !m_engine.outcome() && reply.mover != move.player &&
        m_engine.interpreter().findAttacker(reply.mover, move.to, reply.moveType) != noCell;
    m_engine.unmake(undo);
    return isDefended;
}

Score AlphaBeta::estimate()
{
    m_hasEstimated = true;
    return forSideToMove(static_cast<Score>(std::clamp<std::int64_t>(
        m_search.evaluate() - m_drift, 1 - decisiveScore, decisiveScore - 1)));
}

/// With the shop shut, a side that has no moves may yet have purchases.
Score AlphaBeta::scoreWithoutMoves()
{
    if (m_search.analysis().hasShoppingTurns)
        return estimate();
    return forSideToMove(m_search.scoreOf(m_engine.outcomeWithoutMoves(), m_ply));
}

bool AlphaBeta::isInCheck()
{
    return !m_engine.threatsTo(m_engine.turn().chooser).empty();
}

/// One repetition counts as a draw, since the same moves can be played again.
bool AlphaBeta::isRepetition() const
{
    const std::vector<std::uint64_t> &hashes = m_engine.turnHashes();
    return m_drawsByRepeating &&
           std::find(hashes.rbegin() + 1, hashes.rend(), hashes.back()) != hashes.rend();
}

void AlphaBeta::listMoves()
{
    m_search.listMoves(m_stack[m_ply].moves,
                       m_defersLegality ? Engine::Stage::Maximal : Engine::Stage::Legal);
}

} // namespace karakuri::zrf
