// Whether there is a way over a surface, and which. The runtime's own routes answer, in an arena.
#pragma once

#include "core/scenario/scenario.h"

namespace beset::lab {

// For each start, whether the largest enemy of that kind has a route to one of the goals.
std::vector<bool> have_routes(const World& world, const KindDef& kind, std::span<const Vec> starts,
                              std::span<const Vec> goals, float goal_radius);
// Those of the places from which a player of that radius can walk to `goal`.
std::vector<Vec> joined_to(const World& world, float radius, Vec goal, std::vector<Vec> places);

// Close points on the ground that lead from one place to another, without the first. They go
// straight if they can, and otherwise round walls and by stairs. With no way, there is only `to`.
std::vector<Vec> way_between(const World& world, float radius, Vec from, Vec to);

}  // namespace beset::lab
