#include "runtimes/zrf/fast/strip.h"

#include "runtimes/zrf/fast/routine_book.h"

namespace karakuri::zrf {

namespace {

// Every glance is paid for, even once its plan has finished, so long paths are left to the graph.
constexpr int glancesInPlan = 8;
constexpr int glancesWithoutOffer = 2;

struct Sequel {
    NodeId offer = 0;
    NodeId next = unexplored;

    bool operator==(const Sequel &) const = default;
};

/// As far as a plan can be followed, with one offer at most, knowing only who owns one slot.
Sequel sequelFor(const Node *nodes, const Glance &glance, Player owner)
{
    constexpr int longest = 16;
    Sequel sequel{.next = glance.node};
    for (int length = 0; length < longest && sequel.next > finished; ++length) {
        const Node &node = nodes[sequel.next];
        if (node.kind == Node::Kind::IsOwnedBy && node.subject == glance.slot)
            sequel.next = node.next[(node.owners & ownerBit(owner)) != 0];
        else if (node.kind == Node::Kind::Offer && sequel.offer == 0)
            sequel = {sequel.next, node.next[true]};
        else
            break;
    }
    return sequel;
}

Sequel sequelFor(const Node *nodes, const Glance &glance, unsigned sight, std::size_t playerCount)
{
    const Sequel sequel = sequelFor(nodes, glance, static_cast<Player>(sight - 1));
    for (Player other = sightCount - 1; sight == sightCount - 1 && other < playerCount; ++other) {
        if (sequelFor(nodes, glance, other) != sequel)
            return {.next = unplanned};
    }
    return sequel;
}

bool fitsStrip(const Node *nodes, NodeId id)
{
    return id > finished &&
           (nodes[id].kind == Node::Kind::IsOwnedBy || nodes[id].kind == Node::Kind::Offer);
}

/// Fills in what each sight leads to. Gives the node of the next glance, or `finished` for none.
NodeId complete(Glance &glance, const Node *nodes, std::size_t playerCount, bool mayGoOn,
                bool mayGoOnIdly)
{
    NodeId following = finished;
    for (unsigned sight = 0; sight < sightCount && sight <= playerCount; ++sight) {
        const Sequel sequel = sequelFor(nodes, glance, sight, playerCount);
        const bool goesOn = mayGoOn && (mayGoOnIdly || sequel.offer != 0) &&
                            fitsStrip(nodes, sequel.next) &&
                            (following == finished || following == sequel.next);
        if (goesOn)
            following = sequel.next;
        std::uint32_t &result = glance.upshots[sight];
        if (!goesOn && sequel.next != finished)
            result = upshot::leaves | (sequel.next == unexplored ? upshot::isBlank : 0);
        else if (sequel.offer != 0)
            result = upshot::offers | sequel.offer << upshot::offerShift;
        result |= goesOn ? upshot::goesOn : 0;
    }
    return following;
}

} // namespace

bool isBlank(const PlanBook &book, const Glance &glance, Player owner)
{
    return sequelFor(book.nodes(), glance, owner).next == unexplored;
}

void Strip::append(const PlanBook &book, const Start &key, std::size_t playerCount)
{
    const Node *nodes = book.nodes();
    NodeId id = book.roots(key)[key.cell];
    int idle = 0;
    for (int count = 1; id != finished; ++count) {
        Glance glance{.node = id,
                      .block = key.block,
                      .start = key.cell,
                      .ifFirst = std::int16_t(count == 1 ? -1 : 0)};
        if (id > finished && nodes[id].kind == Node::Kind::IsOwnedBy)
            glance.slot = nodes[id].subject;
        id = complete(glance, nodes, playerCount, count < glancesInPlan,
                      ++idle < glancesWithoutOffer);
        if (std::any_of(glance.upshots.begin(), glance.upshots.end(), upshot::offerIn))
            idle = 0;
        glances.push_back(glance);
    }
}

} // namespace karakuri::zrf
