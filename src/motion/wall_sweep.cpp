#include "motion/wall_sweep.h"

#include "agents/batches.h"
#include "motion/ground.h"
#include "motion/hazards.h"
#include "motion/planes.h"

namespace beset::internal {
namespace {

constexpr float most_pieces = 16;
// How far past its move a body looks. Until it has gone that far it needs no more tests.
constexpr float look_ahead_in_radii = 8;

void slide(const SweepView& view, uint32_t row, float distance) {
  Walls walls = view.walls_before_move(row);
  const float radius = view.bodies.radius[row];
  const Vec start = view.bodies.last_position.get(row);
  if (walls.is_on_surface() && !walls.spot().is_grounded()) {
    view.bodies.position.set(row, start);
    view.bodies.velocity.set(row, {});
    return;
  }
  // Half, which leaves room for the rounding of a long run of small moves.
  if (const float open = (walls.open_ground(start) - radius - distance) / 2;
      open > look_ahead_in_radii * radius) {
    view.clearance.walls[row] = open;
    return;
  }
  const float pieces =
      std::clamp(std::ceil(distance / (longest_piece_in_radii * radius)), 1.0F, most_pieces);
  const Vec piece = (view.bodies.position.get(row) - start) * (1 / pieces);
  const float slop = slop_at(start, radius);
  const float reach = distance / pieces + slop;
  const bool bounded = view.is_bounded(row);
  // A body that was at a wall last tick probably still is, so it does not look further.
  const bool looks_ahead = view.clearance.walls[row] > 0;
  const bool is_flat = view.agents.dimensions == 2 && !walls.is_on_surface();
  if (looks_ahead && is_flat) {
    const float range = distance + (1 + look_ahead_in_radii) * radius;
    if (const float left = walls.room_round(start, range, bounded) - radius - distance - slop;
        left > 0) {
      view.clearance.walls[row] = left;
      return;
    }
  }
  const float range = reach + (looks_ahead && !is_flat ? look_ahead_in_radii * radius : reach);
  Vec position = start;
  bool hindered = false;
  for (int done = 0; done < static_cast<int>(pieces); ++done) {
    Planes planes(reach);
    float clearance = range;
    walls.for_each_gap(
        position, radius + range,
        [&](const Gap& gap) {
          clearance = std::min(clearance, gap.distance - radius);
          planes.add({gap.normal, gap.distance - radius});
        },
        bounded);
    const Vec move = planes.allowed(piece, slop);
    const Vec wanted = position + move;
    position = walls.move_to(wanted);
    hindered = hindered || move != piece || position != wanted;
    view.clearance.walls[row] = std::max(clearance - reach, 0.0F);
  }
  walls.move_to(hindered ? position : view.bodies.position.get(row));
  view.bodies.stand_at(row, walls.spot());
  if (hindered) {
    view.bodies.velocity.set(row, (position - start) * view.tick.rate);
  }
}

// One that has left the bounds, or started outside, is free of them until it is wholly inside.
void note_whether_outside(const SweepView& view, uint32_t row) {
  const Walls walls(view.scenery);
  const std::optional<Box>& bounds = walls.bounds();
  const bool outside =
      bounds && !bounds->widened(-view.bodies.radius[row]).contains(view.bodies.position.get(row));
  if (view.clearance.outside.is_enabled()) {
    view.clearance.outside[row] = outside ? 1 : 0;
  }
  // Its move was tested without the bounds.
  view.clearance.walls[row] = std::min(
      view.clearance.walls[row],
      outside ? 0 : walls.room_in_bounds(view.bodies.position.get(row)) - view.bodies.radius[row]);
  view.clearance.walls[row] = std::max(view.clearance.walls[row], 0.0F);
}

void slide_rows(const SweepView& view, RowRange range) {
  const VectorColumn& to = view.bodies.position;
  const VectorColumn& from = view.bodies.last_position;
  float* clearance = view.clearance.walls.data();
  // What is left of its clearance, or what it had, negated, when the move must be tested.
  for (size_t row = range.first; row < range.end; ++row) {
    const Vec move{to.x[row] - from.x[row], to.y[row] - from.y[row],
                   view.agents.dimensions == 3 ? to.z[row] - from.z[row] : 0};
    const float left = clearance[row] - length(move);
    clearance[row] = left > 0 ? left : -clearance[row];
  }
  if (view.tick.has_surface) {
    follow_ground(view, range);
  }
  for_each_row_that(
      range, [&](size_t row) { return clearance[row] <= 0; },
      [&](uint32_t row) {
        clearance[row] = -clearance[row];
        if (const float distance = length(to.get(row) - from.get(row)); distance > 0) {
          slide(view, row, distance);
        }
        if (!view.is_bounded(row)) {
          note_whether_outside(view, row);
        }
      });
}

}  // namespace

void slide_along_walls(const SweepView& view) {
  view.tick.workers.share(0, view.agents.count(),
                          [&](const RowRange& range) { slide_rows(view, range); });
}

bool free_from_walls(const SweepView& view, uint32_t row) {
  const Vec before = view.bodies.position.get(row);
  if (view.tick.has_surface && view.bodies.grounding.triangle[row] == no_triangle) {
    put_on_ground(view, row, infinity);
  }
  note_hazards(view, row);
  const Walls walls = view.walls_of(row);
  if (!view.is_bounded(row)) {
    note_whether_outside(view, row);
  }
  const Spot& body = walls.spot();
  const bool may_stay =
      view.agents.kind_of(row).is_driven() || (view.tick.has_surface && !body.is_grounded()) ||
      (view.clearance.outside.value_or(row) != 0 && !walls.in_outline(body.centre) &&
       walls.nearest(body.centre, body.radius, false).distance >= body.radius);
  if (!may_stay) {
    view.bodies.stand_at(row, nearest_free_place(walls).value_or(body));
  }
  view.clearance.walls[row] = 0;
  return view.bodies.position.get(row) != before;
}

bool free_from_walls(const SweepView& view) {
  bool has_moved_one = false;
  for (uint32_t row = 0; row < view.agents.count(); ++row) {
    if (view.clearance.walls[row] == unchecked_clearance) {
      has_moved_one = free_from_walls(view, row) || has_moved_one;
    }
  }
  return has_moved_one;
}

void forget_clearance_near(const SweepView& view, const Box& change) {
  constexpr float touching_in_radii = 1.01F;
  for (uint32_t row = 0; row < view.agents.count(); ++row) {
    const float squared = change.squared_distance_to(view.bodies.position.get(row));
    const float radius = view.bodies.radius[row];
    float& clearance = view.clearance.walls[row];
    if (squared < square(radius * touching_in_radii)) {
      clearance = unchecked_clearance;
      if (view.clearance.solids.is_enabled()) {
        view.clearance.solids[row] = unchecked_clearance;
      }
    } else if (clearance > 0 && squared < square(clearance + 2 * radius)) {
      clearance = 0;
    }
  }
}

void slow_on_ground(const SweepView& view, VectorColumn& steering) {
  const Box area = view.scenery.grounds.extent();
  const VectorColumn& position = view.bodies.position;
  const auto is_near = [&](size_t row) {
    return area.squared_distance_to({position.x[row], position.y[row]}) == 0;
  };
  for_each_row_that(view.agents, is_near, [&](uint32_t row) {
    const float speed = view.walls_of(row).footing_at(position.get(row)).speed;
    if (speed < 1) {
      steering.set(row, steering.get(row) * speed);
    }
  });
}

}  // namespace beset::internal
