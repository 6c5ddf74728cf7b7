#include "motion/ground.h"

#include "agents/batches.h"
#include "geometry/surface/walks.h"

namespace beset::internal {

void note_heights(const Agents& agents, Bodies& bodies) {
  std::copy_n(bodies.height.data(), agents.count(), bodies.grounding.last_height.data());
}

void follow_ground(const SweepView& view, RowRange range) {
  const Surface& surface = view.scenery.surface;
  Bodies& bodies = view.bodies;
  uint32_t* triangles = bodies.grounding.triangle.data();
  const float* clearances = view.clearance.walls.data();
  const float* x = bodies.position.x.data();
  const float* y = bodies.position.y.data();
  float* heights = bodies.height.data();
  // Most are still in their triangles.
  const auto has_left = [&](size_t row) {
    if (clearances[row] <= 0 || !surface.holds(triangles[row])) {
      return false;
    }
    const GroundTriangle& own = surface.triangle(triangles[row]);
    heights[row] = own.height_at({x[row], y[row]});
    return !own.covers({x[row], y[row]});
  };
  for_each_row_that(range, has_left, [&](uint32_t row) {
    Walls walls = view.walls_before_move(row);
    const Vec goal = bodies.position.get(row);
    walls.move_to(goal);
    const Spot& end = walls.spot();
    bodies.stand_at(row, {end, surface.triangle(end.triangle).height_at(end.centre), end.triangle});
  });
}

void put_on_ground(const SweepView& view, uint32_t row, float range) {
  const Surface& surface = view.scenery.surface;
  const Spot place = view.bodies.spot(row);
  const Spot ground = surface.ground_near(place, range);
  // One that has lost its floor does not rise through the ceiling.
  if (!ground.is_grounded() || ground.height > place.height + range) {
    view.bodies.grounding.triangle[row] = stranded;
    view.clearance.walls[row] = 0;
    return;
  }
  if (view.agents.kind_of(row).is_driven()) {
    // The host's own body may be off the edge, and then it finds its storey by height alone.
    view.bodies.grounding.triangle[row] =
        ground.centre == place.centre ? ground.triangle : no_triangle;
    return;
  }
  view.bodies.stand_at(row, surface.drawn_inwards(ground));
  view.clearance.walls[row] = unchecked_clearance;
}

void find_ground_again(const SweepView& view, const Traversals& traversals, const Box& change) {
  const float range = view.scenery.surface.headroom;
  for (uint32_t row = 0; row < view.agents.count(); ++row) {
    if (view.bodies.grounding.triangle[row] != no_triangle && !traversals.is_under_way(row) &&
        change.squared_distance_to(view.bodies.position.get(row)) <= square(range)) {
      put_on_ground(view, row, range);
    }
  }
}

}  // namespace beset::internal
