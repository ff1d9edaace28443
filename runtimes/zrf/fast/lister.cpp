#include "runtimes/zrf/fast/lister.h"

namespace karakuri::zrf {

namespace {

constexpr std::size_t bytesInStrips = 24'000'000;

} // namespace

Lister::Lister(Interpreter &interpreter, Preparation &preparation, Walker &walker, Memos &memos,
               const Occupancy &occupancy)
    : m_interpreter(interpreter), m_rules(interpreter.rules()), m_position(*interpreter.position()),
      m_pieces(m_position.pieces().data()), m_preparation(preparation), m_walker(walker),
      m_memos(memos), m_occupancy(occupancy)
{}

bool Lister::list(std::span<const std::optional<Number>> prices, MoveList &moves)
{
    if (m_preparation.bytesInStrips > bytesInStrips)
        return false;
    const Code &code = m_interpreter.code();
    m_turn = m_interpreter.turn();
    m_moves = &moves;
    m_glances = 0;
    m_nextOffer = m_preparation.offers.data();
    makeRoom();

    for (Group &group : m_preparation.drops) {
        if (m_position.pool(m_turn.mover, code.blocks[group.blocks.front()].type) > 0 &&
            wants(group.moveType))
            read(group, Cell{});
    }
    for (std::size_t item = 0; item < prices.size(); ++item) {
        for (const BlockId block : code.items[item].blocks) {
            if (prices[item] && wants(code.blocks[block].moveType))
                listPurchases(block, *prices[item]);
        }
    }
    const Word *own = m_occupancy.ofOwner(m_turn.mover);
    for (std::size_t word = 0; word < m_occupancy.words(); ++word) {
        for (Word left = own[word]; left != 0; left &= left - 1)
            listPiece(lowestSlot(word, left));
    }

    flush();
    m_interpreter.spend(static_cast<std::int64_t>(m_glances));
    return moves.size() <= limit::movesInPosition;
}

[[gnu::always_inline]] inline void Lister::listPiece(Slot slot)
{
    for (Group &group : m_preparation.moves[m_pieces[slot].type]) {
        if (!wants(group.moveType))
            continue;
        if (const Memo *memo = m_memos.memoOf(group, slot)) {
            flush();
            m_preparation.plans.list(memo->offers, *m_moves);
        } else {
            read(group, m_occupancy.cellOf(slot));
        }
    }
}

inline bool Lister::wants(MoveType type) const
{
    return m_moves->size() <= limit::movesInPosition &&
           (m_turn.moveType == noMoveType || type == m_turn.moveType);
}

/// Past its gate, a purchase is seldom more than one offer, and is cheap to record.
void Lister::listPurchases(BlockId block, Number price)
{
    findPlaces(m_interpreter.code().blocks[block]);
    flush();
    PlanBook &plans = m_preparation.plans;
    Start key{block, m_turn.mover, noCell, price};
    for (std::span<const Cell> left = m_places; !left.empty();) {
        left = left.subspan(plans.listLoneOffers(key, left, *m_moves));
        if (!left.empty()) {
            key.cell = left.front();
            left = left.subspan(1);
            m_walker.listEagerly(key, *m_moves);
        }
    }
    m_glances += m_places.size();
}

/// Most cells fail a purchase's opening tests, so those are made for all the cells at once.
void Lister::findPlaces(const Block &block)
{
    CellSet cells = m_interpreter.realSet();
    if (block.onlyCell != noCell || block.onlyZone) {
        m_glances += cells.size();
        cells.clear();
        for (const Cell cell : IdRange<Cell>(cells.size())) {
            if (entersOn(m_rules, block, m_turn.mover, cell))
                cells.insert(cell);
        }
    }
    for (const Statement &statement : gateOf(m_interpreter.code(), block))
        m_interpreter.route().narrow(statement.argument, m_turn.mover, cells);
    m_places.clear();
    cells.forEach([&](Cell cell) { m_places.push_back(cell); });
}

/// Until m_fullAt is passed, there is room for one more strip.
void Lister::makeRoom()
{
    constexpr std::size_t offersBetweenFlushes = 256;
    std::vector<NodeId> &offers = m_preparation.offers;
    const std::size_t count = m_nextOffer - offers.data();
    if (const std::size_t room = offersBetweenFlushes + m_preparation.longestStrip + 1;
        offers.size() < room)
        offers.resize(room);
    m_nextOffer = offers.data() + count;
    m_fullAt = offers.data() + offersBetweenFlushes;
}

[[gnu::always_inline]] inline void Lister::read(Group &group, Cell cell)
{
    std::vector<Strip> &strips = group.strips[m_turn.mover];
    if (strips.empty() || strips[cell].isStale) [[unlikely]]
        recut(group, cell);
    Strip &strip = strips[cell];
    const std::span<const Glance> glances = strip.glances;
    const Piece *pieces = m_pieces;
    NodeId *offer = m_nextOffer;
    std::int32_t ifLive = 0;
    for (const Glance &glance : glances) {
        const std::uint32_t result =
            glance.upshots[sightOf(pieces[glance.slot])] & (ifLive | glance.ifFirst);
        *offer = upshot::offerIn(result);
        offer += result & upshot::offers;
        ifLive = static_cast<std::int32_t>(result) >> 31;
        if ((result & upshot::leaves) != 0) [[unlikely]] {
            m_nextOffer = offer;
            leave(strip, glance);
            offer = m_nextOffer;
        }
    }
    m_nextOffer = offer;
    m_glances += glances.size();
    if (offer > m_fullAt) [[unlikely]]
        flush();
}

void Lister::recut(Group &group, Cell cell)
{
    const PlanBook &plans = m_preparation.plans;
    std::vector<Strip> &strips = group.strips[m_turn.mover];
    if (strips.empty()) {
        const bool isOfPiece = m_interpreter.code().blocks[group.blocks.front()].belongsToPiece();
        strips.resize(isOfPiece ? m_rules.board.cells.size() : 1);
        m_preparation.bytesInStrips += strips.size() * sizeof(Strip);
    }
    Strip &strip = strips[cell];
    strip.isStale = false;
    m_preparation.bytesInStrips -= strip.glances.capacity() * sizeof(Glance);
    strip.glances.clear();
    for (const BlockId id : group.blocks) {
        const Block &block = m_interpreter.code().blocks[id];
        if (block.belongsToPiece()) {
            strip.append(plans, {id, m_turn.mover, cell}, m_rules.players.size());
            continue;
        }
        for (const Cell place : m_rules.board.cellIds()) {
            if (entersOn(m_rules, block, m_turn.mover, place))
                strip.append(plans, {id, m_turn.mover, place}, m_rules.players.size());
        }
    }
    m_preparation.bytesInStrips += strip.glances.capacity() * sizeof(Glance);
    m_preparation.longestStrip = std::max(m_preparation.longestStrip, strip.glances.size());
    makeRoom();
}

void Lister::leave(Strip &strip, const Glance &glance)
{
    const auto upshotOf = [&](const Glance &at) { return at.upshots[sightOf(m_pieces[at.slot])]; };
    flush();
    std::size_t first = m_moves->size();
    for (const Glance *earlier = &glance; earlier->ifFirst == 0;)
        first -= upshotOf(*--earlier) & upshot::offers;
    m_walker.listFrom(glance.node, {glance.block, m_turn.mover, glance.start}, *m_moves, first);
    if ((upshotOf(glance) & upshot::isBlank) != 0) [[unlikely]] {
        const PlanBook &plans = m_preparation.plans;
        strip.isStale |= glance.node == unexplored
                             ? plans.roots({glance.block, m_turn.mover})[glance.start] != unexplored
                             : !isBlank(plans, glance, m_pieces[glance.slot].owner);
    }
}

inline void Lister::flush()
{
    NodeId *first = m_preparation.offers.data();
    if (m_nextOffer != first)
        m_preparation.plans.list({first, std::exchange(m_nextOffer, first)}, *m_moves);
}

} // namespace karakuri::zrf
