#pragma once

#include "runtimes/zrf/fast/plan.h"

#include <deque>
#include <unordered_map>
#include <utility>

namespace karakuri::zrf {

/// The plans of one set of rules, as far as play has explored them. It only ever grows, up to a
/// limit, and its moves stay where they are.
class PlanBook {
public:
    explicit PlanBook(const Rules &rules);

    /// The first node of a block's plan for each cell. This and nodes() last until the book grows.
    const NodeId *roots(BlockId block, Player mover) const
    {
        return &m_roots[m_firstRoots[mover * m_blockCount + block]];
    }
    const Node *nodes() const { return m_nodes.data(); }

    /// To be asked when a path is found unexplored. Recording costs several runs of the block, so
    /// it does not pay for a plan that is seldom used, nor for one that keeps on branching.
    bool isWorthRecording(const PlanKey &key);
    void add(const PlanKey &key, Path path);

    void beginListing() { ++m_listing; }
    /// Notes an Offer. True if an equal move may have been offered since beginListing().
    bool isOfferedAgain(const Node &offer)
    {
        return std::exchange(m_lastListings[offer.subject], m_listing) == m_listing;
    }

private:
    std::size_t indexOf(const PlanKey &key);
    NodeId nodeFor(const Path::Step &step, Path &path);

    const std::size_t m_cellCount;
    const std::size_t m_blockCount;
    std::vector<std::uint32_t> m_firstRoots; ///< by mover, then block. 0 until it is first used
    std::vector<NodeId> m_roots;
    std::vector<std::uint16_t> m_misses; ///< beside each root
    std::vector<Node> m_nodes;
    std::unordered_map<std::uint64_t, NodeId> m_nodesByState;
    std::deque<Move> m_moves;
    std::deque<Effect> m_effects;
    std::size_t m_bytes = 0;

    std::unordered_map<std::uint64_t, std::uint32_t> m_subjectsByMoveHash;
    std::vector<std::uint32_t> m_lastListings;
    std::uint32_t m_listing = 0;
};

} // namespace karakuri::zrf
