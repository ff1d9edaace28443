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
    const Board &board = rules.board;
    for (Player mover = 0; mover < rules.players.size(); ++mover) {
        const Word own = ownerBit(mover);
        m_outlooks.push_back({{ownerBit(noPlayer), own, playing & ~own, neutral}});
        for (const Direction way : board.symmetries[mover])
            m_outlooks.back().links.push_back(&board.links[way * board.cells.size()]);
    }
}

const Routine &RoutineBook::lower(BlockId block)
{
    m_routines[block] = std::make_unique<Routine>(
        m_bytes > bytesInBook ? Routine() : lowerBlock(m_code, m_code.blocks[block], m_scans));
    m_bytes += m_routines[block]->instructions.size() * sizeof(Instruction);
    return *m_routines[block];
}

} // namespace karakuri::zrf
