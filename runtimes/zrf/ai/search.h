#pragma once

#include "runtimes/zrf/ai/evaluator.h"
#include "runtimes/zrf/ai/random.h"
#include "runtimes/zrf/ai/search_result.h"
#include "runtimes/zrf/ai/situation.h"
#include "runtimes/zrf/game/fast_engine.h"

namespace karakuri::zrf {

/// Thrown out of a search whose budget has run out, or that has been cancelled.
struct OutOfBudget {};

/// One of the situation's moves, with a score for the player who decides.
struct ScoredChoice {
    std::size_t choice = 0;
    Score score = 0;
};

/// The best first. Ties keep their order.
void sortByScore(std::vector<ScoredChoice> &candidates);

/// A purchase after which the turn goes on.
inline bool isShopping(const Move &move)
{
    return move.kind == MoveKind::Purchase && move.keepsTurn;
}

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

    /// From 0 to 1.
    double shareSpent() const;

    /// Counts a node, or throws OutOfBudget.
    Engine::Undo make(const Move &move);
    void listMoves(MoveList &moves, Engine::Stage stage = Engine::Stage::Legal);

    /// These are for the player who decides.
    Score staticScore() { return m_evaluator.evaluate(m_engine.position(), player()); }
    /// With the budget's noise.
    Score evaluate();
    Score scoreOf(const Outcome &outcome, int ply) const;
    /// The choices, sorted by a look one action ahead, which costs no node.
    std::vector<ScoredChoice> rankChoices();

    void setBest(SearchResult result);
    void adopt(const ScoredChoice &candidate, int depth = 0);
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
void searchAlphaBeta(Search &search);
void searchMcts(Search &search);
void searchBestFirst(Search &search);

} // namespace karakuri::zrf
