#include "runtimes/zrf/ai/computer_player.h"

#include "runtimes/zrf/ai/figures.h"
#include "runtimes/zrf/ai/search.h"
#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/game/fast_engine.h"
#include "runtimes/zrf/game/notation.h"

namespace karakuri::zrf {

using namespace std::chrono_literals;

namespace {

/// A new depth that starts later than this seldom gets past its first move.
constexpr double shareForDeepening = 0.75;

void searchByMethod(Search &search)
{
    switch (search.appraisal().method) {
    case Method::AlphaBeta: return deepen(search, shareForDeepening);
    case Method::TreeSampling: return sampleTree(search);
    case Method::PuzzleSolving: return solvePuzzle(search);
    }
}

} // namespace

std::string_view nameOf(Strategy strategy)
{
    switch (strategy) {
    case Strategy::Ai: return "ai";
    case Strategy::Greedy: return "greedy";
    case Strategy::Random: return "random";
    }
    return {};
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
        {Message::tr("Beginner"), {.nodes = 200, .time = 300ms, .depth = 1, .whim = 300}},
        {Message::tr("Casual"), {.nodes = 1'500, .time = 500ms, .depth = 2, .whim = 90}},
        {Message::tr("Club player"), {.nodes = 15'000, .time = 700ms, .depth = 4, .whim = 25}},
        {Message::tr("Strong"), {.time = 1s}},
        {Message::tr("Full strength"), {.time = 5s, .whim = 1}},
    };
}

Thought think(Strategy strategy, const Appraisal &appraisal, const Situation &situation,
              const Budget &budget, std::uint64_t seed, const Supervision &supervision)
{
    Search search(appraisal, situation, budget, seed, supervision);
    try {
        if (strategy == Strategy::Greedy)
            chooseGreedily(search);
        else if (strategy == Strategy::Ai)
            searchByMethod(search);
    } catch (const OutOfBudget &) {
        // The conclusion so far stands.
    } catch (const Fault &) {
        // Likewise. The game reports the fault if it ever goes that way.
    }
    return search.conclusion();
}

bool acceptsDraw(const Appraisal &appraisal, const Situation &situation)
{
    const Position position = imagine(*appraisal.rules, situation, 0);
    return Evaluator(appraisal).evaluate(position, situation.player) < -pawnScore;
}

Message describeScore(const Appraisal &appraisal, const Thought &thought)
{
    if (thought.chance)
        return Message::verbatim(percent(*thought.chance));
    const int moves = winScore - std::abs(thought.score);
    if (isDecisive(thought.score) && thought.isCertain)
        return (thought.score > 0 ? Message::tr("wins in %1") : Message::tr("loses in %1"))
            .arg(moves);
    if (isDecisive(thought.score))
        return thought.score > 0 ? Message::tr("probably wins") : Message::tr("probably loses");
    if (thought.isCertain)
        return Message::tr("draws");
    return Message::verbatim(signedDecimal(static_cast<double>(thought.score) / appraisal.unit, 2));
}

std::vector<std::string> writeLine(const Rules &rules, const Situation &situation,
                                   const Thought &thought, std::uint64_t seed)
{
    std::vector<std::string> notations;
    try {
        FastEngine engine(rules, imagine(rules, situation, seed));
        for (const Move &move : thought.line) {
            notations.push_back(writeMove(rules, engine.position(), move));
            engine.make(move);
        }
    } catch (const Fault &) {
        // The line ends where the rules fail.
    }
    return notations;
}

} // namespace karakuri::zrf
