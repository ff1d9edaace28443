#pragma once

#include "runtimes/zrf/ai/dice.h"
#include "runtimes/zrf/ai/evaluator.h"
#include "runtimes/zrf/ai/situation.h"
#include "runtimes/zrf/ai/thought.h"
#include "runtimes/zrf/game/fast_engine.h"

namespace karakuri::zrf {

/// Thrown out of a search whose budget has run out, or that has been cancelled.
struct OutOfBudget {};

/// One decision in the making, whichever the method: an engine on the position that the player
/// imagines, the budget, and the best choice so far.
class Search {
public:
    Search(const Appraisal &appraisal, const Situation &situation, const Budget &budget,
           std::uint64_t seed, const Supervision &supervision);

    const Appraisal &appraisal() const { return m_appraisal; }
    const Rules &rules() const { return *m_appraisal.rules; }
    const Budget &budget() const { return m_budget; }
    Player player() const { return m_situation.player; }
    const Move &move(std::size_t choice) const { return m_situation.moves[choice]; }
    Engine &engine() { return m_engine; }
    Evaluator &evaluator() { return m_evaluator; }
    Dice &dice() { return m_dice; }

    /// The choices that are open, shuffled. A turn that has gone on too long has to end.
    const std::vector<std::size_t> &choices() const { return m_choices; }

    /// Counts a node, or throws OutOfBudget.
    void spendNode();
    /// From 0 to 1.
    double shareSpent() const;

    Engine::Undo make(const Move &move);
    void listMoves(MoveList &moves, Engine::Stage stage = Engine::Stage::Legal);

    /// These are for the player who decides.
    Score evaluate();
    Score scoreOf(const Outcome &outcome, int ply) const;
    /// Looks one action ahead, and costs no node.
    Score glanceAt(const Move &move);

    void conclude(Thought thought);
    Thought conclusion() const;

private:
    const Appraisal &m_appraisal;
    const Situation &m_situation;
    const Budget &m_budget;
    const Supervision &m_supervision;
    Budget::Clock m_clock;
    std::chrono::nanoseconds m_start;
    std::uint64_t m_seed;
    Dice m_dice;
    FastEngine m_engine;
    Evaluator m_evaluator;
    std::vector<std::size_t> m_choices;
    std::uint64_t m_nodes = 0;
    Thought m_best;
};

/// The methods. Each concludes as it goes, and any may throw OutOfBudget or a Fault.
void chooseGreedily(Search &search);
/// Stops before a new depth once that share of the budget is spent.
void deepen(Search &search, double share);
void sampleTree(Search &search);
void solvePuzzle(Search &search);

} // namespace karakuri::zrf
