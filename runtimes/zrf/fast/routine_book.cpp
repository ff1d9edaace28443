#include "runtimes/zrf/fast/routine_book.h"

#include "runtimes/zrf/fast/lowering.h"

namespace karakuri::zrf {

namespace {

/// Past this, blocks that have not yet been run are left to the interpreter.
constexpr std::size_t bytesInBook = 32'000'000;

} // namespace

RoutineBook::RoutineBook(const Rules &rules)
    : m_code(*rules.code), m_routines(rules.code->blocks.size())
{
    Word neutral = 0;
    Word playing = 0;
    for (Player player = 0; player < rules.players.size(); ++player)
        (rules.players[player].isNeutral ? neutral : playing) |= ownerBit(player);
    for (Player mover = 0; mover < rules.players.size(); ++mover)
        m_owners[mover] = {ownerBit(noPlayer), ownerBit(mover), playing & ~ownerBit(mover),
                           neutral};
}

const Routine &RoutineBook::lower(BlockId block)
{
    m_routines[block] = std::make_unique<Routine>(
        m_bytes > bytesInBook ? Routine() : lowerBlock(m_code, m_code.blocks[block], m_scans));
    m_bytes += m_routines[block]->instructions.size() * sizeof(Instruction);
    return *m_routines[block];
}

} // namespace karakuri::zrf
