#include "runtimes/zrf/ai/search.h"

namespace karakuri::zrf {

namespace {

constexpr std::uint64_t longestStride = 64;

std::vector<std::size_t> openChoices(const Situation &situation)
{
    const std::vector<Move> &moves = situation.moves;
    const bool mustEnd = situation.actionsThisTurn >= mostActionsInTurn &&
                         !std::all_of(moves.begin(), moves.end(), std::mem_fn(&Move::keepsTurn));
    std::vector<std::size_t> choices;
    for (std::size_t choice = 0; choice < moves.size(); ++choice) {
        if (!mustEnd || !moves[choice].keepsTurn)
            choices.push_back(choice);
    }
    return choices;
}

} // namespace

Search::Search(Decision &decision, Worker &worker, unsigned thread)
    : m_decision(decision), m_worker(worker), m_thread(thread), m_random(decision.seed + thread),
      m_choices(openChoices(decision.situation)), m_lastReading(decision.start)
{
    m_random.shuffle(m_choices);
    m_best.choice = m_choices.front();
    m_best.line = {move(m_best.choice)};
    guess(0);
}

void Search::guess(unsigned number)
{
    m_engine.emplace(rules(), determinise(rules(), situation(), m_decision.seed + number),
                     Allowance{.cancelled = m_decision.control.cancelled}, situation().turnHashes);
    measureUrgency();
}

/// Where every piece has to be taken, more material is of no use to a side that is far ahead. It
/// should pay whatever the enemy's last pieces cost. How far ahead it is gets settled at the root,
/// or the search would find ways to be a little less so.
void Search::measureUrgency()
{
    if (!analysis().isWonByHunting || !analysis().hasRays)
        return;
    constexpr Score mereEdge = pawnScore / 3;
    const auto lead = static_cast<float>(staticScore() - mereEdge);
    const AttackMap &attacks = *m_worker.evaluator.attacks();
    const auto enemy = static_cast<float>(attacks.forceOf(1 - attacks.sideOf(player())));
    m_urgency = std::clamp(lead / (enemy + pawnScore / 2.0F) - 0.15F, 0.0F, 1.0F);
    // A lead that rests on one or two earners should first be made safe.
    if (const TypeId earner = analysis().worths.earner; earner != noType) {
        const std::uint32_t earners = m_worker.evaluator.countOf({earner, player()});
        m_urgency *= earners == 1 || earners == 2 ? 0.15F : 1;
    }
    m_resistance = enemyResistance();
    m_worker.shopper.setUrgency(m_urgency);
}

Score Search::enemyResistance() const
{
    const AttackMap &attacks = *m_worker.evaluator.attacks();
    return attacks.resistanceOf(1 - attacks.sideOf(player()));
}

double Search::shareSpent() const
{
    if (isHelper())
        return 0;
    double share = 0;
    if (budget().nodes) {
        share = static_cast<double>(m_nodes + m_decision.helpersNodes) /
                static_cast<double>(std::max<std::uint64_t>(*budget().nodes, 1));
    }
    if (budget().time) {
        const std::chrono::duration<double, std::milli> spent = m_lastReading - m_decision.start;
        share = std::max(share, spent.count() /
                                    std::max(static_cast<double>(budget().time->count()), 1.0));
    }
    return share;
}

void Search::allowShare(double share)
{
    m_share = share;
    m_nextCheck = m_nodes;
}

/// Nodes differ a thousandfold from game to game, so the stride follows the clock.
void Search::checkBudget()
{
    using namespace std::chrono_literals;
    if (isHelper()) {
        m_decision.helpersNodes += std::exchange(m_nodes, 0);
        m_stride = longestStride / 8;
    } else if (budget().time) {
        const std::chrono::nanoseconds now = budget().now();
        const bool isQuick = now - std::exchange(m_lastReading, now) < 100us;
        m_stride =
            std::clamp<std::uint64_t>(isQuick ? 2 * m_stride : m_stride / 2, 1, longestStride);
    } else {
        m_stride = longestStride / 4;
    }
    m_nextCheck = m_nodes + m_stride;
    if (budget().nodes && !isHelper())
        m_nextCheck = std::min(m_nextCheck, *budget().nodes);
    const std::atomic<bool> *cancelled = m_decision.control.cancelled;
    if ((cancelled && cancelled->load()) || m_decision.isOver || shareSpent() >= m_share)
        throw OutOfBudget{};
}

void Search::listMoves(MoveList &moves, Engine::Stage stage)
{
    m_engine->interpreter().renewAllowance();
    m_engine->listMoves(moves, stage);
}

Score Search::evaluate()
{
    const auto span = static_cast<std::uint32_t>(2 * budget().noise + 1);
    const std::uint64_t hash = hashCombine(m_decision.seed, m_engine->position().hash());
    const Score score =
        staticScore() + static_cast<Score>((hash >> 32) * span >> 32) - budget().noise;
    return m_urgency > 0
               ? score + static_cast<Score>(m_urgency *
                                            static_cast<float>(m_resistance - enemyResistance()))
               : score;
}

Score Search::scoreOf(const Outcome &outcome, int ply) const
{
    if (outcome.isDraw())
        return 0;
    return outcome.favours(player()) ? winScore - ply : ply - winScore;
}

std::vector<ScoredChoice> Search::rankChoices(bool withShopping)
{
    std::vector<ScoredChoice> candidates;
    for (const std::size_t choice : m_choices) {
        if (!withShopping && isShopping(move(choice)))
            continue;
        const Engine::Undo undo = m_engine->make(move(choice));
        const std::optional<Outcome> &outcome = m_engine->outcome();
        candidates.push_back({choice, outcome ? scoreOf(*outcome, 1) : staticScore()});
        m_engine->unmake(undo);
    }
    std::stable_sort(
        candidates.begin(), candidates.end(),
        [](const ScoredChoice &a, const ScoredChoice &b) { return a.score > b.score; });
    return candidates;
}

void Search::setBest(SearchResult result)
{
    m_best = std::move(result);
    // What holds for the determinised position may not hold for the true one.
    m_best.isCertain &= !rules().hidesPieces;
    if (m_decision.control.report && !isHelper()) {
        m_decision.control.report(best());
        m_nextCheck = m_nodes;
    }
}

void Search::adopt(const ScoredChoice &candidate, int depth)
{
    const auto [choice, score] = candidate;
    setBest({.choice = choice, .depth = depth, .score = score, .line = {move(choice)}});
}

SearchResult Search::best() const
{
    SearchResult result = m_best;
    result.nodes = m_nodes + m_decision.helpersNodes;
    return result;
}

/// An action that keeps the turn costs nothing else, so any that improves the position comes first.
void chooseGreedily(Search &search)
{
    const Score now = search.staticScore();
    const auto urgency = [&](const ScoredChoice &candidate) {
        if (candidate.score >= decisiveScore)
            return 2;
        if (!search.move(candidate.choice).keepsTurn)
            return 0;
        return candidate.score > now ? 1 : -1;
    };
    const std::vector<ScoredChoice> candidates = search.rankChoices(true);
    const auto isLessUrgent = [&](const ScoredChoice &a, const ScoredChoice &b) {
        return urgency(a) < urgency(b);
    };
    search.adopt(*std::max_element(candidates.begin(), candidates.end(), isLessUrgent), 1);
}

} // namespace karakuri::zrf
