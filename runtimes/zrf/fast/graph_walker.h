#pragma once

#include "runtimes/zrf/fast/bytecode_runner.h"
#include "runtimes/zrf/fast/graph_store.h"
#include "runtimes/zrf/fast/read_set.h"

namespace karakuri::zrf {

/// Follows decision graphs on the interpreter's position. Where one is unexplored it has the path
/// recorded, or runs the bytecode.
class GraphWalker {
public:
    /// What several walks have read and found.
    struct Log {
        ReadLog reads;
        std::vector<NodeId> offers;
        CellSet covered;
        std::size_t questionsBeyondOwners = 0; ///< which a move table cannot ask
    };

    /// What is read in a search for captures is noted in `captureReads`.
    GraphWalker(BytecodeRunner &runner, GraphStore &graphs, ReadLog &captureReads);

    /// Does what running the block would.
    void run(const Start &start, Sink &sink);
    /// Lists the moves from a node on. The graph's earlier moves are in the list, from `first`.
    void listFrom(NodeId node, const Start &start, MoveList &moves, std::size_t first);
    /// Lists a block's moves, and records its path at once if that is new.
    void listEagerly(const Start &start, MoveList &moves);
    /// Adds a block's walk to the log. False, with the log spoilt, unless it read only slots and
    /// came to the end of the graph.
    bool note(const Start &start, Log &log);

private:
    struct Listing;
    struct Capturing;
    struct Covering;
    struct Logging;

    template <typename Visitor>
    NodeId follow(NodeId id, const Start &start, Visitor visitor);
    NodeId endWalk(NodeId ending, std::int64_t length);
    NodeId attempt(const Start &start, Sink &sink);
    NodeId attemptListing(NodeId node, const Start &start, MoveList &moves, std::size_t first);
    void record(const Start &start);
    void recover(NodeId ending, const Start &start, Sink &sink);
    bool answers(const Node &question, const Start &start);
    bool passes(const Expression &test, Cell cell, const Start &start);
    bool scanGives(ScanCache::Id scan, std::uint64_t hash);
    void addStackedEffects(Move &move) const;

    BytecodeRunner &m_runner;
    Interpreter &m_interpreter;
    const Position &m_position;
    GraphStore &m_graphs;
    ReadLog &m_captureReads;

    std::vector<Effect> m_effects; ///< the stack
    std::size_t m_firstEffect = 0; ///< of the innermost walk
    Move m_assembled;
    Registers m_asker; ///< for tests that the interpreter answers
    std::unique_ptr<Path> m_sparePath;
};

} // namespace karakuri::zrf
