#pragma once

#include "runtimes/zrf/engine/interpreter.h"
#include "runtimes/zrf/model/attempt.h"

namespace karakuri::zrf {

bool fits(const Move &move, const Attempt &attempt);

/// The first of the moves that does what was attempted, or null.
template <typename Moves>
const Move *findFitting(const Moves &moves, const Attempt &attempt)
{
    for (const Move &move : moves) {
        if (fits(move, attempt))
            return &move;
    }
    return nullptr;
}

struct NearMiss {
    const Block *block = nullptr;
    std::optional<Diagnostic> failedTest; ///< nothing, if no test had to be overruled
};

/// Finds the run of a block that would have offered the move with the fewest of its tests coming
/// out the other way, and blames the first of those tests.
std::optional<NearMiss> findNearMiss(Interpreter &interpreter, const Attempt &attempt,
                                     const std::vector<Start> &starts);

} // namespace karakuri::zrf
