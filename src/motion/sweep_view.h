#pragma once

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "agents/columns/clearance.h"
#include "agents/columns/hazards.h"
#include "geometry/neighbours/same_floor.h"
#include "geometry/walls.h"

namespace beset::internal {
// For the stages that keep bodies out of the scenery.
struct SweepView
    : View<const Agents, const SteeringColumns, const Scenery, Bodies, Clearance, HazardColumns> {
  using View::View;

  // As the enemy in that row meets them.
  [[nodiscard]] Walls walls_of(uint32_t row) const {
    return Walls(scenery, hazards.filter_for_moves(agents.kind_of(row), row))
        .from(bodies.spot(row));
  }
  // The same from its last position, which its triangle is still that of.
  [[nodiscard]] Walls walls_before_move(uint32_t row) const {
    Spot spot = bodies.spot(row);
    spot.centre = bodies.last_position.get(row);
    return Walls(scenery, hazards.filter_for_moves(agents.kind_of(row), row)).from(spot);
  }
  [[nodiscard]] bool is_bounded(uint32_t row) const {
    return internal::is_bounded(steering, clearance, row);
  }
};

}  // namespace beset::internal
