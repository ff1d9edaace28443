#include "runtimes/zrf/fast/move_lister.h"

namespace karakuri::zrf {

namespace {

constexpr std::size_t bytesInTables = 24'000'000;

} // namespace

MoveLister::MoveLister(Interpreter &interpreter, RulesCache &cache, GraphWalker &walker,
                       MoveCache &moveCache, const Occupancy &occupancy)
    : m_interpreter(interpreter), m_rules(interpreter.rules()), m_position(*interpreter.position()),
      m_pieces(m_position.pieces().data()), m_cache(cache), m_walker(walker),
      m_moveCache(moveCache), m_occupancy(occupancy)
{}

bool MoveLister::list(std::span<const std::optional<Number>> prices, MoveList &moves)
{
    if (m_cache.bytesInTables > bytesInTables)
        return false;
    const Code &code = m_interpreter.code();
    m_turn = m_interpreter.turn();
    m_moves = &moves;
    m_work = 0;
    m_nextOffer = m_cache.offers.data();
    makeRoom();

    for (BlockGroup &group : m_cache.drops) {
        if (m_position.pool(m_turn.mover, code.blocks[group.blocks.front()].type) > 0 &&
            wants(group.moveType))
            read(group, Cell{});
    }
    std::optional<BlockId> filteredFor;
    for (const auto [id, firstAlike] : m_cache.purchases) {
        const Block &block = code.blocks[id];
        if (!prices[block.item] || !wants(block.moveType))
            continue;
        if (std::exchange(filteredFor, firstAlike) != firstAlike)
            findPurchaseCells(block);
        listPurchases(id, *prices[block.item]);
    }
    const Word *own = m_occupancy.ofOwner(m_turn.mover);
    for (std::size_t word = 0; word < m_occupancy.words(); ++word) {
        for (Word left = own[word]; left != 0; left &= left - 1)
            listPiece(lowestSlot(word, left));
    }

    flush();
    m_interpreter.spend(static_cast<std::int64_t>(m_work));
    return moves.size() <= limit::movesInPosition;
}

[[gnu::always_inline]] inline void MoveLister::listPiece(Slot slot)
{
    for (BlockGroup &group : m_cache.moves[m_pieces[slot].type]) {
        if (!wants(group.moveType))
            continue;
        if (const CachedMoves *cached = m_moveCache.find(group, slot)) {
            flush();
            m_cache.graphs.list(cached->offers, *m_moves);
        } else {
            read(group, m_occupancy.cellOf(slot));
        }
    }
}

inline bool MoveLister::wants(MoveType type) const
{
    return m_moves->size() <= limit::movesInPosition &&
           (m_turn.moveType == noMoveType || type == m_turn.moveType);
}

/// Past its preconditions, a purchase is seldom more than one offer, and is cheap to record.
void MoveLister::listPurchases(BlockId block, Number price)
{
    flush();
    GraphStore &graphs = m_cache.graphs;
    Start start{block, m_turn.mover, noCell, price};
    for (std::span<const Cell> left = m_purchaseCells; !left.empty();) {
        left = left.subspan(graphs.listSingleOffers(start, left, *m_moves));
        if (!left.empty()) {
            start.cell = left.front();
            left = left.subspan(1);
            m_walker.listEagerly(start, *m_moves);
        }
    }
    m_work += m_purchaseCells.size();
}

/// Most cells fail a purchase's preconditions, so those are tested on all cells at once.
void MoveLister::findPurchaseCells(const Block &block)
{
    CellSet cells = m_interpreter.realSet();
    if (block.onlyCell != noCell || block.onlyZone) {
        m_work += cells.size();
        cells.clear();
        for (const Cell cell : IdRange<Cell>(cells.size())) {
            if (entersOn(m_rules, block, m_turn.mover, cell))
                cells.insert(cell);
        }
    }
    for (const Statement &statement : preconditionsOf(m_interpreter.code(), block))
        m_interpreter.route().narrow(statement.argument, m_turn.mover, cells);
    m_purchaseCells.clear();
    cells.forEach([&](Cell cell) { m_purchaseCells.push_back(cell); });
}

/// Sizes the buffer of offers so that one more table always fits until m_fullAt is passed.
void MoveLister::makeRoom()
{
    constexpr std::size_t offersBetweenFlushes = 256;
    std::vector<NodeId> &offers = m_cache.offers;
    const std::size_t count = m_nextOffer - offers.data();
    if (const std::size_t room = offersBetweenFlushes + m_cache.longestTable + 1;
        offers.size() < room)
        offers.resize(room);
    m_nextOffer = offers.data() + count;
    m_fullAt = offers.data() + offersBetweenFlushes;
}

/// Reads a move table without branching: each entry writes an offer, but steps past it only if it
/// applies, which it does if it begins a graph or the entry before it went on.
[[gnu::always_inline]] inline void MoveLister::read(BlockGroup &group, Cell cell)
{
    std::vector<MoveTable> &tables = group.tables[m_turn.mover];
    if (tables.empty() || tables[cell].isStale) [[unlikely]]
        rebuild(group, cell);
    MoveTable &table = tables[cell];
    const std::span<const TableEntry> entries = table.entries;
    const Piece *pieces = m_pieces;
    NodeId *offer = m_nextOffer;
    std::int32_t liveMask = 0;
    for (const TableEntry &entry : entries) {
        const std::uint32_t result =
            entry.results[ownerClassOf(pieces[entry.slot])] & (liveMask | entry.firstMask);
        *offer = result_bits::offerIn(result);
        offer += result & result_bits::offers;
        liveMask = static_cast<std::int32_t>(result) >> 31;
        if ((result & result_bits::leaves) != 0) [[unlikely]] {
            m_nextOffer = offer;
            leave(table, entry);
            offer = m_nextOffer;
        }
    }
    m_nextOffer = offer;
    m_work += entries.size();
    if (offer > m_fullAt) [[unlikely]]
        flush();
}

void MoveLister::rebuild(BlockGroup &group, Cell cell)
{
    const GraphStore &graphs = m_cache.graphs;
    std::vector<MoveTable> &tables = group.tables[m_turn.mover];
    if (tables.empty()) {
        const bool isOfPiece = m_interpreter.code().blocks[group.blocks.front()].belongsToPiece();
        tables.resize(isOfPiece ? m_rules.board.cells.size() : 1);
        m_cache.bytesInTables += tables.size() * sizeof(MoveTable);
    }
    MoveTable &table = tables[cell];
    table.isStale = false;
    m_cache.bytesInTables -= table.entries.capacity() * sizeof(TableEntry);
    table.entries.clear();
    for (const BlockId id : group.blocks) {
        const Block &block = m_interpreter.code().blocks[id];
        if (block.belongsToPiece()) {
            table.append(graphs, {id, m_turn.mover, cell}, m_rules.players.size());
            continue;
        }
        for (const Cell place : m_rules.board.cellIds()) {
            if (entersOn(m_rules, block, m_turn.mover, place))
                table.append(graphs, {id, m_turn.mover, place}, m_rules.players.size());
        }
    }
    m_cache.bytesInTables += table.entries.capacity() * sizeof(TableEntry);
    m_cache.longestTable = std::max(m_cache.longestTable, table.entries.size());
    makeRoom();
}

/// Has the walker finish the entry's graph. If that has grown, the table will be rebuilt.
void MoveLister::leave(MoveTable &table, const TableEntry &entry)
{
    const auto resultOf = [&](const TableEntry &at) {
        return at.results[ownerClassOf(m_pieces[at.slot])];
    };
    flush();
    std::size_t first = m_moves->size();
    for (const TableEntry *earlier = &entry; earlier->firstMask == 0;)
        first -= resultOf(*--earlier) & result_bits::offers;
    m_walker.listFrom(entry.node, {entry.block, m_turn.mover, entry.start}, *m_moves, first);
    if ((resultOf(entry) & result_bits::isUnexplored) != 0) [[unlikely]] {
        const GraphStore &graphs = m_cache.graphs;
        table.isStale |= entry.node == unexplored
                             ? graphs.roots({entry.block, m_turn.mover})[entry.start] != unexplored
                             : !isUnexplored(graphs, entry, m_pieces[entry.slot].owner);
    }
}

inline void MoveLister::flush()
{
    NodeId *first = m_cache.offers.data();
    if (m_nextOffer != first)
        m_cache.graphs.list({first, std::exchange(m_nextOffer, first)}, *m_moves);
}

} // namespace karakuri::zrf
