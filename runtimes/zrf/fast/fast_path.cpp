#include "runtimes/zrf/fast/fast_path.h"

namespace karakuri::zrf {

FastPath::FastPath(Interpreter &interpreter)
    : m_interpreter(interpreter), m_rules(interpreter.rules()), m_position(*interpreter.position()),
      m_preparation(interpreter.code().preparations->borrow(m_rules)),
      m_occupancy(m_rules, m_position),
      m_checks(m_rules, m_position, m_occupancy, m_preparation->guardedTypes),
      m_runner(interpreter, m_preparation->routines),
      m_walker(m_runner, m_preparation->plans, m_checks.reads()),
      m_memos(*m_preparation, m_walker, m_occupancy, m_position), m_sieve(interpreter, m_occupancy),
      m_lister(interpreter, *m_preparation, m_walker, m_memos, m_occupancy)
{
    m_interpreter.position().reflectIn(&m_occupancy);
    m_interpreter.setFastPath(this);
}

FastPath::~FastPath()
{
    m_interpreter.setFastPath(nullptr);
    m_interpreter.position().reflectIn(nullptr);
}

bool FastPath::suits(const Rules &rules)
{
    constexpr std::size_t mostBytes = 1'000'000;
    return Occupancy::bytesFor(rules) <= mostBytes;
}

void FastPath::run(const PlanKey &key, Sink &sink)
{
    // A chain can go on with a piece that has changed hands, which its plan does not expect.
    const Block &block = m_interpreter.code().blocks[key.block];
    bool hasPlan = block.role == Block::Role::Drop;
    if (block.belongsToPiece()) {
        const Piece &piece = m_position.at(key.start, m_rules.pieces[block.type].layer);
        hasPlan = piece.type == block.type && piece.owner == key.mover;
    }
    if (hasPlan)
        return m_walker.run(key, sink);
    m_checks.reads().areAll = false;
    m_interpreter.interpretBlock(key.block, key.mover, key.start, sink, key.price);
}

void FastPath::cover(std::size_t region, Player player, CellSet &covered)
{
    const Word *own = m_occupancy.ofOwner(player);
    for (std::size_t word = 0; word < m_occupancy.words(); ++word) {
        forEachFlag(word, own[word], [&](Slot slot) {
            Group &group = m_preparation->covers[m_position.pieces()[slot].type][region];
            const Cell cell = m_occupancy.cellOf(slot);
            if (group.blocks.empty() || !m_interpreter.realSet()[cell])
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
            if (moveType != noMoveType &&
                m_interpreter.code().blocks[way.block].moveType != moveType)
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

Cell FastPath::nextGuarded(Player player, Cell firstCell) const
{
    Word wanted = ~(bitOf(firstCell) - 1);
    for (std::size_t word = firstCell / flagsInWord; word < m_occupancy.words(); ++word) {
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

std::size_t FastPath::firstGoalThatMayHold() const
{
    return m_preparation->goals.firstThatMayHold(m_occupancy,
                                                 !m_interpreter.position().captured().empty());
}

} // namespace karakuri::zrf
