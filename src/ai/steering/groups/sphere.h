// Sharing out a sphere round a target, evenly. Its places lie in rows, as on lines of latitude.
#pragma once

#include "ai/steering/groups/slot_assignment.h"

namespace beset::internal {

// One float names a place: its fraction is the bearing in turns, and its whole part is 1 more than
// its height, in this many steps from the bottom to the top.
inline constexpr float sphere_heights = 254;

// Spreads the band over the places on a sphere of that radius that solids leave open, and returns
// how many those are. It writes each member's to that word of its memory. The band is in order of
// height. Members keep their order, so few of their ways cross.
size_t give_places_on_sphere(const SteeringView& view, std::span<Member> band, float size,
                             size_t most_places, uint32_t word);

}  // namespace beset::internal
