// The laps that bots run on a surface. Each is a loop of places that the target can walk to from
// where it starts, and has at least one.
#pragma once

#include "core/surface/level_surface.h"

namespace beset::lab {

// What the ground has of the circle through `through` round `centre`, on that storey.
std::vector<Vec> circle_lap(const World& world, const LevelSurface& surface, const TargetSpec& spec,
                            Vec centre, Vec through);

// The corners of the level, low and high by turns, so that it takes the stairs.
std::vector<Vec> corner_lap(const World& world, const LevelSurface& surface,
                            const TargetSpec& spec);

// The place nearest `near` that has `room` all round it, or else the one that has the most.
internal::Ball open_place(const World& world, std::vector<Triangle> ground, float room, Vec near);

}  // namespace beset::lab
