#include "runtimes/zrf/fast/routine_book.h"

#include "runtimes/zrf/fast/lowering.h"

namespace karakuri::zrf {

namespace {

/// Past this, blocks that have not yet been run are left to the interpreter.
constexpr std::size_t bytesOfRoutines = 32'000'000;

} // namespace

RoutineBook::RoutineBook(const Rules &rules)
    : m_board(rules.board), m_code(*rules.code), m_routines(m_code.blocks.size()),
      m_coordinates(m_code.axes.size())
{
    Word neutral = 0;
    Word playing = 0;
    for (Player player = 0; player < rules.players.size(); ++player)
        (rules.players[player].isNeutral ? neutral : playing) |= ownerBit(player);
    for (Player mover = 0; mover < rules.players.size(); ++mover) {
        const Word own = ownerBit(mover);
        Outlook &outlook = m_outlooks.emplace_back();
        outlook.owners[std::size_t(Side::Nobody)] = ownerBit(noPlayer);
        outlook.owners[std::size_t(Side::Friend)] = own;
        outlook.owners[std::size_t(Side::Enemy)] = playing & ~own;
        outlook.owners[std::size_t(Side::Neutral)] = neutral;
        for (const Direction way : m_board.symmetries[mover])
            outlook.links.push_back(m_board.links.data() + way * m_board.cells.size());
    }
}

const Number *RoutineBook::coordinatesOn(std::size_t dimension)
{
    std::vector<Number> &coordinates = m_coordinates[dimension];
    while (coordinates.size() < m_board.cells.size())
        coordinates.push_back(m_code.coordinateOf(m_board.cells[coordinates.size()], dimension));
    return coordinates.data();
}

const Routine &RoutineBook::lower(BlockId block)
{
    m_routines[block] = std::make_unique<Routine>(
        m_bytes > bytesOfRoutines ? Routine() : lowerBlock(m_code, m_code.blocks[block], *this));
    m_bytes += m_routines[block]->instructions.size() * sizeof(Instruction);
    return *m_routines[block];
}

} // namespace karakuri::zrf
