#include "runtimes/zrf/engine/registers.h"

namespace karakuri::zrf {

void Registers::begin(const Code &code, const Block &newBlock, Player player, Cell cell)
{
    using enum Block::Role;
    block = &newBlock;
    next = newBlock.entry;
    mover = player;
    start = cell;
    cursors = {cell, cell, cell};
    flags.reset();
    positionFlags.clear();
    variables.assign(code.names.variables.size(), 0);
    loopCells.clear();

    pending.price = 0;
    pending.segments.clear();
    clearPending();
    isEntering = (newBlock.role == Drop || newBlock.role == Purchase) && newBlock.type != noType;
    isActing = newBlock.role == TurnStart || newBlock.role == TurnEnd;
    hasProceeded = false;
    hidden.clear();
}

void Registers::clearPending()
{
    pending.effects.clear();
    pending.keepsTurn = false;
    pending.resolution = noAddress;
    pending.variables.clear();
    pending.ownNotation.clear();
    pending.effort = 0;
}

} // namespace karakuri::zrf
