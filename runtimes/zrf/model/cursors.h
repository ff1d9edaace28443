#pragma once

#include "runtimes/zrf/model/code.h"
#include "runtimes/zrf/model/rules.h"

namespace karakuri::zrf {

/// The cells that a running block keeps track of.
struct Cursors {
    Cell cursor = noCell;
    Cell mark = noCell;
    Cell from = noCell;
    Cell to = noCell;

    Cell destination() const { return to == noCell ? cursor : to; }
    auto operator<=>(const Cursors &) const = default;
};

/// noCell if the location is off the board. `here` stands in for the cursor.
inline Cell locate(const Board &board, Player mover, const Cursors &cursors,
                   const TurnState &turnState, Location location, Cell here)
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
    case LastFrom: return turnState.lastFrom;
    case LastTo: return turnState.lastTo;
    }
    return noCell;
}

/// Whether a drop or purchase block is run for a cell.
inline bool entersOn(const Rules &rules, const Block &block, Player mover, Cell cell)
{
    const CellInfo &info = rules.board.cells[cell];
    if (block.onlyCell != noCell)
        return cell == block.onlyCell && !info.isKilled;
    return info.isReal() &&
           (!block.onlyZone || rules.board.zones[*block.onlyZone].cells[mover][cell]);
}

} // namespace karakuri::zrf
