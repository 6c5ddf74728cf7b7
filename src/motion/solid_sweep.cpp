#include "motion/solid_sweep.h"

#include "agents/batches.h"
#include "crowd/contacts.h"
#include "geometry/solid_walker.h"

namespace beset::internal {

namespace {

// How far a body looks. Until it has gone that far it needs no more tests.
constexpr float look_in_radii = 12;
// The extra covers the rounding of a long run of small moves.
constexpr float move_margin = 1.01F;

void walk(const SweepView& view, uint32_t row, bool may_be_inside) {
  Walls walls = view.walls_of(row);
  const float radius = view.bodies.radius[row];
  Vec start = view.bodies.last_position.get(row);
  Vec goal = view.bodies.position.get(row);
  const SolidWalker walker(walls, start, radius, view.is_bounded(row));
  // The last tick left it free, and in 3D nothing else has come near.
  const bool is_free = !may_be_inside && walls.solids.last_move == 0 && view.agents.dimensions == 3;
  const std::optional<Vec> eased = is_free ? start : walker.eased(start, may_be_inside);
  const Vec free = eased ? *eased : walker.rescued(start);
  // Further than anything has moved, it was not pushed but placed, and takes no speed from that.
  constexpr float push_slack_in_radii = 0.1F;
  if (length(free - start) > 2 * walls.solids.last_move + radius * push_slack_in_radii) {
    goal = goal + (free - start);
    start = free;
    view.bodies.last_position.set(row, start);
  }
  const Vec end = walker.walked(free, goal);
  if (end != view.bodies.position.get(row)) {
    walls.move_to(end);
    view.bodies.stand_at(row, walls.spot());
    view.bodies.velocity.set(row, capped((end - start) * view.tick.rate,
                                         fastest_shove * pace_of(view.bodies.speed[row], radius)));
    view.clearance.walls[row] = 0;
  }
}

void walk_rows(const SweepView& view, RowRange range) {
  const Solids& solids = view.scenery.solids;
  const VectorColumn& to = view.bodies.position;
  const VectorColumn& from = view.bodies.last_position;
  float* solid_clearance = view.clearance.solids.data();
  for (size_t row = range.first; row < range.end; ++row) {
    const Vec move{to.x[row] - from.x[row], to.y[row] - from.y[row],
                   view.agents.dimensions == 3 ? to.z[row] - from.z[row] : 0};
    const float left = solid_clearance[row] - (length(move) + solids.last_move) * move_margin;
    solid_clearance[row] = solid_clearance[row] < 0 ? solid_clearance[row] : std::max(left, 0.0F);
  }
  for_each_row_that(
      range, [&](size_t row) { return solid_clearance[row] <= 0; },
      [&](uint32_t row) {
        const float radius = view.bodies.radius[row];
        const bool may_be_inside =
            solid_clearance[row] < 0 || solids.last_move > radius * SolidWalker::step_in_radii;
        const float swept = radius * bump_beyond + length(to.get(row) - from.get(row));
        const float room =
            solids.room_at(to.get(row), swept + look_in_radii * radius, 2 * swept, may_be_inside);
        solid_clearance[row] = room > swept ? room - radius * bump_beyond : 0;
        if (room <= swept && !view.agents.kind_of(row).is_driven()) {
          walk(view, row, may_be_inside);
        }
      });
}

}  // namespace

void keep_out_of_solids(const SweepView& view) {
  view.tick.workers.share(0, view.agents.count(),
                          [&](const RowRange& range) { walk_rows(view, range); });
}

Vec walk_round_solids(const Walls& walls, Vec from, Vec to, float radius) {
  const Vec free = free_of_solids(walls, {from, radius});
  return SolidWalker(walls, from, radius, true).walked(free, to + (free - from));
}

}  // namespace beset::internal
