#include "runtimes/zrf/fast/plan_book.h"

#include "runtimes/zrf/model/rules.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// Past this, whatever is still unexplored is left to the routines.
constexpr std::size_t bytesOfPlans = 48'000'000;
constexpr int valuesInQuestion = 100;
constexpr int pathsBeforeJoining = 6;
/// A plan that goes on meeting paths which are largely new will never be complete, and is given up.
constexpr std::size_t nodesInSurprise = 12;
constexpr int mostSurprises = 12;

std::size_t bytesIn(const Move &move)
{
    return sizeof(Move) + move.segments.size() * sizeof(Segment) +
           move.effects.size() * sizeof(Effect) + move.variables.size() * sizeof(Number) +
           move.ownNotation.size();
}

} // namespace

PlanBook::PlanBook(const Rules &rules)
    : m_cellCount(rules.board.cells.size()), m_blockCount(rules.code->blocks.size()),
      m_firstPages(rules.players.size() * m_blockCount), m_pages{{std::vector(m_cellCount + 1,
                                                                              unexplored)}},
      m_nodes(finished + 1), m_subjects(1)
{
    // Memory that is never touched costs nothing, and growing would touch it twice.
    constexpr std::size_t usualNodes = 100'000;
    m_nodes.reserve(usualNodes);
}

bool PlanBook::hasRoom() const
{
    return m_bytes <= bytesOfPlans;
}

bool PlanBook::isWorthRecording(const Start &key)
{
    if (!hasRoom())
        return false;
    Page &page = openPage(key);
    Tally &tally = page.tallies[key.cell];
    tally.misses = tally.misses < page.patience ? tally.misses + 1 : 0;
    return tally.misses == 0 && tally.surprises < mostSurprises;
}

bool PlanBook::wantsStates(const Start &key)
{
    return openPage(key).tallies[key.cell].paths == pathsBeforeJoining;
}

void PlanBook::add(const Start &key, const Path &path)
{
    constexpr std::size_t nodesPerMiss = 8;
    constexpr std::size_t mostMisses = 8;
    Page &page = openPage(key);
    NodeId &root = page.roots[key.cell];
    const std::size_t before = m_nodes.size();
    graft(root, path);
    const std::size_t added = m_nodes.size() - before;
    page.patience = std::uint8_t(std::min(1 + added / nodesPerMiss, mostMisses));

    Tally &tally = page.tallies[key.cell];
    tally.paths += tally.paths < pathsBeforeJoining;
    if (added >= nodesInSurprise && ++tally.surprises == mostSurprises)
        m_nodes[root].next = {unplanned, unplanned};
}

std::size_t PlanBook::listLoneOffers(const Start &key, std::span<const Cell> starts,
                                     MoveList &moves)
{
    const std::size_t before = moves.size();
    const NodeId *firstNodes = roots(key);
    const Clerk clerk(*this, moves);
    ListedMove *entries = moves.makeRoom(starts.size());
    std::size_t count = 0;
    for (; count < starts.size() && clerk.nodes[firstNodes[starts[count]]].isLastOffer(); ++count)
        entries[count] = clerk.entryFor(clerk.nodes[firstNodes[starts[count]]]);
    moves.truncate(before + count);
    return count;
}

PlanBook::Page &PlanBook::openPage(const Start &key)
{
    if (pageOf(key) == 0) {
        std::uint32_t &first = m_firstPages[key.mover * m_blockCount + key.block];
        m_pages.push_back({std::vector(m_cellCount, unexplored), std::vector<Tally>(m_cellCount),
                           key.price, first});
        first = static_cast<std::uint32_t>(m_pages.size() - 1);
        m_bytes += m_cellCount * (sizeof(NodeId) + sizeof(Tally));
    }
    return m_pages[pageOf(key)];
}

/// Follows the path through the graph, adding or joining wherever it finds no way on.
void PlanBook::graft(NodeId &root, const Path &path)
{
    // So that an edge stays where it is.
    if (m_nodes.capacity() < m_nodes.size() + path.steps.size())
        m_nodes.reserve(2 * (m_nodes.size() + path.steps.size()));
    NodeId *edge = &root;
    for (const Path::Step &step : path.steps) {
        if (step.state != 0 && *edge == unexplored)
            *edge = nodeWithState(step, path);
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

NodeId PlanBook::nodeWithState(const Path::Step &step, const Path &path)
{
    NodeId &known = m_nodesByState[step.state];
    if (known == unexplored) {
        known = nodeFor(step, path);
        m_bytes += HashIndex::bytesInEntry;
    }
    return known;
}

/// Along the "no" of each question about another value.
NodeId &PlanBook::edgeToValue(NodeId &first, std::uint64_t value)
{
    NodeId *edge = &first;
    int others = 0;
    for (; *edge > finished && m_nodes[*edge].number != value; ++others)
        edge = &m_nodes[*edge].next[false];
    if (*edge == unexplored && others >= valuesInQuestion)
        *edge = unplanned;
    return *edge;
}

Move &PlanBook::keep(const Move &move)
{
    constexpr std::size_t movesInPage = 128;
    if (m_moves.empty() || m_moves.back().size() == movesInPage)
        m_moves.emplace_back().reserve(movesInPage);
    return m_moves.back().emplace_back(move);
}

inline NodeId PlanBook::nodeFor(const Path::Step &step, const Path &path)
{
    Node &node = m_nodes.emplace_back(step.node);
    if (node.hasPart())
        keepPart(node, step, path);
    m_bytes += sizeof(Node);
    return static_cast<NodeId>(m_nodes.size() - 1);
}

void PlanBook::keepPart(Node &node, const Path::Step &step, const Path &path)
{
    if (node.kind == Node::Kind::PushEffect) {
        node.effect = &m_effects.emplace_back(path.effects[step.part]);
        m_bytes += sizeof(Effect);
    } else {
        Move &move = keep(path.moves.moves()[step.part]);
        move.effects.erase(move.effects.begin(), move.effects.begin() + step.stacked);
        move.isSimple &= node.kind == Node::Kind::Offer;
        node.move = &move;
        node.next[false] = finished;
        const std::uint64_t hash = hashOf(move);
        std::uint32_t &subject = m_subjectsByMove[hash];
        if (subject == 0) {
            subject = static_cast<std::uint32_t>(m_subjects.size());
            m_subjects.push_back({static_cast<std::uint32_t>(hash)});
        }
        node.subject = subject;
        m_bytes += bytesIn(*node.move) + HashIndex::bytesInEntry;
    }
}

} // namespace karakuri::zrf
