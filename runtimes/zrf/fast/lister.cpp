#include "runtimes/zrf/fast/lister.h"

namespace karakuri::zrf {

namespace {

constexpr std::size_t bytesInStrips = 24'000'000;

} // namespace

Lister::Lister(Interpreter &interpreter, Preparation &preparation, Walker &walker, Memos &memos,
               const Occupancy &occupancy)
    : m_interpreter(interpreter), m_rules(interpreter.rules()), m_position(*interpreter.position()),
      m_preparation(preparation), m_walker(walker), m_memos(memos), m_occupancy(occupancy)
{}

bool Lister::list(const Turn &turn, std::span<const std::optional<Number>> prices, MoveList &moves)
{
    if (m_preparation.bytesInStrips > bytesInStrips)
        return false;
    const Code &code = m_interpreter.code();
    m_turn = turn;
    m_moves = &moves;
    m_bestRank = code.priorities.size();
    m_offerCount = 0;

    for (Group &group : m_preparation.drops) {
        if (m_position.pool(turn.mover, code.blocks[group.blocks.front()].type) > 0)
            ifWanted(group, [&] { read(group, 0); });
    }
    for (const Group &group : m_preparation.purchases) {
        const BlockId block = group.blocks.front();
        if (const std::optional<Number> price = prices[code.blocks[block].item])
            ifWanted(group, [&] { listPurchases(block, *price); });
    }
    for (std::size_t word = 0; word < m_occupancy.words(); ++word) {
        for (Word own = m_occupancy.ofOwner(turn.mover)[word]; own != 0; own &= own - 1) {
            const Slot slot = lowestSlot(word, own);
            for (Group &group : m_preparation.moves[m_position.pieces()[slot].type])
                ifWanted(group, [&] {
                    if (group.hope <= 0 || !recall(group, slot))
                        read(group, m_occupancy.cellOf(slot));
                });
        }
    }
    flush();
    return moves.size() <= limit::movesInPosition;
}

template <typename Listing>
void Lister::ifWanted(const Group &group, const Listing &listing)
{
    if (group.rank > m_bestRank ||
        (m_turn.moveType != noMoveType && group.moveType != m_turn.moveType))
        return;
    const std::size_t before = listed();
    if (before <= limit::movesInPosition)
        listing();
    m_bestRank = listed() > before ? group.rank : m_bestRank;
}

/// Most cells fail the block's opening tests, so those are made for all the cells at once.
void Lister::listPurchases(BlockId id, Number price)
{
    const Block &block = m_interpreter.code().blocks[id];
    if (block.onlyCell == noCell && !block.onlyZone) {
        m_places = m_interpreter.realSet();
    } else {
        m_interpreter.spend(std::ssize(m_rules.board.cells));
        m_places = CellSet(m_rules.board.cells.size());
        for (Cell cell = 0; cell < m_rules.board.cells.size(); ++cell) {
            if (entersOn(m_rules, block, m_turn.mover, cell))
                m_places.insert(cell);
        }
    }
    for (const Statement &statement : gateOf(m_interpreter.code(), block))
        Sieve(m_interpreter, m_occupancy).narrow(statement.argument, m_turn.mover, m_places);

    // Past its gate, a purchase is seldom more than one offer, and is cheap to record.
    const PlanBook &plans = m_preparation.plans;
    PlanKey key{id, m_turn.mover, noCell, price};
    const NodeId *roots = plans.roots(key);
    makeRoom(m_rules.board.cells.size());
    m_places.forEach([&](Cell cell) {
        if (plans.nodes()[roots[cell]].isLastOffer()) {
            m_offers[m_offerCount++] = roots[cell];
            return;
        }
        flush();
        key.start = cell;
        m_walker.listEagerly(key, *m_moves);
        roots = plans.roots(key);
    });
}

inline void Lister::makeRoom(std::size_t offers)
{
    if (m_offers.size() < m_offerCount + offers) [[unlikely]]
        m_offers.resize(2 * (m_offerCount + offers));
    m_interpreter.spend(static_cast<std::int64_t>(offers));
}

bool Lister::recall(Group &group, Slot slot)
{
    const std::vector<NodeId> *offers = m_memos.findingsOf(group, slot);
    if (offers) {
        flush();
        m_preparation.plans.list(*offers, *m_moves);
    }
    return offers;
}

[[gnu::always_inline]] inline void Lister::read(Group &group, Cell cell)
{
    std::vector<Strip> &strips = group.strips[m_turn.mover];
    if (cell >= strips.size() || strips[cell].hasMetBlank) [[unlikely]]
        recut(group, cell);
    Strip &strip = strips[cell];
    makeRoom(strip.glances.size() + 1);

    const Piece *pieces = m_position.pieces().data();
    NodeId *offers = m_offers.data();
    std::size_t count = m_offerCount;
    unsigned isLive = 0;
    for (const Glance &glance : strip.glances) {
        const unsigned sight = sightOf(pieces[glance.slot]);
        isLive |= glance.isFirst;
        offers[count] = glance.offers[sight];
        count += isLive & (glance.offers[sight] != 0);
        if ((isLive & glance.leaves >> sight) != 0) {
            m_offerCount = std::exchange(count, 0);
            leave(strip, glance);
        }
        isLive &= glance.goesOn >> sight;
    }
    m_offerCount = count;
}

void Lister::recut(Group &group, Cell cell)
{
    const PlanBook &plans = m_preparation.plans;
    std::vector<Strip> &strips = group.strips[m_turn.mover];
    if (cell >= strips.size()) {
        m_preparation.bytesInStrips += (cell + 1 - strips.size()) * sizeof(Strip);
        strips.resize(cell + 1);
    }
    Strip &strip = strips[cell];
    strip.hasMetBlank = false;
    if (std::exchange(strip.edition, plans.edition()) == plans.edition())
        return;

    m_preparation.bytesInStrips -= strip.glances.capacity() * sizeof(Glance);
    strip.glances.clear();
    for (const BlockId id : group.blocks) {
        const Block &block = m_interpreter.code().blocks[id];
        if (block.belongsToPiece()) {
            strip.append(plans, {id, m_turn.mover, cell}, m_rules.players.size());
            continue;
        }
        for (Cell place = 0; place < m_rules.board.cells.size(); ++place) {
            if (entersOn(m_rules, block, m_turn.mover, place))
                strip.append(plans, {id, m_turn.mover, place}, m_rules.players.size());
        }
    }
    m_preparation.bytesInStrips += strip.glances.capacity() * sizeof(Glance);
}

void Lister::leave(Strip &strip, const Glance &glance)
{
    const auto sightAt = [&](const Glance &at) { return sightOf(m_position.pieces()[at.slot]); };
    strip.hasMetBlank |= (glance.isBlank >> sightAt(glance) & 1) != 0;
    flush();
    std::size_t first = m_moves->size();
    for (const Glance *earlier = &glance; earlier->isFirst == 0;) {
        --earlier;
        first -= earlier->offers[sightAt(*earlier)] != 0;
    }
    m_walker.listFrom(glance.node, {glance.block, m_turn.mover, glance.start}, *m_moves, first);
}

void Lister::flush()
{
    if (m_offerCount > 0)
        m_preparation.plans.list(std::span(m_offers).first(std::exchange(m_offerCount, 0)),
                                 *m_moves);
}

} // namespace karakuri::zrf
