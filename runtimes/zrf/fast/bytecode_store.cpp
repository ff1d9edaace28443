#include "runtimes/zrf/fast/bytecode_store.h"

#include "runtimes/zrf/fast/lowering.h"

namespace karakuri::zrf {

namespace {

/// Past this, blocks that have not yet been run are left to the interpreter.
constexpr std::size_t bytesOfBytecode = 32'000'000;

} // namespace

BytecodeStore::BytecodeStore(const Rules &rules)
    : m_board(rules.board), m_code(*rules.code), m_blocks(m_code.blocks.size()),
      m_coordinates(m_code.axes.size())
{
    Word neutral = 0;
    Word playing = 0;
    for (Player player = 0; player < rules.players.size(); ++player)
        (rules.players[player].isNeutral ? neutral : playing) |= ownerBit(player);
    for (Player mover = 0; mover < rules.players.size(); ++mover) {
        const Word own = ownerBit(mover);
        PlayerTables &tables = m_tables.emplace_back();
        tables.owners[std::size_t(Side::Nobody)] = ownerBit(noPlayer);
        tables.owners[std::size_t(Side::Friend)] = own;
        tables.owners[std::size_t(Side::Enemy)] = playing & ~own;
        tables.owners[std::size_t(Side::Neutral)] = neutral;
        for (const Direction way : m_board.symmetries[mover])
            tables.links.push_back(m_board.links.data() + way * m_board.cells.size());
    }
}

const Number *BytecodeStore::coordinatesOn(std::size_t dimension)
{
    std::vector<Number> &coordinates = m_coordinates[dimension];
    while (coordinates.size() < m_board.cells.size())
        coordinates.push_back(m_code.coordinateOf(m_board.cells[coordinates.size()], dimension));
    return coordinates.data();
}

const Bytecode &BytecodeStore::lower(BlockId block)
{
    m_blocks[block] = std::make_unique<Bytecode>(
        m_bytes > bytesOfBytecode ? Bytecode() : lowerBlock(m_code, m_code.blocks[block], *this));
    m_bytes += m_blocks[block]->instructions.size() * sizeof(Instruction);
    return *m_blocks[block];
}

} // namespace karakuri::zrf
