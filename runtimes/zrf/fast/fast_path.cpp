#include "runtimes/zrf/fast/fast_path.h"

#include "runtimes/zrf/engine/starts.h"
#include "runtimes/zrf/fast/check_prefilter.h"
#include "runtimes/zrf/fast/move_lister.h"

namespace karakuri::zrf {

namespace {

class FastPath final : public Route {
public:
    FastPath(Interpreter &interpreter, CachePool &caches)
        : Route(interpreter), m_rules(interpreter.rules()), m_position(*interpreter.position()),
          m_cache(caches.borrow<RulesCache>(m_rules)),
          m_occupancy(interpreter.position().trackOccupancy()),
          m_checkPrefilter(m_rules, m_position, m_occupancy, m_cache->guardedTypes),
          m_runner(interpreter, m_cache->bytecode),
          m_walker(m_runner, m_cache->graphs, m_checkPrefilter.reads()),
          m_moveCache(*m_cache, m_walker, m_occupancy, m_position),
          m_filter(interpreter, m_occupancy),
          m_lister(interpreter, *m_cache, m_walker, m_moveCache, m_occupancy)
    {}

    void run(const Start &start, Sink &sink) override;
    void listOffers(bool isShopOpen, MoveList &moves) override;
    void keepSafe(MoveList &moves, Player defender, const Turn &next,
                  const MoveTest &isSafe) override;
    Cell searchReach(Player attacker, Cell target, MoveType moveType) override;
    Cell nextGuarded(Player player, Cell first) const override;
    void cover(std::size_t region, Player player, CellSet &covered) override;
    bool narrow(const Expression &condition, Player mover, CellSet &cells) override
    {
        return m_filter.narrow(condition, mover, cells);
    }
    std::size_t firstGoalThatMayHold() const override
    {
        const bool hasCaptured = !interpreter().position().captured().empty();
        return m_cache->goals.firstThatMayHold(m_occupancy, hasCaptured);
    }

private:
    const Rules &m_rules;
    const Position &m_position;
    const CachePool::Loan<RulesCache> m_cache;
    const Occupancy &m_occupancy;
    CheckPrefilter m_checkPrefilter;
    BytecodeRunner m_runner;
    GraphWalker m_walker;
    MoveCache m_moveCache;
    BitsetFilter m_filter;
    MoveLister m_lister;
    std::vector<std::optional<Number>> m_prices; ///< by item
};

void FastPath::run(const Start &start, Sink &sink)
{
    // A graph assumes that the mover owns the piece, but a chain can go on with one that has
    // changed hands. Purchases have preconditions, which only the lister tests.
    const Block &block = interpreter().code().blocks[start.block];
    bool hasGraph = block.role == Block::Role::Drop;
    if (block.belongsToPiece()) {
        const Piece &piece = m_position.at(start.cell, m_rules.pieces[block.type].layer);
        hasGraph = piece.type == block.type && piece.owner == start.mover;
    }
    if (hasGraph)
        return m_walker.run(start, sink);
    m_checkPrefilter.reads().isComplete = false;
    Route::run(start, sink);
}

void FastPath::listOffers(bool isShopOpen, MoveList &moves)
{
    m_cache->graphs.beginListing();
    if (!m_position.turnState().isInChain()) {
        m_prices.clear();
        for (const ItemCode &item : m_rules.code->items)
            m_prices.push_back(isShopOpen ? affordablePrice(interpreter(), item) : std::nullopt);
        if (m_lister.list(m_prices, moves))
            return;
        moves.clear();
    }
    Route::listOffers(isShopOpen, moves);
}

void FastPath::keepSafe(MoveList &moves, Player defender, const Turn &next, const MoveTest &isSafe)
{
    m_checkPrefilter.watch(defender, next.mover);
    const bool filters = !interpreter().firstThreat(defender, next) && m_checkPrefilter.conclude();
    moves.keepIf([&](const Move &move) {
        return (filters && m_checkPrefilter.isSurelySafe(move)) || isSafe(move);
    });
}

void FastPath::cover(std::size_t region, Player player, CellSet &covered)
{
    const Word *own = m_occupancy.ofOwner(player);
    for (std::size_t word = 0; word < m_occupancy.words(); ++word) {
        forEachFlag(word, own[word], [&](Slot slot) {
            BlockGroup &group = m_cache->covers[m_position.pieces()[slot].type][region];
            const Cell cell = m_occupancy.cellOf(slot);
            if (group.blocks.empty() || !interpreter().realSet()[cell])
                return;
            if (const CachedMoves *cached = m_moveCache.find(group, slot))
                return cached->covered.addTo(covered.words());
            Sink sink{.covered = &covered};
            for (const BlockId block : group.blocks)
                m_walker.run({block, player, cell}, sink);
        });
    }
}

Cell FastPath::searchReach(Player attacker, Cell target, MoveType moveType)
{
    const Word *own = m_occupancy.ofOwner(attacker);
    for (const AttackMask &mask : m_cache->attackMasks[attacker][target]) {
        Word starts = mask.starts;
        if (!mask.isDrop)
            starts &= own[mask.word] & m_occupancy.ofType(mask.type)[mask.word];
        if (starts == 0 || (mask.isDrop && m_position.pool(attacker, mask.type) <= 0))
            continue;
        for (const AttackMask::OfBlock &ofBlock : mask.blocks) {
            if (!m_rules.code->blocks[ofBlock.block].fits(moveType))
                continue;
            for (Word left = starts & ofBlock.starts; left != 0; left &= left - 1) {
                const Cell start = m_occupancy.cellOf(lowestSlot(mask.word, left));
                Sink sink{.target = target};
                m_walker.run({ofBlock.block, attacker, start}, sink);
                if (sink.hasHitTarget)
                    return start;
            }
        }
    }
    return noCell;
}

Cell FastPath::nextGuarded(Player player, Cell first) const
{
    Word wanted = ~(bitOf(first) - 1);
    for (std::size_t word = first / flagsInWord; word < m_occupancy.words(); ++word) {
        Word guarded = 0;
        for (const TypeId type : m_cache->guardedTypes[player])
            guarded |= m_occupancy.ofType(type)[word];
        guarded &= m_occupancy.ofOwner(player)[word] & std::exchange(wanted, ~Word{0});
        if (guarded != 0) {
            const Slot slot = lowestSlot(word, guarded);
            return slot < m_rules.board.cells.size() ? static_cast<Cell>(slot) : noCell;
        }
    }
    return noCell;
}

} // namespace

void useFastPath(Interpreter &interpreter, CachePool &caches)
{
    constexpr std::size_t mostBytes = 1'000'000;
    if (Occupancy::bytesFor(interpreter.rules()) <= mostBytes)
        interpreter.setRoute(std::make_unique<FastPath>(interpreter, caches));
}

} // namespace karakuri::zrf
