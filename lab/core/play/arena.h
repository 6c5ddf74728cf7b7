// An *arena* is a world of the lab's own, in the lab's axes, with another world's bounds, walls and
// surface. Bots and scouts move in one, so that the real world never knows of them.
#pragma once

#include "core/scenario/scenario.h"

namespace beset::lab {

// `own` gives its other settings, and `body` its one kind. Throws BadInput.
World arena_like(const World& world, WorldDef own, const KindDef& body);

inline Vec3 in_arena(Vec point) { return {point.x, point.y, point.z}; }
// A place that its bodies hunt.
Target add_goal(World& arena, Vec place, float radius = 0);
// Of its one body.
Vec place_in(const World& arena);

}  // namespace beset::lab
