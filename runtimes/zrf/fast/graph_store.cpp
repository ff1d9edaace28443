#include "runtimes/zrf/fast/graph_store.h"

#include "runtimes/zrf/model/rules.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// Past this, whatever is still unexplored is left to the bytecode.
constexpr std::size_t bytesOfGraphs = 48'000'000;
constexpr int valuesInQuestion = 100;
constexpr int pathsBeforeJoining = 6;
/// A graph that keeps meeting paths with many new nodes will never be complete, and is abandoned.
constexpr std::size_t nodesInNovelPath = 12;
constexpr int mostNovelPaths = 12;

std::size_t bytesIn(const Move &move)
{
    return sizeof(Move) + move.segments.size() * sizeof(Segment) +
           move.effects.size() * sizeof(Effect) + move.variables.size() * sizeof(Number) +
           move.ownNotation.size();
}

} // namespace

GraphStore::GraphStore(const Rules &rules)
    : m_cellCount(rules.board.cells.size()), m_blockCount(rules.code->blocks.size()),
      m_firstPages(rules.players.size() * m_blockCount), m_pages{{std::vector(m_cellCount + 1,
                                                                              unexplored)}},
      m_nodes(finished + 1), m_identities(1)
{
    // Memory that is never touched costs nothing, and growing would touch it twice.
    constexpr std::size_t usualNodes = 100'000;
    m_nodes.reserve(usualNodes);
}

bool GraphStore::hasRoom() const
{
    return m_bytes + m_states.memoryUsed() + m_identitiesByHash.memoryUsed() <= bytesOfGraphs;
}

bool GraphStore::isWorthRecording(const Start &start)
{
    if (!hasRoom())
        return false;
    Page &page = openPage(start);
    Counts &counts = page.counts[start.cell];
    counts.misses = counts.misses < page.missesToRecord ? counts.misses + 1 : 0;
    return counts.misses == 0 && counts.novelPaths < mostNovelPaths;
}

bool GraphStore::wantsStates(const Start &start)
{
    return openPage(start).counts[start.cell].paths == pathsBeforeJoining;
}

StateId GraphStore::stateOf(const Key &key)
{
    StateId &state = m_states[key.bytes()];
    if (state == noState) {
        state = static_cast<StateId>(m_nodesByState.size());
        m_nodesByState.push_back(unexplored);
    }
    return state;
}

NodeId GraphStore::nodeAfter(NodeId from, const Path::Step &step) const
{
    NodeId id = from == unexplored ? m_nodesByState[step.state] : from;
    while (id > finished && step.node.asksForValue() && m_nodes[id].number != step.node.number)
        id = m_nodes[id].next[false];
    return id > finished ? m_nodes[id].next[step.answer] : id;
}

void GraphStore::add(const Start &start, const Path &path)
{
    constexpr std::size_t nodesPerMiss = 8;
    constexpr std::size_t mostMisses = 8;
    Page &page = openPage(start);
    NodeId &root = page.roots[start.cell];
    const std::size_t before = m_nodes.size();
    insert(root, path);
    const std::size_t added = m_nodes.size() - before;
    page.missesToRecord = std::uint8_t(std::min(1 + added / nodesPerMiss, mostMisses));

    Counts &counts = page.counts[start.cell];
    counts.paths += counts.paths < pathsBeforeJoining;
    if (added >= nodesInNovelPath && ++counts.novelPaths == mostNovelPaths)
        m_nodes[root].next = {abandoned, abandoned};
}

std::size_t GraphStore::listSingleOffers(const Start &start, std::span<const Cell> cells,
                                         MoveList &moves)
{
    const std::size_t before = moves.size();
    const NodeId *firstNodes = roots(start);
    const Writer writer(*this, moves);
    ListedMove *entries = moves.makeRoom(cells.size());
    std::size_t count = 0;
    for (; count < cells.size() && writer.nodes[firstNodes[cells[count]]].isLastOffer(); ++count)
        entries[count] = writer.entryFor(writer.nodes[firstNodes[cells[count]]]);
    moves.truncate(before + count);
    return count;
}

