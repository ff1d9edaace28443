#pragma once

#include "runtimes/zrf/engine/engine.h"
#include "runtimes/zrf/game/game.h"

namespace karakuri::zrf {

/// A position, and what one viewer cannot see in it.
struct Visibility {
    const Position &position;
    const std::vector<Spot> &hidden;
};

/// Leaves out of a ply's truth whatever the viewer cannot know.
Observation observe(const Rules &rules, const Ply &ply, std::size_t ownEvents, Player viewer,
                    const Visibility &before, const Visibility &after);

} // namespace karakuri::zrf
