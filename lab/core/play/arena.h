// An *arena* is a world of the lab's own, in the lab's axes, with another world's bounds, walls and
// surface. Bots and scouts move in one, so that the real world never knows of them.
#pragma once

#include "core/queries/wall_shapes.h"

namespace beset::lab {

// `own` gives its other settings, and `body` its one kind. Throws BadInput.
World arena_like(const World& world, WorldDef own, const KindDef& body);

// Gives it the world's lasting hazards as walls, which every bot knows how to keep off. Those that
// the body at `start` is in stay hazards, for the body to walk out of, and are returned.
std::vector<WallShape> fence_off_hazards(const World& world, World& arena, Vec start, float radius);
// Fences off those of them that the body has now left, and drops them from the list.
void fence_off_behind(std::vector<WallShape>& hazards, World& arena, Vec place, float radius);

inline Vec3 in_arena(Vec point) { return {point.x, point.y, point.z}; }
// A place that its bodies hunt.
Target add_goal(World& arena, Vec place, float radius = 0);
// Of its one body.
Vec place_in(const World& arena);

}  // namespace beset::lab
