#include "runtimes/zrf/fast/move_table.h"

#include "runtimes/zrf/fast/bytecode_store.h"

namespace karakuri::zrf {

namespace {

// An entry takes time even when it does not apply, so long paths are left to the graph.
constexpr int entriesInGraph = 8;
constexpr int entriesWithoutOffer = 2;

struct Continuation {
    NodeId offer = 0;
    NodeId next = unexplored;

    bool operator==(const Continuation &) const = default;
};

/// Follows a graph as far as the owner of one slot decides, and past one offer at most.
Continuation continuationFor(const Node *nodes, const TableEntry &entry, Player owner)
{
    constexpr int longest = 16;
    Continuation then{.next = entry.node};
    for (int length = 0; length < longest && then.next > finished; ++length) {
        const Node &node = nodes[then.next];
        if (node.kind == Node::Kind::IsOwnedBy && node.subject == entry.slot)
            then.next = node.next[(node.owners & ownerBit(owner)) != 0];
        else if (node.kind == Node::Kind::Offer && then.offer == 0)
            then = {then.next, node.next[true]};
        else
            break;
    }
    return then;
}

Continuation continuationFor(const Node *nodes, const TableEntry &entry, unsigned ownerClass,
                             std::size_t playerCount)
{
    const Continuation then = continuationFor(nodes, entry, static_cast<Player>(ownerClass - 1));
    for (Player other = ownerClassCount - 1;
         ownerClass == ownerClassCount - 1 && other < playerCount; ++other) {
        if (continuationFor(nodes, entry, other) != then)
            return {.next = abandoned};
    }
    return then;
}

bool fitsTable(const Node *nodes, NodeId id)
{
    return id > finished &&
           (nodes[id].kind == Node::Kind::IsOwnedBy || nodes[id].kind == Node::Kind::Offer);
}

/// Fills in an entry's results. Gives the node of the next entry, or `finished` for none.
NodeId complete(TableEntry &entry, const Node *nodes, std::size_t playerCount, bool mayGoOn,
                bool mayGoOnWithoutOffer)
{
    NodeId following = finished;
    for (unsigned ownerClass = 0; ownerClass < ownerClassCount && ownerClass <= playerCount;
         ++ownerClass) {
        const Continuation then = continuationFor(nodes, entry, ownerClass, playerCount);
        const bool goesOn = mayGoOn && (mayGoOnWithoutOffer || then.offer != 0) &&
                            fitsTable(nodes, then.next) &&
                            (following == finished || following == then.next);
        if (goesOn)
            following = then.next;
        std::uint32_t &result = entry.results[ownerClass];
        if (!goesOn && then.next != finished)
            result =
                result_bits::leaves | (then.next == unexplored ? result_bits::isUnexplored : 0);
        else if (then.offer != 0)
            result = result_bits::offers | then.offer << result_bits::offerShift;
        result |= goesOn ? result_bits::goesOn : 0;
    }
    return following;
}

} // namespace

bool isUnexplored(const GraphStore &store, const TableEntry &entry, Player owner)
{
    return continuationFor(store.nodes(), entry, owner).next == unexplored;
}

void MoveTable::append(const GraphStore &store, const Start &start, std::size_t playerCount)
{
    const Node *nodes = store.nodes();
    NodeId id = store.roots(start)[start.cell];
    int sinceOffer = 0;
    for (int count = 1; id != finished; ++count) {
        TableEntry entry{.node = id,
                         .block = start.block,
                         .start = start.cell,
                         .firstMask = std::int16_t(count == 1 ? -1 : 0)};
        if (id > finished && nodes[id].kind == Node::Kind::IsOwnedBy)
            entry.slot = nodes[id].subject;
        id = complete(entry, nodes, playerCount, count < entriesInGraph,
                      ++sinceOffer < entriesWithoutOffer);
        if (std::any_of(entry.results.begin(), entry.results.end(), result_bits::offerIn))
            sinceOffer = 0;
        entries.push_back(entry);
    }
}

} // namespace karakuri::zrf
