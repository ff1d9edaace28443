#include "runtimes/zrf/fast/graph_walker.h"

#include "runtimes/zrf/fast/path_recorder.h"

#include <tuple>

namespace karakuri::zrf {

namespace {

/// Joined paths can form a cycle. A walk this long gives up, so that the interpreter reports it.
constexpr std::int64_t nodesInPath = 20'000;

/// A visitor is told what a walk reads and does. A function that returns false ends the walk.
struct NullVisitor {
    void readOwner(Slot) {}
    void read(Slot) {}
    bool readUnknown() { return true; }
    void cover(Cell) {}
    bool offer(NodeId, const Node &) { return true; }
    bool offerWithEffects(const Node &) { return true; }
};

} // namespace

struct GraphWalker::Listing : NullVisitor {
    GraphWalker &walker;
    MoveList &moves;

    bool offer(NodeId id, const Node &)
    {
        walker.m_graphs.list({&id, 1}, moves);
        return true;
    }
    bool offerWithEffects(const Node &node)
    {
        walker.addStackedEffects(moves.append(*node.move));
        return true;
    }
};

struct GraphWalker::Capturing : NullVisitor {
    GraphWalker &walker;
    Sink &sink;

    void readOwner(Slot slot) { read(slot); }
    void read(Slot slot) { walker.m_captureReads.note(slot); }
    bool readUnknown()
    {
        walker.m_captureReads.isComplete = false;
        return true;
    }
    bool offer(NodeId, const Node &node) { return misses(*node.move); }
    bool offerWithEffects(const Node &node)
    {
        walker.addStackedEffects(walker.m_assembled = *node.move);
        return misses(walker.m_assembled);
    }
    bool misses(const Move &move)
    {
        sink.hasHitTarget =
            move.isSimple ? move.to == sink.target : wouldCapture(move, sink.target);
        return !sink.hasHitTarget;
    }
};

struct GraphWalker::Covering : NullVisitor {
    CellSet &covered;

    void cover(Cell cell) { covered.insert(cell); }
};

struct GraphWalker::Logging {
    Log &log;

