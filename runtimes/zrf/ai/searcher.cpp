#include "runtimes/zrf/ai/searcher.h"

#include "runtimes/zrf/ai/search.h"
#include "runtimes/zrf/ai/threads.h"
#include "runtimes/zrf/engine/fault.h"

namespace karakuri::zrf {

namespace {

enum class Method { AlphaBeta, Mcts, MctsWithoutEvaluation, BestFirst };

bool predictsWinners(const Evaluation &evaluation)
{
    constexpr std::size_t fewestToJudgeBy = 16;
    constexpr double leastAccuracy = 0.55;
    const RulesAnalysis &analysis = evaluation.analysis();
    const std::vector<Playouts::Ending> &endings = analysis.playouts.endings;
    if (evaluation.weights().games > 0 || analysis.worths.isHinted ||
        endings.size() < fewestToJudgeBy)
        return true;
    double right = 0;
    for (const Player player : analysis.contestants) {
        Evaluator evaluator(evaluation, player);
        for (const Playouts::Ending &ending : endings) {
            if (ending.winner != player)
                continue;
            const Score score = evaluator.evaluate(ending.shortlyBefore);
            right += score == 0 ? 0.5 : score > 0;
        }
    }
    return right > leastAccuracy * static_cast<double>(endings.size());
}

Method methodFor(const Evaluation &evaluation)
{
    const RulesAnalysis &analysis = evaluation.analysis();
    if (analysis.contestants.size() == 1 && !analysis.hasDice)
        return Method::BestFirst;
    if (!predictsWinners(evaluation))
        return Method::MctsWithoutEvaluation;
    return analysis.contestants.size() <= 2 ? Method::AlphaBeta : Method::Mcts;
}

std::size_t tableSizeFor(const Budget &budget)
{
    constexpr std::uint64_t nodesPerMillisecond = 500;
    const std::uint64_t inTime =
        budget.time ? budget.time->count() * nodesPerMillisecond * budget.threads : UINT64_MAX;
    return std::clamp<std::uint64_t>(std::min(inTime, budget.nodes.value_or(UINT64_MAX)), 1 << 10,
                                     (1 << 22) - 8);
}

/// How many turns in a row the player has, around the present one.
int turnsInRow(const Rules &rules, const Situation &situation)
{
    const auto isOwn = [&](std::size_t turn) {
        return rules.turns[turn].chooser == situation.player;
    };
    std::size_t first = situation.position.turnState().turn;
    std::size_t end = first + 1;
    while (first > 0 && isOwn(first - 1))
        --first;
    while (end < rules.turns.size() && isOwn(end))
        ++end;
    return static_cast<int>(end - first);
}

} // namespace

class Searcher::Memory {
public:
    Memory(Strategy strategy, std::shared_ptr<const Evaluation> evaluation)
        : m_strategy(strategy), m_evaluation(std::move(evaluation)),
          m_method(methodFor(*m_evaluation))
    {}

    SearchResult think(const Situation &situation, Budget budget, std::uint64_t seed,
                       const SearchControl &control)
    {
        if (m_evaluation->rules().players[situation.player].isRandom) {
            const std::size_t choice = Random(seed).below(situation.moves.size());
            return {.choice = choice, .line = {situation.moves[choice]}};
        }
        const bool isMidTurn = isNextAction(situation);
        if (!isMidTurn || !followPlan(situation)) {
            // The turn's time went into the plan, so a change of plan has to be quick.
            if (budget.turnTime) {
                const auto share = *budget.turnTime / turnsInRow(m_evaluation->rules(), situation) /
                                   (isMidTurn ? 4 : 1);
                budget.time = std::min(share, budget.time.value_or(share));
            }
            m_plan = decide(situation, budget, seed, control);
        }
        m_lastPosition = situation.position;
        m_unseen = situation.unseen.size();
        return m_plan;
    }

private:
    /// Whether the situation is what the last choice led to, in the same turn. A purchase may bring
    /// something hidden into sight, and that is a reason to think again.
    bool isNextAction(const Situation &situation) const
    {
        return !m_plan.line.empty() &&
               (situation.actionsThisTurn > 0 || situation.position.turnState().isInChain()) &&
               (m_plan.line.front().keepsTurn || m_plan.line.front().isPartial);
    }

