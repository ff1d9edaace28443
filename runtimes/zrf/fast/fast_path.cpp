#include "runtimes/zrf/fast/fast_path.h"

#include "runtimes/zrf/engine/starts.h"
#include "runtimes/zrf/fast/check_screen.h"
#include "runtimes/zrf/fast/lister.h"

namespace karakuri::zrf {

namespace {

class FastPath final : public Route {
public:
    FastPath(Interpreter &interpreter, CachePool &caches)
        : Route(interpreter), m_rules(interpreter.rules()), m_position(*interpreter.position()),
          m_preparation(caches.borrow<Preparation>(m_rules)),
          m_occupancy(interpreter.position().trackOccupancy()),
          m_checks(m_rules, m_position, m_occupancy, m_preparation->guardedTypes),
          m_runner(interpreter, m_preparation->routines),
          m_walker(m_runner, m_preparation->plans, m_checks.reads()),
          m_memos(*m_preparation, m_walker, m_occupancy, m_position),
          m_sieve(interpreter, m_occupancy),
          m_lister(interpreter, *m_preparation, m_walker, m_memos, m_occupancy)
    {}

    void run(const Start &key, Sink &sink) override;
    void listOffers(bool isShopOpen, MoveList &moves) override;
    void keepSafe(MoveList &moves, Player defender, const Turn &next,
                  const MoveTest &isSafe) override;
    Cell searchReach(Player attacker, Cell target, MoveType moveType) override;
    Cell nextGuarded(Player player, Cell first) const override;
    void cover(std::size_t region, Player player, CellSet &covered) override;
    bool narrow(const Expression &condition, Player mover, CellSet &cells) override
    {
        return m_sieve.narrow(condition, mover, cells);
    }
    std::size_t firstGoalThatMayHold() const override
    {
        const bool hasCaptured = !interpreter().position().captured().empty();
        return m_preparation->goals.firstThatMayHold(m_occupancy, hasCaptured);
    }

private:
    const Rules &m_rules;
    const Position &m_position;
    const CachePool::Loan<Preparation> m_preparation;
    const Occupancy &m_occupancy;
    CheckScreen m_checks;
    Runner m_runner;
    Walker m_walker;
    Memos m_memos;
    Sieve m_sieve;
    Lister m_lister;
    std::vector<std::optional<Number>> m_prices; ///< by item
};

void FastPath::run(const Start &key, Sink &sink)
{
    // A chain can go on with a piece that has changed hands, which its plan does not expect.
    const Block &block = interpreter().code().blocks[key.block];
    bool hasPlan = block.role == Block::Role::Drop;
    if (block.belongsToPiece()) {
        const Piece &piece = m_position.at(key.cell, m_rules.pieces[block.type].layer);
        hasPlan = piece.type == block.type && piece.owner == key.mover;
    }
    if (hasPlan)
        return m_walker.run(key, sink);
    m_checks.reads().areAll = false;
    Route::run(key, sink);
}

void FastPath::listOffers(bool isShopOpen, MoveList &moves)
{
    m_preparation->plans.beginListing();
    if (!m_position.progress().isInChain()) {
        m_prices.clear();
        for (const ItemCode &item : m_rules.code->items)
            m_prices.push_back(isShopOpen ? affordablePrice(interpreter(), item) : std::nullopt);
        if (m_lister.list(m_prices, moves))
            return;
        moves.clear();
    }
    Route::listOffers(listing, moves);
}

void FastPath::keepSafe(MoveList &moves, Player defender, const Turn &next, const MoveTest &isSafe)
{
    m_checks.watch(defender, next.mover);
    const bool filters = !interpreter().firstThreat(defender, next) && m_checks.settle();
    moves.keepIf(
        [&](const Move &move) { return (filters && m_checks.clears(move)) || isSafe(move); });
}

void FastPath::cover(std::size_t region, Player player, CellSet &covered)
{
    const Word *own = m_occupancy.ofOwner(player);
    for (std::size_t word = 0; word < m_occupancy.words(); ++word) {
        forEachFlag(word, own[word], [&](Slot slot) {
            Group &group = m_preparation->covers[m_position.pieces()[slot].type][region];
            const Cell cell = m_occupancy.cellOf(slot);
            if (group.blocks.empty() || !interpreter().realSet()[cell])
                return;
            if (const Memo *memo = m_memos.memoOf(group, slot))
                return memo->covered.addTo(covered.words());
            Sink sink{.covered = &covered};
            for (const BlockId block : group.blocks)
                m_walker.run({block, player, cell}, sink);
        });
    }
}

Cell FastPath::searchReach(Player attacker, Cell target, MoveType moveType)
{
    const Word *own = m_occupancy.ofOwner(attacker);
    for (const Approach &approach : m_preparation->approaches[attacker][target]) {
        Word starts = approach.starts;
        if (!approach.isDrop)
            starts &= own[approach.word] & m_occupancy.ofType(approach.type)[approach.word];
        if (starts == 0 || (approach.isDrop && m_position.pool(attacker, approach.type) <= 0))
            continue;
        for (const Approach::Way &way : approach.ways) {
            if (!m_rules.code->blocks[way.block].fits(moveType))
                continue;
            for (Word left = starts & way.starts; left != 0; left &= left - 1) {
                const Cell start = m_occupancy.cellOf(lowestSlot(approach.word, left));
                Sink sink{.target = target};
                m_walker.run({way.block, attacker, start}, sink);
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
        for (const TypeId type : m_preparation->guardedTypes[player])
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
