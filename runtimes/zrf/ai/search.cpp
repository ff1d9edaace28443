#include "runtimes/zrf/ai/search.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

constexpr std::size_t mostActionsInTurn = 40;
constexpr std::uint64_t nodesBetweenClockReadings = 8;

std::chrono::nanoseconds wallTime()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

std::vector<std::size_t> openChoices(const Situation &situation)
{
    const std::vector<Move> &moves = situation.moves;
    const bool mustEnd =
        situation.actionsThisTurn >= mostActionsInTurn &&
        std::any_of(moves.begin(), moves.end(), [](const Move &move) { return !move.keepsTurn; });
    std::vector<std::size_t> choices;
    for (std::size_t choice = 0; choice < moves.size(); ++choice) {
        if (!mustEnd || !moves[choice].keepsTurn)
            choices.push_back(choice);
    }
    return choices;
}

} // namespace

Search::Search(const RulesAnalysis &analysis, const Situation &situation, const Budget &budget,
               std::uint64_t seed, const SearchControl &control)
    : m_analysis(analysis), m_situation(situation), m_budget(budget), m_control(control),
      m_clock(budget.clock ? budget.clock : wallTime), m_start(m_clock()), m_seed(seed),
      m_random(seed), m_engine(rules(), determinise(rules(), situation, seed),
                               {.cancelled = control.cancelled}, situation.turnHashes),
      m_evaluator(analysis), m_choices(openChoices(situation))
{
    m_random.shuffle(m_choices);
    m_best.choice = m_choices.front();
    m_best.line = {move(m_best.choice)};
}

void Search::spendNode()
{
    const bool isCancelled = m_control.cancelled && m_control.cancelled->load();
    const bool isDue = m_nodes % nodesBetweenClockReadings == 0 || m_nodes == m_budget.nodes;
    if (isCancelled || (isDue && shareSpent() >= 1))
        throw OutOfBudget{};
    ++m_nodes;
}

double Search::shareSpent() const
{
    double share = 0;
    if (m_budget.nodes)
        share = static_cast<double>(m_nodes) /
                static_cast<double>(std::max<std::uint64_t>(*m_budget.nodes, 1));
    if (m_budget.time) {
        const std::chrono::duration<double, std::milli> spent = m_clock() - m_start;
        share = std::max(share, spent.count() /
                                    std::max(static_cast<double>(m_budget.time->count()), 1.0));
    }
    return share;
}

Engine::Undo Search::make(const Move &move)
{
    spendNode();
    return m_engine.make(move);
}

void Search::listMoves(MoveList &moves, Engine::Stage stage)
{
    m_engine.interpreter().renewAllowance();
    m_engine.listMoves(moves, stage);
}

Score Search::evaluate()
{
    const std::uint64_t hash = hashCombine(m_seed, m_engine.position().hash());
    const std::uint64_t span = 2 * static_cast<std::uint64_t>(m_budget.noise) + 1;
    return staticScore() + static_cast<Score>(hash % span) - m_budget.noise;
}

Score Search::scoreOf(const Outcome &outcome, int ply) const
{
    if (outcome.isDraw())
        return 0;
    const bool isGood =
        outcome.winner == noPlayer ? outcome.loser != player() : outcome.winner == player();
    return isGood ? winScore - ply : ply - winScore;
}

Score Search::scoreAfter(const Move &move)
{
    const Engine::Undo undo = m_engine.make(move);
    const Score score = m_engine.outcome() ? scoreOf(*m_engine.outcome(), 1) : staticScore();
    m_engine.unmake(undo);
    return score;
}

void Search::setBest(SearchResult result)
{
    m_best = std::move(result);
    // What holds for the determinised position may not hold for the true one.
    m_best.isCertain &= !rules().hidesPieces;
    if (m_control.report)
        m_control.report(best());
}

SearchResult Search::best() const
{
    SearchResult result = m_best;
    result.nodes = m_nodes;
    return result;
}

/// An action that keeps the turn costs nothing else, so any that improves the position comes first.
void chooseGreedily(Search &search)
{
    const Score now = search.staticScore();
    std::optional<std::pair<int, Score>> best;
    std::size_t bestChoice = 0;
    for (const std::size_t choice : search.choices()) {
        const Move &move = search.move(choice);
        const Score score = search.scoreAfter(move);
        int urgency = 0;
        if (score >= decisiveScore)
            urgency = 2;
        else if (move.keepsTurn)
            urgency = score > now ? 1 : -1;
        if (!best || std::pair(urgency, score) > *best) {
            best = {urgency, score};
            bestChoice = choice;
        }
    }
    search.setBest({.choice = bestChoice,
                    .depth = 1,
                    .score = best->second,
                    .line = {search.move(bestChoice)}});
}

} // namespace karakuri::zrf
