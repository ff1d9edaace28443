#pragma once

#include "runtimes/zrf/fast/hash_index.h"
#include "runtimes/zrf/fast/plan.h"

#include <deque>

namespace karakuri::zrf {

/// The plans of one set of rules, as far as play has explored them. It only ever grows, up to a
/// limit, and its moves stay where they are.
class PlanBook {
public:
    explicit PlanBook(const Rules &rules);

    /// By cell: the first nodes of the plans that differ from the key only in their start.
    /// This and nodes() last until the book next changes.
    const NodeId *roots(const Start &key) const { return m_pages[pageOf(key)].roots.data(); }
    const Node *nodes() const { return m_nodes.data(); }

    /// To be asked when a path is found unexplored. Recording costs several runs of the block, so
    /// it is put off for longer, the more that was new on the block's last path.
    bool isWorthRecording(const Start &key);
    bool hasRoom() const;
    /// Most plans never have more than a few paths, which are not worth joining.
    bool wantsStates(const Start &key);
    void add(const Start &key, const Path &path);

    void beginListing() { ++m_listing; }
    /// Lists the moves of some Offers, and tells the list if one may equal another that has been
    /// listed since beginListing().
    void list(std::span<const NodeId> offers, MoveList &moves)
    {
        ListedMove *entry = moves.makeRoom(offers.size());
        for (const Clerk clerk(*this, moves); const NodeId offer : offers)
            *entry++ = clerk.entryFor(clerk.nodes[offer]);
    }
    /// Does the same for one start after another, while its plan is one Offer. Gives how many.
    std::size_t listLoneOffers(const Start &key, std::span<const Cell> starts, MoveList &moves);

private:
    /// What the Offers of equal moves share.
    struct Subject {
        std::uint32_t hash = 0;
        std::uint32_t lastListing = 0;
    };

    /// As a local variable, it keeps what listing needs in registers.
    struct Clerk {
        Clerk(PlanBook &book, MoveList &list)
            : nodes(book.m_nodes.data()), subjects(book.m_subjects.data()), listing(book.m_listing),
              moves(list)
        {}

        ListedMove entryFor(const Node &offer) const
        {
            Subject &subject = subjects[offer.subject];
            if (std::exchange(subject.lastListing, listing) == listing) [[unlikely]]
                moves.expectRepeats();
            return {offer.move, subject.hash};
        }

        const Node *nodes;
        Subject *subjects;
        std::uint32_t listing;
        MoveList &moves;
    };

    struct Tally {
        std::uint8_t misses;
        std::uint8_t paths;      ///< until they are worth joining
        std::uint16_t surprises; ///< paths that were largely new
    };

    /// The plans of one block for one mover at one price. Page 0 stays blank, and ends each list.
    struct Page {
        std::vector<NodeId> roots;  ///< by cell
        std::vector<Tally> tallies; ///< likewise
        Number price = 0;
        std::uint32_t next = 0; ///< for another price
        std::uint8_t patience = 1;
    };

    std::uint32_t pageOf(const Start &key) const
    {
        std::uint32_t page = m_firstPages[key.mover * m_blockCount + key.block];
        while (m_pages[page].price != key.price && page != 0)
            page = m_pages[page].next;
        return page;
    }
    Page &openPage(const Start &key);
    void graft(NodeId &root, const Path &path);
    Move &keep(const Move &move);
    NodeId nodeWithState(const Path::Step &step, const Path &path);
    NodeId &edgeToValue(NodeId &first, std::uint64_t value);
    NodeId nodeFor(const Path::Step &step, const Path &path);
    void keepPart(Node &node, const Path::Step &step, const Path &path);

    const std::size_t m_cellCount;
    const std::size_t m_blockCount;
    std::vector<std::uint32_t> m_firstPages; ///< by mover, then block
    std::vector<Page> m_pages;
    std::vector<Node> m_nodes;
    HashIndex m_nodesByState;
    std::vector<std::vector<Move>> m_moves; ///< in pages that never grow past their capacity
    std::deque<Effect> m_effects;
    std::size_t m_bytes = 0;

    HashIndex m_subjectsByMove;
    std::vector<Subject> m_subjects;
    std::uint32_t m_listing = 0;
};

} // namespace karakuri::zrf
