#include "runtimes/zrf/fast/plan_book.h"

#include "runtimes/zrf/engine/move_list.h"
#include "runtimes/zrf/rules.h"

namespace karakuri::zrf {

namespace {

// Past these limits, whatever is still unexplored is left to the interpreter.
constexpr std::size_t bytesInBook = 48'000'000;
constexpr std::uint16_t pathsInPlan = 2'000;

constexpr std::uint16_t runsBeforeRecording = 1;
constexpr std::size_t bytesInHashEntry = 40;

std::size_t bytesIn(const Move &move)
{
    return sizeof(Move) + move.segments.size() * sizeof(Segment) +
           move.effects.size() * sizeof(Effect) + move.variables.size() * sizeof(Number) +
           move.ownNotation.size();
}

} // namespace

PlanBook::PlanBook(const Rules &rules)
    : m_cellCount(rules.board.cells.size()), m_blockCount(rules.code->blocks.size()),
      m_firstRoots(rules.players.size() * m_blockCount), m_roots(m_cellCount + 1, unexplored),
      m_nodes(finished + 1)
{}

bool PlanBook::isWorthRecording(const PlanKey &key)
{
    if (m_bytes > bytesInBook)
        return false;
    std::uint16_t &misses = m_misses[indexOf(key)];
    return misses < pathsInPlan && ++misses > runsBeforeRecording;
}

void PlanBook::add(const PlanKey &key, Path path)
{
    const std::size_t root = indexOf(key);
    NodeId previous = unexplored;
    bool answer = true;
    const auto edge = [&]() -> NodeId & {
        return previous == unexplored ? m_roots[root] : m_nodes[previous].next[answer];
    };
    const auto asksOtherType = [&](NodeId id, const Node &node) {
        return id > finished && node.kind == Node::Kind::IsOfType &&
               m_nodes[id].number != node.number;
    };

    for (const Path::Step &step : path.steps) {
        const auto known = m_nodesByState.find(step.state);
        if (edge() == unexplored && known != m_nodesByState.end())
            edge() = known->second;
        while (asksOtherType(edge(), step.node)) {
            previous = edge();
            answer = false;
        }
        if (edge() == needsInterpreter || edge() == finished)
            return;
        if (edge() == unexplored) {
            const NodeId id = nodeFor(step, path);
            edge() = id;
            if (step.state != 0 && m_nodesByState.try_emplace(step.state, id).second)
                m_bytes += bytesInHashEntry;
        }
        previous = edge();
        answer = step.answer;
    }
    if (edge() == unexplored)
        edge() = path.ending;
}

std::size_t PlanBook::indexOf(const PlanKey &key)
{
    std::uint32_t &first = m_firstRoots[key.mover * m_blockCount + key.block];
    if (first == 0) {
        first = static_cast<std::uint32_t>(m_roots.size());
        m_roots.resize(first + m_cellCount, unexplored);
        m_misses.resize(m_roots.size());
        m_bytes += m_cellCount * (sizeof(NodeId) + sizeof(std::uint16_t));
    }
    return first + key.start;
}

NodeId PlanBook::nodeFor(const Path::Step &step, Path &path)
{
    Node node = step.node;
    if (node.kind == Node::Kind::PushEffect) {
        node.effect = &m_effects.emplace_back(path.effects[step.part]);
        m_bytes += sizeof(Effect);
    } else if (node.kind == Node::Kind::Offer || node.kind == Node::Kind::OfferWithEffects) {
        node.move = &m_moves.emplace_back(std::move(path.moves[step.part]));
        const auto unused = static_cast<std::uint32_t>(m_subjectsByMoveHash.size());
        node.subject = m_subjectsByMoveHash.try_emplace(hashOf(*node.move), unused).first->second;
        m_lastListings.resize(m_subjectsByMoveHash.size());
        m_bytes += bytesIn(*node.move) + bytesInHashEntry;
    }
    m_nodes.push_back(node);
    m_bytes += sizeof(Node);
    return static_cast<NodeId>(m_nodes.size() - 1);
}

} // namespace karakuri::zrf
