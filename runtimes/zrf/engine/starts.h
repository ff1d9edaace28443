#pragma once

#include "runtimes/zrf/engine/interpreter.h"

namespace karakuri::zrf {

/// Lists the blocks that offer the moves of the interpreter's position. Their order is that of the
/// moves: drops, purchases, and then the pieces on the board.
void listStarts(Interpreter &interpreter, bool isShopOpen, std::vector<Start> &starts);

/// What the item costs the mover, if they can pay that.
std::optional<Number> affordablePrice(Interpreter &interpreter, const ItemCode &item);

} // namespace karakuri::zrf
