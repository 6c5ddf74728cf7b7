// The loops of a level, and laps along them.
#pragma once

#include "core/bots/walk_map.h"

namespace beset::lab {

inline constexpr float longest_lap_seconds = 45;

// Nodes to visit in turn, and then the first again.
using Loop = std::vector<WalkMap::Node>;

// In each of these, a way keeps `berth` between its middle and the walls where that costs little.

// Tight loops, shortest first, and none longer than `longest`. Each goes round a different set of
// walls, or by different stairs. Where a level has very many, these are a sample.
std::vector<Loop> loops_of(const WalkMap& map, float berth, float longest);

// The shortest way through a few stops.
Loop loop_through(const WalkMap& map, const Loop& stops, float berth);
// What the level has of a circle.
Loop round_loop(const WalkMap& map, Vec centre, float radius, float berth);

// The fewest points, in few digits, that keep to the loop.
std::vector<Vec> lap_along(const WalkMap& map, const Loop& loop);
float lap_length(std::span<const Vec> lap);

// A player that is this near a point of its lap goes on to the next.
inline float lap_reach(const TargetSpec& player) {
  return 2 * player.radius + 0.15F * player.speed;
}
inline float usual_berth(const TargetSpec& player) { return 3 * player.radius; }
// The longest loop of up to 45 s, or in a level that has none, the widest circuit of that length.
std::vector<Vec> longest_lap(const WalkMap& map, const TargetSpec& player);

}  // namespace beset::lab
