#pragma once

#include "runtimes/zrf/ai/evaluator.h"
#include "runtimes/zrf/ai/random.h"
#include "runtimes/zrf/ai/search_result.h"
#include "runtimes/zrf/ai/situation.h"
#include "runtimes/zrf/game/fast_engine.h"

namespace karakuri::zrf {

/// Thrown out of a search whose budget has run out, or that has been cancelled.
struct OutOfBudget {};

/// One decision in the making, whichever the method: an engine on the determinised position, the
/// budget, and the best choice so far.
class Search {
public:
    Search(const RulesAnalysis &analysis, const Situation &situation, const Budget &budget,
           std::uint64_t seed, const SearchControl &control);

    const RulesAnalysis &analysis() const { return m_analysis; }
    const Rules &rules() const { return *m_analysis.rules; }
    const Budget &budget() const { return m_budget; }
    Player player() const { return m_situation.player; }
    const Move &move(std::size_t choice) const { return m_situation.moves[choice]; }
    Engine &engine() { return m_engine; }
    Evaluator &evaluator() { return m_evaluator; }
    Random &random() { return m_random; }

    /// The choices that are open, shuffled. A turn that has gone on too long has to end.
    const std::vector<std::size_t> &choices() const { return m_choices; }

    /// Counts a node, or throws OutOfBudget.
    void spendNode();
    /// From 0 to 1.
    double shareSpent() const;

    Engine::Undo make(const Move &move);
    void listMoves(MoveList &moves, Engine::Stage stage = Engine::Stage::Legal);

    /// These are for the player who decides.
    Score staticScore() { return m_evaluator.evaluate(m_engine.position(), player()); }
    /// With the budget's noise.
    Score evaluate();
    Score scoreOf(const Outcome &outcome, int ply) const;
    /// Looks one action ahead, and costs no node.
    Score scoreAfter(const Move &move);

    void setBest(SearchResult result);
    SearchResult best() const;

private:
    const RulesAnalysis &m_analysis;
    const Situation &m_situation;
    const Budget &m_budget;
    const SearchControl &m_control;
    Budget::Clock m_clock;
    std::chrono::nanoseconds m_start;
    std::uint64_t m_seed;
    Random m_random;
    FastEngine m_engine;
    Evaluator m_evaluator;
    std::vector<std::size_t> m_choices;
    std::uint64_t m_nodes = 0;
    SearchResult m_best;
};

/// The methods. Each calls setBest() as it goes, and any may throw OutOfBudget or a Fault.
void chooseGreedily(Search &search);
/// Stops before a new depth once that share of the budget is spent.
void deepen(Search &search, double share);
void searchMcts(Search &search);
void searchBestFirst(Search &search);

} // namespace karakuri::zrf
