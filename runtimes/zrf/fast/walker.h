#pragma once

#include "runtimes/zrf/fast/plan_book.h"
#include "runtimes/zrf/fast/premises.h"
#include "runtimes/zrf/fast/runner.h"

namespace karakuri::zrf {

/// Follows plans on the interpreter's position, and has them recorded where they run out.
class Walker {
public:
    /// What several walks have read and found.
    struct Notes {
        ReadLog reads;
        std::vector<NodeId> offers;
        CellSet covered;
        std::size_t stepsBeyondStrips = 0; ///< questions that a strip could not have asked
    };

    /// What is read in a search for captures is noted in `captureReads`.
    Walker(Runner &runner, PlanBook &plans, ReadLog &captureReads);

    /// Does what running the block would.
    void run(const Start &key, Sink &sink);
    /// Lists the moves from a node of the plan on. Those before it are in the list, from `first`.
    void listFrom(NodeId node, const Start &key, MoveList &moves, std::size_t first);
    /// Lists a block's moves, and records its path at once if that is new.
    void listEagerly(const Start &key, MoveList &moves);
    /// False, with the notes spoilt, unless the block depends only on slots and has a plan.
    bool note(const Start &key, Notes &notes);

private:
    struct Listing;
    struct Capturing;
    struct Covering;
    struct Noting;

    template <typename Purpose>
    NodeId follow(NodeId id, const Start &key, Purpose purpose);
    NodeId endWalk(NodeId ending, std::int64_t length);
    NodeId attempt(const Start &key, Sink &sink);
    NodeId attemptListing(NodeId node, const Start &key, MoveList &moves, std::size_t first);
    void record(const Start &key);
    void recover(NodeId ending, const Start &key, Sink &sink);
    bool answers(const Node &question, const Start &key);
    bool passes(const Expression &test, Cell cell, const Start &key);
    bool scanGives(Scans::Id scan, std::uint64_t hash);
    void addStackedEffects(Move &move) const;

    Runner &m_runner;
    Interpreter &m_interpreter;
    const Position &m_position;
    PlanBook &m_plans;
    ReadLog &m_captureReads;

    std::vector<Effect> m_effects;
    std::size_t m_firstEffect = 0; ///< of the innermost walk
    Move m_assembled;
    Registers m_asker;
    std::unique_ptr<Path> m_sparePath;
};

} // namespace karakuri::zrf
