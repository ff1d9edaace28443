#pragma once

#include "runtimes/zrf/fast/check_screen.h"
#include "runtimes/zrf/fast/plan_book.h"
#include "runtimes/zrf/fast/runner.h"

namespace karakuri::zrf {

/// Follows plans on the interpreter's position, and has them recorded where they run out.
class Walker {
public:
    /// `checks` hears of what is read in a search for captures.
    Walker(Runner &runner, PlanBook &plans, CheckScreen &checks);

    /// Does what running the block would.
    void run(const PlanKey &key, Sink &sink);
    /// Lists the moves from a node of the plan on. Those before it are in the list, from `first`.
    void listFrom(NodeId node, const PlanKey &key, MoveList &moves, std::size_t first);

private:
    struct Listing;
    struct Capturing;
    struct Covering;

    template <typename Purpose>
    NodeId follow(NodeId id, const PlanKey &key, Purpose purpose);
    NodeId attempt(const PlanKey &key, Sink &sink);
    NodeId attemptListing(NodeId node, const PlanKey &key, MoveList &moves, std::size_t first);
    void recover(NodeId ending, const PlanKey &key, Sink &sink);
    bool passes(const Expression &test, Cell cell, const PlanKey &key);
    bool scanGives(Scans::Id scan, std::uint64_t hash);
    void addStackedEffects(Move &move) const;

    Runner &m_runner;
    Interpreter &m_interpreter;
    const Position &m_position;
    PlanBook &m_plans;
    CheckScreen &m_checks;

    std::vector<Effect> m_effects;
    std::size_t m_firstEffect = 0; ///< of the innermost walk
    Move m_assembled;
    Registers m_asker;
};

} // namespace karakuri::zrf
