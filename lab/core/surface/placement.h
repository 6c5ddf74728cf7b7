// Puts a scenario's targets and spawns on the ground, in a world that has its surface and walls.
#pragma once

#include "core/surface/level_surface.h"

namespace beset::lab {

// Moves their places and paths to the ground. One that has no place gets an open one near the
// middle of the surface's home.
void settle_targets(Scenario& scenario, const World& world, const LevelSurface& surface);

// Gives each spawn a point for every enemy, clear of the targets and of each other. Throws
// BadInput.
void settle_spawns(Scenario& scenario, const World& world, const LevelSurface& surface);

}  // namespace beset::lab
