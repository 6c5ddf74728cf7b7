// Where a body stands at the end of a link, which may lie on the very edge of the ground.
#pragma once

#include "geometry/free_place.h"

namespace beset::internal {

// A body starts on a link from no further than this, which it can come to even in a corner.
inline constexpr float link_reach_in_radii = 1.6F;

// It is not grounded if there is no ground near, or no room.
inline Spot standing_at_link(const Walls& walls, Vec point, float radius) {
  const Surface& surface = walls.scenery().surface;
  const Spot ground = surface.ground_near(spot_near(point, radius), surface.headroom);
  if (!ground.is_grounded() || std::abs(ground.height - point.z) >= surface.headroom) {
    return {};
  }
  // From a point on an edge, there is no telling which way is inwards.
  const Walls near = walls.from(surface.drawn_inwards(ground));
  const std::optional<Vec> eased = ease_off_walls(near, near.spot().centre, radius);
  return eased && length(*eased - ground.centre) <
                      link_reach_in_radii * radius + surface.headroom / 16
             ? near.locate(*eased)
             : Spot{};
}

}  // namespace beset::internal
