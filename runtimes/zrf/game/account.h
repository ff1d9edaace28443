#pragma once

#include "runtimes/zrf/engine/engine.h"
#include "runtimes/zrf/game/game.h"

namespace karakuri::zrf {

/// A position, and what one viewer cannot see in it.
struct Sighting {
    const Position &position;
    const std::vector<Spot> &hidden;
};

/// Leaves out of a ply's true account whatever the viewer cannot know.
Account accountFor(const Rules &rules, const Ply &ply, std::size_t ownEvents, Player viewer,
                   const Sighting &before, const Sighting &after);

} // namespace karakuri::zrf
