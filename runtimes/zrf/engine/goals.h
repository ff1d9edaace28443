#pragma once

#include "runtimes/zrf/engine/interpreter.h"
#include "runtimes/zrf/model/outcome.h"

namespace karakuri::zrf {

/// What goals may ask about besides the position.
struct Circumstances {
    Player first = 0; ///< who is tried first in each clause: the one who has moved, or cannot
    bool isRepeated = false;
    bool isCheckmated = false;
    bool isStalemated = false;
};

/// The outcome given by the first goal that holds, if one does.
std::optional<Outcome> judge(Interpreter &interpreter, const Circumstances &circumstances,
                             std::size_t firstClause = 0);

/// Where two play, one's loss is the other's win.
Outcome lossFor(const Rules &rules, Player loser, Outcome::Cause cause);

} // namespace karakuri::zrf
