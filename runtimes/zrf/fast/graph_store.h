#pragma once

#include "runtimes/zrf/fast/decision_graph.h"
#include "runtimes/zrf/fast/key_index.h"

#include <deque>

namespace karakuri::zrf {

/// The decision graphs of one set of rules, as far as play has explored them. It only grows, up to
/// a limit, and its moves keep their addresses.
class GraphStore {
public:
    explicit GraphStore(const Rules &rules);

    /// The roots of the graphs for this block, mover and price, by cell. Like nodes(), they last
    /// until the store changes.
    const NodeId *roots(const Start &start) const { return m_pages[pageOf(start)].roots.data(); }
    const Node *nodes() const { return m_nodes.data(); }

    /// Ask when a walk meets an unexplored edge. Recording costs several runs of the block, so the
    /// more nodes the last path added, the more misses it waits for.
    bool isWorthRecording(const Start &start);
    bool hasRoom() const;
    /// States are slow to write, and a graph with few paths gains nothing by joining them.
    bool wantsStates(const Start &start);
    /// The same for equal keys, and only for those.
    StateId stateOf(const Key &key);
    /// Where add() will come to after the step, from a node or an ending. `unexplored` for new
    /// nodes.
    NodeId nodeAfter(NodeId from, const Path::Step &step) const;
    void add(const Start &start, const Path &path);

    void beginListing() { ++m_listing; }
    /// Lists the moves of some Offers, and tells the list if one may equal another that has been
    /// listed since beginListing().
    void list(std::span<const NodeId> offers, MoveList &moves)
    {
        ListedMove *entry = moves.makeRoom(offers.size());
        for (const Writer writer(*this, moves); const NodeId offer : offers)
            *entry++ = writer.entryFor(writer.nodes[offer]);
    }
    /// Lists the move for one cell after another, as long as its graph is a single Offer. Gives the
    /// number of cells that it has dealt with.
    std::size_t listSingleOffers(const Start &start, std::span<const Cell> cells, MoveList &moves);

private:
    /// What the Offers of equal moves share.
    struct MoveIdentity {
        std::uint32_t hash = 0;
        std::uint32_t lastListing = 0;
    };

    /// Copies of what listing reads. As a local variable they stay in the processor's registers.
    struct Writer {
        Writer(GraphStore &store, MoveList &list)
            : nodes(store.m_nodes.data()), identities(store.m_identities.data()),
              listing(store.m_listing), moves(list)
        {}

        ListedMove entryFor(const Node &offer) const
        {
            MoveIdentity &identity = identities[offer.subject];
            if (std::exchange(identity.lastListing, listing) == listing) [[unlikely]]
                moves.expectRepeats();
            return {offer.move, identity.hash};
        }

        const Node *nodes;
        MoveIdentity *identities;
        std::uint32_t listing;
        MoveList &moves;
    };

    struct Counts {
        std::uint8_t misses; ///< walks that ran into an unexplored edge since the last recording
        std::uint8_t paths;  ///< counted up to pathsBeforeJoining
        std::uint16_t novelPaths; ///< paths that were largely new
    };

    /// The graphs of one block for one mover at one price. Page 0 is blank, and ends each list.
    struct Page {
        std::vector<NodeId> roots;  ///< by cell
        std::vector<Counts> counts; ///< by cell
        Number price = 0;
        std::uint32_t next = 0; ///< the page for another price
        std::uint8_t missesToRecord = 1;
    };

    std::uint32_t pageOf(const Start &start) const
    {
        std::uint32_t page = m_firstPages[start.mover * m_blockCount + start.block];
        while (m_pages[page].price != start.price && page != 0)
            page = m_pages[page].next;
        return page;
    }
    Page &openPage(const Start &start);
    void insert(NodeId &root, const Path &path);
    Move &keep(const Move &move);
    NodeId &edgeToValue(NodeId &first, std::uint64_t value);
    NodeId nodeFor(const Path::Step &step, const Path &path);
    void storePayload(Node &node, const Path::Step &step, const Path &path);
    std::uint32_t identityOf(const Move &move);

    const std::size_t m_cellCount;
    const std::size_t m_blockCount;
    std::vector<std::uint32_t> m_firstPages; ///< by mover, then block
    std::vector<Page> m_pages;
    std::vector<Node> m_nodes;
    KeyIndex m_states;
    std::vector<NodeId> m_nodesByState{unexplored};
    std::vector<std::vector<Move>> m_moves; ///< in pages that never grow past their capacity
    std::deque<Effect> m_effects;
    std::size_t m_bytes = 0;

    KeyIndex m_identitiesByHash;
    std::vector<MoveIdentity> m_identities;
    std::uint32_t m_listing = 0;
};

} // namespace karakuri::zrf
