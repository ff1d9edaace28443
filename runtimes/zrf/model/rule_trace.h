#pragma once

#include "runtimes/zrf/model/move.h"
#include "runtimes/zrf/model/position.h"

namespace karakuri::zrf {

/// Rule code as it stands before the statement at which the debugger has stopped it.
struct RuleTrace {
    Position position; ///< what the code sees: a player's view, or a move half carried out
    Player mover = 0;
    TypeId type = noType; ///< of the piece whose code it is
    Cell start = noCell;
    Cell cursor = noCell;
    Cell mark = noCell;
    Cell from = noCell;
    Cell to = noCell;              ///< none until `to` has set it
    std::vector<Segment> segments; ///< that `cascade` has finished
    std::vector<Effect> effects;   ///< that wait for the next `add`
    std::vector<Cell> flagged;     ///< cells on which some position flag is set
};

} // namespace karakuri::zrf
