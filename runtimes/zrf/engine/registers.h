#pragma once

#include "runtimes/zrf/model/cursors.h"
#include "runtimes/zrf/model/limits.h"
#include "runtimes/zrf/model/move.h"

#include <bitset>

namespace karakuri::zrf {

/// One layer of one cell.
struct Spot {
    Cell cell = noCell;
    Layer layer = 0;

    auto operator<=>(const Spot &) const = default;
};

/// One block to run, for one mover from one cell.
struct Start {
    BlockId block = 0;
    Player mover = 0;
    Cell cell = noCell;
    Number price = 0; ///< of a purchase
};

/// The whole state of one block as it runs. Being plain data, it can be stopped and copied.
struct Registers {
    const Block *block = nullptr;
    Address next = 0;
    Player mover = 0;
    Cell start = noCell;
    Cursors cursors;
    std::bitset<limit::flags> flags;
    std::vector<std::uint64_t> positionFlags; ///< by cell; empty until one is set
    std::vector<Number> variables;
    /// For each open for-each: the cursor to restore, then noCell, then the cells to come.
    std::vector<Cell> loopCells;

    /// What the next `add` will offer or, in code that resolves a move, that move.
    Move pending;
    bool isEntering = false; ///< the next segment places the piece that is dropped or bought

    bool isActing = false; ///< statements change the position at once
    bool hasProceeded = false;
    std::vector<Spot> hidden; ///< from the player who chose the move that is being resolved

    /// Makes ready to run a block from its beginning.
    void begin(const Code &code, const Block &newBlock, Player player, Cell cell);
    void begin(const Code &code, const Start &where)
    {
        begin(code, code.blocks[where.block], where.mover, where.cell);
        pending.price = where.price;
    }
    /// Forgets what an `add` has used up.
    void clearPending();
};

/// A block that is under way, with the position that it runs on.
struct Activation {
    Position position;
    Registers registers;
};

} // namespace karakuri::zrf
