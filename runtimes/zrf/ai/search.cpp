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
    const bool mustEnd = situation.actionsThisTurn >= mostActionsInTurn &&
                         !std::ranges::all_of(moves, &Move::keepsTurn);
    std::vector<std::size_t> choices;
    for (std::size_t choice = 0; choice < moves.size(); ++choice) {
        if (!mustEnd || !moves[choice].keepsTurn)
            choices.push_back(choice);
    }
    return choices;
}

} // namespace

void sortByScore(std::vector<ScoredChoice> &candidates)
{
    std::ranges::stable_sort(candidates, std::greater(), &ScoredChoice::score);
}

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
    const bool isCancelled = m_control.cancelled && m_control.cancelled->load();
    const bool isDue = m_nodes % nodesBetweenClockReadings == 0 || m_nodes == m_budget.nodes;
    if (isCancelled || (isDue && shareSpent() >= 1))
        throw OutOfBudget{};
    ++m_nodes;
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
    return outcome.favours(player()) ? winScore - ply : ply - winScore;
}

std::vector<ScoredChoice> Search::rankChoices()
{
    std::vector<ScoredChoice> candidates;
    for (const std::size_t choice : m_choices) {
        const Engine::Undo undo = m_engine.make(move(choice));
        const std::optional<Outcome> &outcome = m_engine.outcome();
        candidates.push_back({choice, outcome ? scoreOf(*outcome, 1) : staticScore()});
        m_engine.unmake(undo);
    }
    sortByScore(candidates);
    return candidates;
}

void Search::setBest(SearchResult result)
{
    m_best = std::move(result);
    // What holds for the determinised position may not hold for the true one.
    m_best.isCertain &= !rules().hidesPieces;
    if (m_control.report)
        m_control.report(best());
}

void Search::adopt(const ScoredChoice &candidate, int depth)
{
    const auto [choice, score] = candidate;
    setBest({.choice = choice, .depth = depth, .score = score, .line = {move(choice)}});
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
    const auto urgency = [&](const ScoredChoice &candidate) {
        if (candidate.score >= decisiveScore)
            return 2;
        if (!search.move(candidate.choice).keepsTurn)
            return 0;
        return candidate.score > now ? 1 : -1;
    };
    const std::vector<ScoredChoice> candidates = search.rankChoices();
    search.adopt(*std::ranges::max_element(candidates, {}, urgency), 1);
}

} // namespace karakuri::zrf
