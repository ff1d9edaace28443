#pragma once

#include "runtimes/zrf/model/code.h"
#include "runtimes/zrf/model/limits.h"
#include "runtimes/zrf/model/move.h"
#include "runtimes/zrf/model/rules.h"

#include <bitset>

namespace karakuri::zrf {

struct Cursors {
    Cell cursor = noCell;
    Cell mark = noCell;
    Cell from = noCell;
    Cell to = noCell;

    Cell destination() const { return to == noCell ? cursor : to; }
    auto operator<=>(const Cursors &) const = default;
};

/// One layer of one cell.
struct Spot {
    Cell cell = noCell;
    Layer layer = 0;

    auto operator<=>(const Spot &) const = default;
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
    std::vector<Cell>
        loopCells; ///< for each loop: the cursor to restore, noCell, the cells to come

    /// What the next `add` will offer or, in code that resolves a move, that move.
    Move pending;
    bool isEntering = false; ///< the next segment places the piece that is dropped or bought

    bool isActing = false; ///< statements change the position at once
    bool hasProceeded = false;
    std::vector<Spot> hidden; ///< from the player who chose the move that is being resolved

    /// Makes ready to run a block from its beginning.
    void begin(const Code &code, const Block &newBlock, Player player, Cell cell);
    /// Forgets what an `add` has used up.
    void clearPending();
};

/// A block at its first statement, with the position that it runs on.
struct Run {
    Position position;
    Registers registers;
};

/// noCell if the location is off the board. `here` stands in for the cursor.
inline Cell locate(const Board &board, Player mover, const Cursors &cursors,
                   const Progress &progress, Location location, Cell here)
{
    using enum Location::Kind;
    switch (location.kind) {
    case Cursor: return here;
    case Step:
        return here == noCell ? noCell : board.next(here, board.symmetries[mover][location.index]);
    case StepBack:
        return here == noCell ? noCell
                              : board.previous(here, board.symmetries[mover][location.index]);
    case Fixed: return board.cells[location.index].isKilled ? noCell : Cell{location.index};
    case Mark: return cursors.mark;
    case From: return cursors.from;
    case To: return cursors.destination();
    case LastFrom: return progress.lastFrom;
    case LastTo: return progress.lastTo;
    }
    return noCell;
}

/// Whether a drop or purchase block is run for a cell.
bool entersOn(const Rules &rules, const Block &block, Player mover, Cell cell);

} // namespace karakuri::zrf
