#include "runtimes/zrf/fast/walker.h"

#include "runtimes/zrf/fast/recorder.h"

#include <tuple>

namespace karakuri::zrf {

namespace {

/// Joined paths can form a cycle. One this long is run, so that it gets reported.
constexpr std::int64_t nodesInPath = 20'000;

/// The purpose of a walk hears of what it reads and does. Those that return say whether to go on.
struct Indifferent {
    void readOwner(Slot) {}
    void read(Slot) {}
    bool readUnknown() { return true; }
    void cover(Cell) {}
    bool offer(NodeId, const Node &) { return true; }
    bool offerWithEffects(const Node &) { return true; }
};

} // namespace

struct Walker::Listing : Indifferent {
    Walker &walker;
    MoveList &moves;

    bool offer(NodeId id, const Node &)
    {
        walker.m_plans.list({&id, 1}, moves);
        return true;
    }
    bool offerWithEffects(const Node &node)
    {
        walker.addStackedEffects(moves.append(*node.move));
        return true;
    }
};

struct Walker::Capturing : Indifferent {
    Walker &walker;
    Sink &sink;

    void readOwner(Slot slot) { read(slot); }
    void read(Slot slot) { walker.m_captureReads.note(slot); }
    bool readUnknown()
    {
        walker.m_captureReads.areAll = false;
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

struct Walker::Covering : Indifferent {
    CellSet &covered;

    void cover(Cell cell) { covered.insert(cell); }
};

struct Walker::Noting {
    Notes &notes;

    void readOwner(Slot slot) { notes.reads.note(slot); }
    void read(Slot slot)
    {
        notes.reads.note(slot);
        ++notes.stepsBeyondStrips;
    }
    bool readUnknown() { return notes.reads.areAll = false; }
    void cover(Cell cell) { notes.covered.insert(cell); }
    bool offer(NodeId id, const Node &)
    {
        notes.offers.push_back(id);
        return true;
    }
    bool offerWithEffects(const Node &) { return readUnknown(); }
};

Walker::Walker(Runner &runner, PlanBook &plans, ReadLog &captureReads)
    : m_runner(runner), m_interpreter(runner.interpreter()), m_position(*m_interpreter.position()),
      m_plans(plans), m_captureReads(captureReads)
{}

void Walker::run(const Start &key, Sink &sink)
{
    if (const NodeId ending = attempt(key, sink); ending != finished)
        recover(ending, key, sink);
}

void Walker::listFrom(NodeId node, const Start &key, MoveList &moves, std::size_t first)
{
    if (const NodeId ending = attemptListing(node, key, moves, first); ending != finished) {
        Sink sink{.moves = &moves};
        recover(ending, key, sink);
    }
}

void Walker::listEagerly(const Start &key, MoveList &moves)
{
    if (m_plans.roots(key)[key.cell] == unexplored && m_plans.hasRoom())
        record(key);
    listFrom(m_plans.roots(key)[key.cell], key, moves, moves.size());
}

/// Returns how the path ended.
template <typename Purpose>
NodeId Walker::follow(NodeId id, const Start &key, Purpose purpose)
{
    using enum Node::Kind;
    const Piece *pieces = m_position.pieces().data();
    const Node *nodes = m_plans.nodes();
    std::int64_t length = 0;
    for (; id > finished && length < nodesInPath; ++length) {
        const Node &node = nodes[id];
        // Most nodes are of this kind, and the switch would cost them a wrongly guessed jump.
        if (node.kind == IsOwnedBy) [[likely]] {
            purpose.readOwner(node.subject);
            id = (node.owners & ownerBit(pieces[node.subject].owner)) != 0 ? node.next[true]
                                                                           : node.next[false];
            continue;
        }
        bool answer = true;
        switch (node.kind) {
        case IsOwnedBy: break;
        case IsAmongTypes:
            purpose.read(node.subject);
            answer = (node.types & typeBit(pieces[node.subject].type)) != 0;
            break;
        case IsOfType:
            purpose.read(node.subject);
            answer = pieces[node.subject].type == node.number;
            break;
        case HasAttribute:
            purpose.read(node.subject);
            answer = pieces[node.subject].has(node.number);
            break;
        case IsLastFrom:
        case IsLastTo:
        case Passes:
        case ScanGives:
        case CounterIs:
            if (!purpose.readUnknown())
                return endWalk(unplanned, length);
            answer = answers(node, key);
            nodes = m_plans.nodes(); // the book may have grown meanwhile
            break;
        case Offer: answer = purpose.offer(id, node); break;
        case OfferWithEffects: answer = purpose.offerWithEffects(node); break;
        case Cover: purpose.cover(static_cast<Cell>(node.subject)); break;
        case PushEffect: m_effects.push_back(*node.effect); break;
        case ClearEffects: m_effects.resize(m_firstEffect); break;
        }
        id = answer ? nodes[id].next[true] : nodes[id].next[false];
    }
    return endWalk(id > finished ? unplanned : id, length);
}

inline NodeId Walker::endWalk(NodeId ending, std::int64_t length)
{
    m_effects.erase(m_effects.begin() + std::ptrdiff_t(m_firstEffect), m_effects.end());
    m_interpreter.spend(length);
    return ending;
}

/// A block that is worth noting is worth recording at once.
bool Walker::note(const Start &key, Notes &notes)
{
    const std::size_t found = notes.offers.size();
    const auto attempt = [&] { return follow(m_plans.roots(key)[key.cell], key, Noting{notes}); };
    NodeId ending = attempt();
    if (ending == unexplored && m_plans.hasRoom()) {
        record(key);
        notes.offers.resize(found);
        ending = attempt();
    }
    return ending == finished && notes.reads.areAll;
}

NodeId Walker::attempt(const Start &key, Sink &sink)
{
    const NodeId root = m_plans.roots(key)[key.cell];
    if (sink.target != noCell)
        return follow(root, key, Capturing{{}, *this, sink});
    if (sink.covered)
        return follow(root, key, Covering{{}, *sink.covered});
    return sink.moves ? attemptListing(root, key, *sink.moves, sink.moves->size()) : unplanned;
}

/// Takes back the plan's moves unless the path is finished.
NodeId Walker::attemptListing(NodeId node, const Start &key, MoveList &moves, std::size_t first)
{
    NodeId ending = follow(node, key, Listing{{}, *this, moves});
    if (moves.size() > limit::movesInPosition || moves.parts() > limit::partsInPosition)
        ending = unplanned;
    if (ending != finished)
        moves.truncate(first);
    return ending;
}

void Walker::recover(NodeId ending, const Start &key, Sink &sink)
{
    if (ending == unexplored && m_plans.isWorthRecording(key)) {
        record(key);
        if (attempt(key, sink) == finished)
            return;
    }
    m_captureReads.areAll = false;
    m_runner.run(key, sink);
}

void Walker::record(const Start &key)
{
    // Recording one block can set off the recording of another.
    std::unique_ptr<Path> path = m_sparePath ? std::move(m_sparePath) : std::make_unique<Path>();
    recordPath(m_runner, key, m_plans.wantsStates(key), *path);
    m_plans.add(key, *path);
    m_sparePath = std::move(path);
}

/// A question that is not about a slot.
bool Walker::answers(const Node &question, const Start &key)
{
    using enum Node::Kind;
    switch (question.kind) {
    case IsLastFrom: return m_position.progress().lastFrom == question.subject;
    case IsLastTo: return m_position.progress().lastTo == question.subject;
    case Passes: return passes(*question.test, static_cast<Cell>(question.subject), key);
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
bool Walker::passes(const Expression &test, Cell cell, const Start &key)
{
    const Block &block = m_interpreter.code().blocks[key.block];
    auto own = std::tie(m_asker.block, m_asker.next, m_asker.mover, m_firstEffect);
    const std::tuple outer{m_asker.block, m_asker.next, m_asker.mover, m_firstEffect};
    own = std::tuple{&block, block.entry + 1, key.mover, m_effects.size()};
    const bool answer = m_interpreter.testCell(test, m_asker, cell);
    own = outer;
    return answer;
}

bool Walker::scanGives(Scans::Id scan, std::uint64_t hash)
{
    const std::size_t outer = std::exchange(m_firstEffect, m_effects.size());
    const bool answer = m_runner.routines().scans().resultOf(scan, m_runner).hash == hash;
    m_firstEffect = outer;
    return answer;
}

void Walker::addStackedEffects(Move &move) const
{
    move.effects.insert(move.effects.begin(), m_effects.begin() + std::ptrdiff_t(m_firstEffect),
                        m_effects.end());
}

} // namespace karakuri::zrf