GraphStore::Page &GraphStore::openPage(const Start &start)
{
    if (pageOf(start) == 0) {
        std::uint32_t &first = m_firstPages[start.mover * m_blockCount + start.block];
        m_pages.push_back({std::vector(m_cellCount, unexplored), std::vector<Counts>(m_cellCount),
                           start.price, first});
        first = static_cast<std::uint32_t>(m_pages.size() - 1);
        m_bytes += m_cellCount * (sizeof(NodeId) + sizeof(Counts));
    }
    return m_pages[pageOf(start)];
}

/// Follows the path through the graph. Each unexplored edge is led to the node of an equal state,
/// or to a new one.
void GraphStore::insert(NodeId &root, const Path &path)
{
    // `edge` points into the nodes, so they must not move.
    if (m_nodes.capacity() < m_nodes.size() + path.steps.size())
        m_nodes.reserve(2 * (m_nodes.size() + path.steps.size()));
    NodeId *edge = &root;
    for (const Path::Step &step : path.steps) {
        if (step.state != noState && *edge == unexplored) {
            NodeId &known = m_nodesByState[step.state];
            if (known == unexplored)
                known = nodeFor(step, path);
            *edge = known;
        }
        if (*edge > finished && step.node.asksForValue())
            edge = &edgeToValue(*edge, step.node.number);
        if (*edge == unexplored)
            *edge = nodeFor(step, path);
        if (*edge <= finished)
            return;
        edge = &m_nodes[*edge].next[step.answer];
    }
    if (*edge == unexplored)
        *edge = path.ending;
}

/// Follows a chain of questions to the edge that leads, or will lead, to the one about this value.
NodeId &GraphStore::edgeToValue(NodeId &first, std::uint64_t value)
{
    NodeId *edge = &first;
    int others = 0;
    for (; *edge > finished && m_nodes[*edge].number != value; ++others)
        edge = &m_nodes[*edge].next[false];
    if (*edge == unexplored && others >= valuesInQuestion)
        *edge = abandoned;
    return *edge;
}

Move &GraphStore::keep(const Move &move)
{
    constexpr std::size_t movesInPage = 128;
    if (m_moves.empty() || m_moves.back().size() == movesInPage)
        m_moves.emplace_back().reserve(movesInPage);
    return m_moves.back().emplace_back(move);
}

inline NodeId GraphStore::nodeFor(const Path::Step &step, const Path &path)
{
    Node &node = m_nodes.emplace_back(step.node);
    if (node.hasPayload())
        storePayload(node, step, path);
    m_bytes += sizeof(Node);
    return static_cast<NodeId>(m_nodes.size() - 1);
}

void GraphStore::storePayload(Node &node, const Path::Step &step, const Path &path)
{
    if (node.kind == Node::Kind::PushEffect) {
        node.effect = &m_effects.emplace_back(path.effects[step.payload]);
        m_bytes += sizeof(Effect);
    } else {
        Move &move = keep(path.moves.moves()[step.payload]);
        move.effects.erase(move.effects.begin(), move.effects.begin() + step.stacked);
        move.isSimple &= node.kind == Node::Kind::Offer;
        node.move = &move;
        node.next[false] = finished;
        node.subject = identityOf(move);
        m_bytes += bytesIn(move);
    }
}

/// Unequal moves may share one, which costs only a needless search for repeats.
std::uint32_t GraphStore::identityOf(const Move &move)
{
    const std::uint64_t hash = hashOf(move);
    const auto key = std::bit_cast<std::array<char, sizeof hash>>(hash);
    std::uint32_t &identity = m_identitiesByHash[{key.data(), key.size()}];
    if (identity == 0) {
        identity = static_cast<std::uint32_t>(m_identities.size());
        m_identities.push_back({static_cast<std::uint32_t>(hash)});
    }
    return identity;
}

} // namespace karakuri::zrf
