#pragma once

#include "runtimes/zrf/fast/bytecode.h"
#include "runtimes/zrf/fast/scan_cache.h"

namespace karakuri::zrf {

/// noPlayer, the owner of an empty slot, has a bit too.
constexpr Word ownerBit(Player owner)
{
    return Word{1} << owner % 64;
}

/// What "friend", "enemy" and each direction mean to one mover.
struct PlayerTables {
    std::array<Word, 4> owners{};    ///< by Side; see ownerBit()
    std::vector<const Cell *> links; ///< by direction: where it leads from each cell
};

/// The bytecode of one set of rules. A block is lowered when first wanted, and keeps its address.
class BytecodeStore {
public:
    explicit BytecodeStore(const Rules &rules);

    const Bytecode &bytecodeOf(BlockId block)
    {
        return m_blocks[block] ? *m_blocks[block] : lower(block);
    }
    ScanCache &scans() { return m_scans; }

    const PlayerTables &tablesOf(Player mover) const { return m_tables[mover]; }
    /// By cell, for a dimension's name.
    const Number *coordinatesOn(std::size_t dimension);

private:
    const Bytecode &lower(BlockId block);

    const Board &m_board;
    const Code &m_code;
    std::vector<std::unique_ptr<Bytecode>> m_blocks;
    std::size_t m_bytes = 0;
    ScanCache m_scans;
    std::vector<PlayerTables> m_tables;
    std::vector<std::vector<Number>> m_coordinates;
};

} // namespace karakuri::zrf
