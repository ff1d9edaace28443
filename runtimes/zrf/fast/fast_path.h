#pragma once

#include "runtimes/zrf/engine/interpreter.h"
#include "runtimes/zrf/fast/check_screen.h"
#include "runtimes/zrf/fast/goal_screen.h"
#include "runtimes/zrf/fast/plan_book.h"

namespace karakuri::zrf {

/// What the fast path works out about a set of rules. It outlives engines, on Code::preparations.
struct Preparation {
    explicit Preparation(const Rules &rules);

    PlanBook plans;
    GoalScreen goals;
    std::vector<std::uint32_t> ranks; ///< by block: the place of its moves in move-priorities
    std::vector<TypeId> droppedTypes;
};

/// Gives what the interpreter would, in the same order, by following plans instead of running
/// blocks. It knows no game. While it exists, the interpreter offers it every block first.
class FastPath {
public:
    explicit FastPath(Interpreter &interpreter);
    FastPath(const FastPath &) = delete;
    FastPath &operator=(const FastPath &) = delete;
    ~FastPath();

    /// False for rules so vast that an engine would be slow to make.
    static bool suits(const Rules &rules);

    /// To be called before a list is filled.
    void beginListing() { m_plans.beginListing(); }
    /// The drops and moves of a turn, outside a chain. Some that a priority outranks are left out.
    void list(const Turn &turn, MoveList &moves);
    /// False, with nothing done, if the block must be interpreted.
    bool run(const PlanKey &key, Sink &sink);

    bool mayAnyGoalHold() const;
    CheckScreen &checks() { return m_checks; }
    const Occupancy &occupancy() const { return m_occupancy; }

private:
    class Lister;
    class Prober;
    class Coverer;

    template <typename Visitor>
    NodeId follow(NodeId id, const PlanKey &key, Visitor &visitor);
    template <typename Visitor>
    bool answerRare(const Node &node, const PlanKey &key, Visitor &visitor);
    bool canPlan(const PlanKey &key) const;
    NodeId attempt(const PlanKey &key, Sink &sink);
    NodeId attemptListing(NodeId root, const PlanKey &key, MoveList &moves);
    void listBlock(NodeId root, const PlanKey &key, MoveList &moves);
    void listDrops(BlockId block, Player mover, MoveList &moves);
    bool passes(const Node &node, const PlanKey &key);
    void addStackedEffects(Move &move) const;

    Interpreter &m_interpreter;
    const Rules &m_rules;
    const Code &m_code;
    const Position &m_position;
    const Shelf<Preparation>::Loan m_preparation;
    PlanBook &m_plans;
    Occupancy m_occupancy;
    CheckScreen m_checks;

    std::vector<Effect> m_effects;
    Move m_assembled;
};

} // namespace karakuri::zrf