    bool followPlan(const Situation &situation)
    {
        if (m_strategy != Strategy::Ai || m_method != Method::AlphaBeta || m_plan.line.size() < 2 ||
            situation.unseen.size() != m_unseen || situation.actionsThisTurn >= mostActionsInTurn ||
            !leadsTo(situation))
            return false;
        const auto next = std::find(situation.moves.begin(), situation.moves.end(), m_plan.line[1]);
        if (next == situation.moves.end())
            return false;
        m_plan.line.erase(m_plan.line.begin());
        m_plan.choice = next - situation.moves.begin();
        m_plan.nodes = 0;
        if (isDecisive(m_plan.score))
            m_plan.score += m_plan.score > 0 ? 1 : -1;
        return true;
    }

    /// The user may have taken moves back, or played others, since the plan was made.
    bool leadsTo(const Situation &situation) const
    {
        try {
            FastEngine engine(m_evaluation->rules(), m_lastPosition);
            engine.make(m_plan.line.front());
            return engine.position().hash() == situation.position.hash();
        } catch (const Fault &) {
            return false;
        }
    }

    SearchResult decide(const Situation &situation, const Budget &budget, std::uint64_t seed,
                        const SearchControl &control)
    {
        Decision decision{*m_evaluation, situation, budget, seed, control, m_table};
        const bool isShared = m_strategy == Strategy::Ai && m_method == Method::AlphaBeta;
        const unsigned threads =
            isShared && situation.moves.size() > 1 ? std::max(budget.threads, 1U) : 1;
        if (!m_workers.empty() && m_workers.front().player != situation.player) {
            m_workers.clear();
            m_table = {};
        }
        while (m_workers.size() < threads)
            m_workers.emplace_back(*m_evaluation, situation.player);
        if (isShared)
            m_table.prepare(tableSizeFor(budget));

        // Lazy SMP: every thread searches the same tree, and they help each other through the
        // table.
        SearchResult result;
        runTogether(threads, [&](unsigned thread) {
            Search search(decision, m_workers[thread], thread);
            run(search);
            if (thread == 0) {
                result = search.best();
                decision.isOver = true;
            }
        });
        return result;
    }

    void run(Search &search) const
    {
        try {
            if (m_strategy == Strategy::Greedy)
                return chooseGreedily(search);
            if (m_strategy == Strategy::Random)
                return;
            switch (m_method) {
            case Method::AlphaBeta: return searchAlphaBeta(search);
            case Method::Mcts: return searchMcts(search, true);
            case Method::MctsWithoutEvaluation: return searchMcts(search, false);
            case Method::BestFirst: return searchBestFirst(search);
            }
        } catch (const OutOfBudget &) {
            // The best move so far stands.
        } catch (const Fault &) {
            // Likewise. The game reports the fault if it ever goes that way.
        }
    }

    Strategy m_strategy;
    std::shared_ptr<const Evaluation> m_evaluation;
    Method m_method;
    TranspositionTable m_table;
    std::deque<Worker> m_workers;
    SearchResult m_plan; ///< its line starts with the last choice
    Position m_lastPosition;
    std::size_t m_unseen = 0;
};

Searcher::Searcher(Strategy strategy, std::shared_ptr<const Evaluation> evaluation)
    : m_memory(std::make_unique<Memory>(strategy, std::move(evaluation)))
{}

Searcher::Searcher(Searcher &&) noexcept = default;
Searcher &Searcher::operator=(Searcher &&) noexcept = default;
Searcher::~Searcher() = default;

SearchResult Searcher::think(const Situation &situation, const Budget &budget, std::uint64_t seed,
                             const SearchControl &control)
{
    return m_memory->think(situation, budget, seed, control);
}

} // namespace karakuri::zrf
