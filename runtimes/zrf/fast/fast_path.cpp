#include "runtimes/zrf/fast/fast_path.h"

#include "runtimes/zrf/fast/recorder.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// Joined paths can form a cycle. One this long goes to the interpreter, which reports it.
constexpr std::int64_t nodesInPath = 20'000;
constexpr std::size_t bytesInOccupancy = 1'000'000;

} // namespace

Preparation::Preparation(const Rules &rules) : plans(rules), goals(rules)
{
    const std::vector<MoveType> &priorities = rules.code->priorities;
    for (const Block &block : rules.code->blocks) {
        const auto place = std::find(priorities.begin(), priorities.end(), block.moveType);
        ranks.push_back(static_cast<std::uint32_t>(place - priorities.begin()));
    }
    for (TypeId type = 0; type < rules.pieces.size(); ++type) {
        if (!rules.code->pieces[type].drops.empty())
            droppedTypes.push_back(type);
    }
}

// A visitor hears of what a path reads and does. offer() returns whether to go on.

class FastPath::Lister {
public:
    Lister(FastPath &owner, MoveList &moves) : m_owner(owner), m_moves(moves) {}

    void read(Slot) {}
    void readUnknown() {}
    void cover(Cell) {}
    bool offer(const Node &node)
    {
        m_moves.refer(*node.move, m_owner.m_plans.isOfferedAgain(node));
        return true;
    }
    bool offerWithEffects(const Node &node)
    {
        m_owner.addStackedEffects(m_moves.append(*node.move));
        return true;
    }

private:
    FastPath &m_owner;
    MoveList &m_moves;
};

class FastPath::Prober {
public:
    Prober(FastPath &owner, Sink &sink) : m_owner(owner), m_sink(sink) {}

    void read(Slot slot) { m_owner.m_checks.noteRead(slot); }
    void readUnknown() { m_owner.m_checks.noteUnknownRead(); }
    void cover(Cell) {}
    bool offer(const Node &node) { return misses(*node.move); }
    bool offerWithEffects(const Node &node)
    {
        m_owner.addStackedEffects(m_owner.m_assembled = *node.move);
        return misses(m_owner.m_assembled);
    }

private:
    bool misses(const Move &move)
    {
        m_sink.hasHitTarget = wouldCapture(move, m_sink.target);
        return !m_sink.hasHitTarget;
    }

    FastPath &m_owner;
    Sink &m_sink;
};

class FastPath::Coverer {
public:
    explicit Coverer(CellSet &covered) : m_covered(covered) {}

    void read(Slot) {}
    void readUnknown() {}
    void cover(Cell cell) { m_covered[cell] = true; }
    bool offer(const Node &) { return true; }
    bool offerWithEffects(const Node &) { return true; }

private:
    CellSet &m_covered;
};

FastPath::FastPath(Interpreter &interpreter)
    : m_interpreter(interpreter), m_rules(interpreter.rules()), m_code(interpreter.code()),
      m_position(*interpreter.position()), m_preparation(m_code.preparations->borrow(m_rules)),
      m_plans(m_preparation->plans), m_occupancy(m_rules, m_position),
      m_checks(m_rules, m_position, m_occupancy)
{
    m_interpreter.position().mirrorIn(&m_occupancy);
    m_interpreter.setFastPath(this);
}

FastPath::~FastPath()
{
    m_interpreter.setFastPath(nullptr);
    m_interpreter.position().mirrorIn(nullptr);
}

bool FastPath::suits(const Rules &rules)
{
    return Occupancy::bytesFor(rules) <= bytesInOccupancy;
}

/// Returns how the path ended.
template <typename Visitor>
inline NodeId FastPath::follow(NodeId id, const PlanKey &key, Visitor &visitor)
{
    const Piece *pieces = m_position.pieces().data();
    const Node *nodes = m_plans.nodes();
    std::int64_t length = 0;
    for (; id > finished; ++length) {
        const Node &node = nodes[id];
        if (node.kind == Node::Kind::IsOwnedBy) {
            visitor.read(node.subject);
            id = node.next[(node.owners & ownerBit(pieces[node.subject].owner)) != 0];
        } else if (node.kind == Node::Kind::Offer) {
            id = visitor.offer(node) ? node.next[true] : finished;
        } else {
            // The interpreter may add to the book while it answers.
            const bool answer = answerRare(Node(node), key, visitor);
            nodes = m_plans.nodes();
            const bool hasStopped = !answer && nodes[id].kind == Node::Kind::OfferWithEffects;
            id = hasStopped ? finished : nodes[id].next[answer];
        }
        if (length == nodesInPath) [[unlikely]]
            id = needsInterpreter;
    }
    m_interpreter.spend(length);
    return id;
}

template <typename Visitor>
inline bool FastPath::answerRare(const Node &node, const PlanKey &key, Visitor &visitor)
{
    using enum Node::Kind;
    switch (node.kind) {
    case IsOfType:
        visitor.read(node.subject);
        return m_position.pieces()[node.subject].type == node.number;
    case HasAttribute:
        visitor.read(node.subject);
        return m_position.pieces()[node.subject].has(node.number);
    case IsLastFrom: visitor.readUnknown(); return m_position.progress().lastFrom == node.subject;
    case IsLastTo: visitor.readUnknown(); return m_position.progress().lastTo == node.subject;
    case Passes: visitor.readUnknown(); return passes(node, key);
    case Cover: visitor.cover(static_cast<Cell>(node.subject)); return true;
    case PushEffect: m_effects.push_back(*node.effect); return true;
    case OfferWithEffects: return visitor.offerWithEffects(node);
    case ClearEffects: m_effects.clear(); return true;
    default: return true;
    }
}

