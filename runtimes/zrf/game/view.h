#pragma once

#include "runtimes/zrf/model/view.h"

namespace karakuri::zrf {

/// Without what is hidden from the viewer.
Position positionSeenBy(const Rules &rules, const Position &position, Player viewer);

/// Works for any position, such as one in an editor. What faulty code leaves open is empty or 0.
View viewOf(const Rules &rules, const Position &position, Player viewer);

/// The cells that hold something which the viewer cannot see. It is not for that viewer's eyes.
std::vector<Cell> hiddenCells(const Rules &rules, const Position &position, Player viewer);

} // namespace karakuri::zrf
