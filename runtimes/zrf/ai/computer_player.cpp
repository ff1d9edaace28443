#include "runtimes/zrf/ai/computer_player.h"

#include "runtimes/zrf/ai/number_text.h"
#include "runtimes/zrf/ai/search.h"
#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/game/fast_engine.h"
#include "runtimes/zrf/game/notation.h"

#include <algorithm>

namespace karakuri::zrf {

using namespace std::chrono_literals;

namespace {

void searchByMethod(Search &search)
{
    switch (search.analysis().method) {
    case Method::AlphaBeta: return searchAlphaBeta(search);
    case Method::Mcts: return searchMcts(search);
    case Method::BestFirst: return searchBestFirst(search);
    }
}

bool mayKeepTurn(const Move &move)
{
    return move.keepsTurn || move.isPartial;
}

} // namespace

std::string_view nameOf(Strategy strategy)
{
    constexpr std::array names{"ai", "greedy", "random"};
    return names[static_cast<std::size_t>(strategy)];
}

std::optional<Strategy> strategyNamed(std::string_view name)
{
    for (const Strategy strategy : allStrategies) {
        if (nameOf(strategy) == name)
            return strategy;
    }
    return std::nullopt;
}

std::vector<Level> levels()
{
    return {
        {Message::tr("Beginner"), {.nodes = 200, .time = 300ms, .depth = 1, .noise = 300}},
        {Message::tr("Casual"), {.nodes = 1'500, .time = 500ms, .depth = 2, .noise = 90}},
        {Message::tr("Club player"), {.nodes = 15'000, .time = 700ms, .depth = 4, .noise = 25}},
        {Message::tr("Strong"), {.time = 1s}},
        {Message::tr("Full strength"), {.time = 5s, .noise = 1}},
    };
}

SearchResult think(Strategy strategy, const RulesAnalysis &analysis, const Situation &situation,
                   const Budget &budget, std::uint64_t seed, const SearchControl &control)
{
    Search search(analysis, situation, budget, seed, control);
    try {
        if (strategy == Strategy::Greedy)
            chooseGreedily(search);
        else if (strategy == Strategy::Ai)
            searchByMethod(search);
    } catch (const OutOfBudget &) {
        // The best move so far stands.
    } catch (const Fault &) {
        // Likewise. The game reports the fault if it ever goes that way.
    }
    return search.best();
}

Searcher::Searcher(Strategy strategy, std::shared_ptr<const RulesAnalysis> analysis)
    : m_strategy(strategy), m_analysis(std::move(analysis))
{}

SearchResult Searcher::think(const Situation &situation, const Budget &budget, std::uint64_t seed,
                             const SearchControl &control)
{
    if (!budget.turnTime)
        return zrf::think(m_strategy, *m_analysis, situation, budget, seed, control);

    Budget forAction = budget;
    const auto share =
        std::chrono::ceil<std::chrono::milliseconds>(shareOf(*budget.turnTime, situation));
    forAction.time = std::min(share, budget.time.value_or(share));
    const std::chrono::nanoseconds start = budget.now();
    SearchResult result = zrf::think(m_strategy, *m_analysis, situation, forAction, seed, control);
    m_timeLeft -= budget.now() - start;
    m_mayGoOn = mayKeepTurn(situation.moves[result.choice]);
    return result;
}

/// How many actions the turn will have is not known until its last, so recent turns are the guide.
Searcher::Milliseconds Searcher::shareOf(Milliseconds turnTime, const Situation &situation)
{
    const bool isMidTurn =
        situation.actionsThisTurn > 0 || situation.position.turnState().isInChain();
    if (!isMidTurn || !m_mayGoOn) {
        if (m_searches > 0)
            m_usualSearches += (m_searches - m_usualSearches) / 4;
        m_searches = 0;
        m_timeLeft = turnTime + std::clamp(m_timeLeft, -turnTime / 2, turnTime);
    }
    ++m_searches;
    const double searches = std::max(m_usualSearches, 2.0);
    const bool isLast = std::ranges::none_of(situation.moves, mayKeepTurn);
    // The move that ends a long turn matters most, and must not be starved.
    return std::max(isLast ? m_timeLeft : m_timeLeft / searches, turnTime / (4 * searches));
}

bool acceptsDraw(const RulesAnalysis &analysis, const Situation &situation)
{
    const Position position = determinise(*analysis.rules, situation, 0);
    return Evaluator(analysis).evaluate(position, situation.player) < -pawnScore;
}

Message describeScore(const RulesAnalysis &analysis, const SearchResult &result)
{
    if (result.chance)
        return Message::verbatim(percent(*result.chance));
    const int moves = winScore - std::abs(result.score);
    if (isDecisive(result.score) && result.isCertain)
        return (result.score > 0 ? Message::tr("wins in %1") : Message::tr("loses in %1"))
            .arg(moves);
    if (isDecisive(result.score))
        return result.score > 0 ? Message::tr("probably wins") : Message::tr("probably loses");
    if (result.isCertain)
        return Message::tr("draws");
    const double units = static_cast<double>(result.score) / analysis.worths.unit;
    return Message::verbatim((units < 0 ? "" : "+") + decimal(units, 2));
}

std::vector<std::string> writeLine(const Rules &rules, const Situation &situation,
                                   const SearchResult &result, std::uint64_t seed)
{
    std::vector<std::string> notations;
    try {
        FastEngine engine(rules, determinise(rules, situation, seed));
        for (const Move &move : result.line) {
            notations.push_back(writeMove(rules, engine.position(), move));
            engine.make(move);
        }
    } catch (const Fault &) {
        // The line ends where the rules fail.
    }
    return notations;
}

} // namespace karakuri::zrf
