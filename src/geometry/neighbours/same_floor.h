// Whether two bodies are on one floor, so that they can touch.
#pragma once

#include "agents/columns/bodies.h"
#include "geometry/scenery_part.h"

namespace beset::internal {

// Rise over run. No ground that is walked on is steeper.
inline constexpr float steepest_ground = 2;

// Large bodies that touch on a slope may be more than `floor_gap` apart in height.
bool meet_on_a_slope(const Scenery& scenery, const Spot& own, const Spot& other);

// The view has the bodies and the scenery.
bool shares_floor(const auto& view, uint32_t row, const Spot& other) {
  return view.bodies.is_on_floor(row, other.height) ||
         (view.tick.has_surface && meet_on_a_slope(view.scenery, view.bodies.spot(row), other));
}

}  // namespace beset::internal