void FastPath::list(const Turn &turn, MoveList &moves)
{
    const Player mover = turn.mover;
    const bool isSelective = turn.moveType != noMoveType || !m_code.priorities.empty();
    auto bestRank = static_cast<std::uint32_t>(m_code.priorities.size());
    const auto select = [&](BlockId block, const auto &listIt) {
        if (!isSelective)
            return listIt();
        const std::uint32_t rank = m_preparation->ranks[block];
        if (rank > bestRank ||
            (turn.moveType != noMoveType && m_code.blocks[block].moveType != turn.moveType))
            return;
        const std::size_t before = moves.size();
        listIt();
        if (moves.size() > before)
            bestRank = rank;
    };

    for (const TypeId type : m_preparation->droppedTypes) {
        if (m_position.pool(mover, type) <= 0)
            continue;
        for (const BlockId block : m_code.pieces[type].drops)
            select(block, [&] { listDrops(block, mover, moves); });
    }
    const std::size_t cellCount = m_rules.board.cells.size();
    for (std::size_t word = 0; word < m_occupancy.words(); ++word) {
        for (Word own = m_occupancy.ofOwner(mover)[word]; own != 0; own &= own - 1) {
            const Slot slot = lowestSlot(word, own);
            const auto cell = static_cast<Cell>(slot < cellCount ? slot : slot % cellCount);
            const std::vector<BlockId> &blocks =
                m_code.pieces[m_position.pieces()[slot].type].moves;
            m_interpreter.spend(std::ssize(blocks));
            for (const BlockId block : blocks) {
                select(block, [&] {
                    listBlock(m_plans.roots(block, mover)[cell], {block, mover, cell}, moves);
                });
            }
        }
    }
}

bool FastPath::run(const PlanKey &key, Sink &sink)
{
    NodeId ending = needsInterpreter;
    if (canPlan(key)) {
        ending = attempt(key, sink);
        if (ending == unexplored && m_plans.isWorthRecording(key)) {
            m_plans.add(key, recordPath(m_interpreter, key));
            ending = attempt(key, sink);
        }
    }
    if (ending != finished)
        m_checks.noteUnknownRead();
    return ending == finished;
}

bool FastPath::mayAnyGoalHold() const
{
    return m_preparation->goals.mayAnyHold(m_occupancy,
                                           !m_interpreter.position().captured().empty());
}

/// A price is no part of a plan, and a chain can go on with a piece that has changed hands.
bool FastPath::canPlan(const PlanKey &key) const
{
    const Block &block = m_code.blocks[key.block];
    if (!block.belongsToPiece())
        return block.role == Block::Role::Drop;
    const Piece &piece = m_position.at(key.start, m_rules.pieces[block.type].layer);
    return piece.type == block.type && piece.owner == key.mover;
}

/// Takes back its moves unless the path is finished.
NodeId FastPath::attempt(const PlanKey &key, Sink &sink)
{
    const NodeId root = m_plans.roots(key.block, key.mover)[key.start];
    NodeId ending = needsInterpreter;
    if (sink.target != noCell) {
        Prober prober(*this, sink);
        ending = follow(root, key, prober);
    } else if (sink.covered) {
        Coverer coverer(*sink.covered);
        ending = follow(root, key, coverer);
    } else if (sink.moves) {
        ending = attemptListing(root, key, *sink.moves);
    }
    m_effects.clear();
    return ending;
}

inline NodeId FastPath::attemptListing(NodeId root, const PlanKey &key, MoveList &moves)
{
    const std::size_t before = moves.size();
    Lister lister(*this, moves);
    NodeId ending = follow(root, key, lister);
    m_effects.clear();
    if (moves.size() > limit::movesInPosition) [[unlikely]]
        ending = needsInterpreter;
    if (ending != finished) [[unlikely]]
        moves.truncate(before);
    return ending;
}

inline void FastPath::listBlock(NodeId root, const PlanKey &key, MoveList &moves)
{
    if (root == finished || attemptListing(root, key, moves) == finished)
        return;
    Sink sink{.moves = &moves};
    m_interpreter.runBlock(key.block, key.mover, key.start, sink);
}

void FastPath::listDrops(BlockId block, Player mover, MoveList &moves)
{
    const auto cellCount = static_cast<Cell>(m_rules.board.cells.size());
    m_interpreter.spend(cellCount);
    for (Cell cell = 0; cell < cellCount; ++cell) {
        const NodeId root = m_plans.roots(block, mover)[cell];
        const PlanKey key{block, mover, cell};
        if (root != unexplored || entersOn(m_rules, m_code.blocks[block], mover, cell))
            listBlock(root, key, moves);
        else if (m_plans.isWorthRecording(key))
            m_plans.add(key, {});
    }
}

bool FastPath::passes(const Node &node, const PlanKey &key)
{
    Registers registers;
    registers.block = &m_code.blocks[key.block];
    registers.next = registers.block->entry + 1;
    registers.mover = key.mover;
    // The test may follow other plans, which need a stack of their own.
    std::vector<Effect> effects;
    std::swap(effects, m_effects);
    const bool answer =
        m_interpreter.testCell(*node.test, registers, static_cast<Cell>(node.subject));
    std::swap(effects, m_effects);
    return answer;
}

void FastPath::addStackedEffects(Move &move) const
{
    move.effects.insert(move.effects.begin(), m_effects.begin(), m_effects.end());
}

} // namespace karakuri::zrf
