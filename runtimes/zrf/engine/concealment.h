#pragma once

#include "runtimes/zrf/engine/interpreter.h"

namespace karakuri::zrf {

/// What the viewer cannot see in the interpreter's position, in order.
std::vector<Spot> hiddenSpots(Interpreter &interpreter, Player viewer);

/// Turns the position into the viewer's view of it, until it is rewound.
void conceal(Interpreter &interpreter, Player viewer);
/// As conceal(), where hiddenSpots() is known already.
void conceal(Interpreter &interpreter, Player viewer, std::span<const Spot> hidden);

} // namespace karakuri::zrf