    void readOwner(Slot slot) { log.reads.note(slot); }
    void read(Slot slot)
    {
        log.reads.note(slot);
        ++log.questionsBeyondOwners;
    }
    bool readUnknown() { return log.reads.isComplete = false; }
    void cover(Cell cell) { log.covered.insert(cell); }
    bool offer(NodeId id, const Node &)
    {
        log.offers.push_back(id);
        return true;
    }
    bool offerWithEffects(const Node &) { return readUnknown(); }
};

GraphWalker::GraphWalker(BytecodeRunner &runner, GraphStore &graphs, ReadLog &captureReads)
    : m_runner(runner), m_interpreter(runner.interpreter()), m_position(*m_interpreter.position()),
      m_graphs(graphs), m_captureReads(captureReads)
{}

void GraphWalker::run(const Start &start, Sink &sink)
{
    if (const NodeId ending = attempt(start, sink); ending != finished)
        recover(ending, start, sink);
}

void GraphWalker::listFrom(NodeId node, const Start &start, MoveList &moves, std::size_t first)
{
    if (const NodeId ending = attemptListing(node, start, moves, first); ending != finished) {
        Sink sink{.moves = &moves};
        recover(ending, start, sink);
    }
}

void GraphWalker::listEagerly(const Start &start, MoveList &moves)
{
    if (m_graphs.roots(start)[start.cell] == unexplored && m_graphs.hasRoom())
        record(start);
    listFrom(m_graphs.roots(start)[start.cell], start, moves, moves.size());
}

/// Returns how the path ended.
template <typename Visitor>
NodeId GraphWalker::follow(NodeId id, const Start &start, Visitor visitor)
{
    using enum Node::Kind;
    const Piece *pieces = m_position.pieces().data();
    const Node *nodes = m_graphs.nodes();
    std::int64_t length = 0;
    for (; id > finished && length < nodesInPath; ++length) {
        const Node &node = nodes[id];
        // Most nodes are of this kind, and the switch would cost them a wrongly guessed jump.
        if (node.kind == IsOwnedBy) [[likely]] {
            visitor.readOwner(node.subject);
            id = (node.owners & ownerBit(pieces[node.subject].owner)) != 0 ? node.next[true]
                                                                           : node.next[false];
            continue;
        }
        bool answer = true;
        switch (node.kind) {
        case IsOwnedBy: break;
        case IsAmongTypes:
            visitor.read(node.subject);
            answer = (node.types & typeBit(pieces[node.subject].type)) != 0;
            break;
        case IsOfType:
            visitor.read(node.subject);
            answer = pieces[node.subject].type == node.number;
            break;
        case HasAttribute:
            visitor.read(node.subject);
            answer = pieces[node.subject].has(node.number);
            break;
        case IsLastFrom:
        case IsLastTo:
        case Passes:
        case ScanGives:
        case CounterIs:
            if (!visitor.readUnknown())
                return endWalk(abandoned, length);
            answer = answers(node, start);
            nodes = m_graphs.nodes(); // the store may have grown meanwhile
            break;
        case Offer: answer = visitor.offer(id, node); break;
        case OfferWithEffects: answer = visitor.offerWithEffects(node); break;
        case Cover: visitor.cover(static_cast<Cell>(node.subject)); break;
        case PushEffect: m_effects.push_back(*node.effect); break;
        case ClearEffects: m_effects.resize(m_firstEffect); break;
        }
        id = answer ? nodes[id].next[true] : nodes[id].next[false];
    }
    return endWalk(id > finished ? abandoned : id, length);
}

inline NodeId GraphWalker::endWalk(NodeId ending, std::int64_t length)
{
    m_effects.erase(m_effects.begin() + std::ptrdiff_t(m_firstEffect), m_effects.end());
    m_interpreter.spend(length);
    return ending;
}

/// An unexplored path is recorded at once, or the move cache could keep nothing.
bool GraphWalker::note(const Start &start, Log &log)
{
    const std::size_t found = log.offers.size();
    const auto attempt = [&] {
        return follow(m_graphs.roots(start)[start.cell], start, Logging{log});
    };
    NodeId ending = attempt();
    if (ending == unexplored && m_graphs.hasRoom()) {
        record(start);
        log.offers.resize(found);
        ending = attempt();
    }
    return ending == finished && log.reads.isComplete;
}

NodeId GraphWalker::attempt(const Start &start, Sink &sink)
{
    const NodeId root = m_graphs.roots(start)[start.cell];
    if (sink.target != noCell)
        return follow(root, start, Capturing{{}, *this, sink});
    if (sink.covered)
        return follow(root, start, Covering{{}, *sink.covered});
    return sink.moves ? attemptListing(root, start, *sink.moves, sink.moves->size()) : abandoned;
}

/// Takes back the graph's moves unless the path is finished.
NodeId GraphWalker::attemptListing(NodeId node, const Start &start, MoveList &moves,
                                   std::size_t first)
{
    NodeId ending = follow(node, start, Listing{{}, *this, moves});
    if (moves.size() > limit::movesInPosition || moves.parts() > limit::partsInPosition)
        ending = abandoned;
    if (ending != finished)
        moves.truncate(first);
    return ending;
}

void GraphWalker::recover(NodeId ending, const Start &start, Sink &sink)
{
    if (ending == unexplored && m_graphs.isWorthRecording(start)) {
        record(start);
        if (attempt(start, sink) == finished)
            return;
    }
    m_captureReads.isComplete = false;
    m_runner.run(start, sink);
}

void GraphWalker::record(const Start &start)
{
    // Recording one block can set off the recording of another.
    std::unique_ptr<Path> path = m_sparePath ? std::move(m_sparePath) : std::make_unique<Path>();
    recordPath(m_runner, m_graphs, start, *path);
    m_graphs.add(start, *path);
    m_sparePath = std::move(path);
}

/// A question that is not about a slot.
bool GraphWalker::answers(const Node &question, const Start &start)
{
    using enum Node::Kind;
    switch (question.kind) {
    case IsLastFrom: return m_position.turnState().lastFrom == question.subject;
    case IsLastTo: return m_position.turnState().lastTo == question.subject;
    case Passes: return passes(*question.test, static_cast<Cell>(question.subject), start);
    case ScanGives: return scanGives(question.subject, question.number);
    case CounterIs: return std::uint32_t(m_position.counter(question.subject)) == question.number;
    case IsOwnedBy:
    case IsAmongTypes:
    case IsOfType:
    case HasAttribute:
    case Offer:
    case Cover:
    case PushEffect:
    case OfferWithEffects:
    case ClearEffects: break;
    }
    return false;
}

/// The test may start other walks, so what belongs to this one is set aside.
bool GraphWalker::passes(const Expression &test, Cell cell, const Start &start)
{
    const Block &block = m_interpreter.code().blocks[start.block];
    auto own = std::tie(m_asker.block, m_asker.next, m_asker.mover, m_firstEffect);
    const std::tuple outer{m_asker.block, m_asker.next, m_asker.mover, m_firstEffect};
    own = std::tuple{&block, block.entry + 1, start.mover, m_effects.size()};
    const bool answer = m_interpreter.testCell(test, m_asker, cell);
    own = outer;
    return answer;
}

bool GraphWalker::scanGives(ScanCache::Id scan, std::uint64_t hash)
{
    const std::size_t outer = std::exchange(m_firstEffect, m_effects.size());
    const bool answer = m_runner.store().scans().resultOf(scan, m_runner).hash == hash;
    m_firstEffect = outer;
    return answer;
}

void GraphWalker::addStackedEffects(Move &move) const
{
    move.effects.insert(move.effects.begin(), m_effects.begin() + std::ptrdiff_t(m_firstEffect),
                        m_effects.end());
}

} // namespace karakuri::zrf
