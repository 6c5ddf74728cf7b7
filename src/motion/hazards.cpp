#include "motion/hazards.h"

#include "agents/batches.h"
#include "common/math/trig.h"
#include "geometry/free_place.h"

namespace beset::internal {
namespace {

// From its centre to the edge, in radii: a body is inside below the first, and out again past the
// second.
constexpr float enters_hazard = 0.9F;
constexpr float leaves_hazard = 1 + blast_margin_in_radii;

// How far it must go that way to be out, or infinity if that is over `most` or a wall is in the
// way.
float run_to_get_out(const Walls& walls, uint32_t sorts, Vec direction, float most) {
  constexpr int most_steps = 64;
  constexpr float sight_in_radii = 8;
  const auto [from, radius] = Ball(walls.spot());
  float run = 0;
  for (int step = 0; step < most_steps && run < most; ++step) {
    const Vec end = from + direction * run;
    const float lack =
        leaves_hazard * radius - walls.gap_to_ground(end, sight_in_radii * radius, sorts).distance;
    if (lack <= 0) {
      // It can slide along a wall that it only grazes.
      return walls.room_in_bounds(end) >= radius / 2 && walls.is_clear(from, end, radius / 2)
                 ? run
                 : infinity;
    }
    run += lack + radius / 8;
  }
  return infinity;
}

// The shortest straight way, or zero if there is none.
Vec find_way_out(const Walls& walls, uint32_t sorts) {
  constexpr int directions = 24;
  constexpr float sight_in_radii = 16;
  const auto [from, radius] = Ball(walls.spot());
  const Gap nearest = walls.gap_to_ground(from, sight_in_radii * radius, sorts);
  Vec best = nearest.normal;
  float shortest = best != Vec{} ? run_to_get_out(walls, sorts, best, infinity) : infinity;
  // Unless that edge is against a wall or another hazard, none can be nearer.
  const bool is_plain = shortest < 1.5F * radius - nearest.distance;
  for (int index = 0; !is_plain && index < directions; ++index) {
    const Vec direction = turned({1, 0}, static_cast<double>(index) / directions);
    if (const float run = run_to_get_out(walls, sorts, direction, shortest); run < shortest) {
      best = direction;
      shortest = run;
    }
  }
  return shortest < infinity ? best : Vec{};
}

bool takes_orders(const HazardView& view, uint32_t row) {
  return view.bodies.speed[row] > 0 && !view.effects.has(row, effect_flag::stunned) &&
         (view.steering.flags[row] & steering_flag::charging) == 0;
}

void run_along(SteeringColumns& columns, uint32_t row, Vec direction) {
  columns.vector.set(row, direction);
  columns.flags[row] = (columns.flags[row] & ~(steering_flag::arrived | steering_flag::strafing)) |
                       steering_flag::avoiding;
  if (columns.distance_to_go.is_enabled()) {
    columns.distance_to_go[row] = infinity;
  }
}

// Returns whether it has a way out.
bool leave(const HazardView& view, SteeringColumns& columns, uint32_t row, uint32_t sorts) {
  const uint32_t slot = view.agents.slot[row];
  uint32_t& flags = view.hazards.flags[row];
  Vec& way = view.hazards.way_out[slot];
  if ((flags & hazard_flag::has_way_out) == 0 || (view.tick.number + slot) % view.tick.period(seconds_between::checks) == 0) {
    way = find_way_out(view.walls_of(row), sorts);
    flags |= hazard_flag::has_way_out;
  }
  if (way != Vec{}) {
    run_along(columns, row, normalized_or(way, {}));
  }
  return way != Vec{};
}

// It steps in only where its route leads squarely in, and does not stop until it is across, or at
// its target. Returns whether it is on its way across.
bool wade(const HazardView& view, SteeringColumns& columns, uint32_t row) {
  constexpr float squarely = -0.5F;  // a cosine
  constexpr float at_the_edge_in_radii = 1.3F;
  const Spot body = view.bodies.spot(row);
  const TargetState& target = view.targets.states[view.choice.target[row]];
  const Vec straight = target.position - body.centre;
  const Vec direction = normalized_or(view.routes.detour.get(row), normalized_or(straight, {}));
  uint32_t& flags = view.hazards.flags[row];
  if ((flags & hazard_flag::in_hazard) == 0 && view.clearance.walls[row] < body.radius) {
    const Gap edge = view.walls_of(row).gap_to_ground(
        body.centre, at_the_edge_in_radii * body.radius, shape_sort::hazard);
    flags |= dot(edge.normal, direction) < squarely && dot(columns.vector.get(row), direction) > 0
                 ? hazard_flag::in_hazard
                 : 0;
  }
  if ((flags & hazard_flag::in_hazard) == 0 || length(straight) < target.radius + 2 * body.radius) {
    return false;
  }
  columns.vector.set(row, direction);
  columns.flags[row] &= ~(steering_flag::arrived | steering_flag::strafing);
  return true;
}

}  // namespace

void note_hazards(const SweepView& view, uint32_t row) {
  if (!view.hazards.is_enabled()) {
    return;
  }
  uint32_t& flags = view.hazards.flags[row];
  const Walls walls = view.walls_of(row);
  const auto [centre, radius] = Ball(walls.spot());
  for (const uint32_t sort : {shape_sort::hazard, shape_sort::blast}) {
    const bool was_inside = (flags & sort) != 0;
    const float least = (was_inside ? leaves_hazard : enters_hazard) * radius;
    const bool is_inside = view.scenery.grounds.has_any(sort) &&
                           walls.gap_to_ground(centre, least, sort).distance < least;
    if (is_inside != was_inside) {
      flags = (flags ^ sort) & ~hazard_flag::has_way_out;
      view.clearance.walls[row] = std::min(view.clearance.walls[row], 0.0F);
    }
  }
}

void HazardEscapes::steer(const HazardView& view, SteeringColumns& columns) {
  
  leavers_.clear();
  for_each_with(view.agents, view.hazards.flags, UINT32_MAX, [&](uint32_t row) {
    uint32_t& flags = view.hazards.flags[row];
    if ((flags & hazard_flag::inside) != 0) {
      note_hazards(view, row);
    }
    if (view.choice.target[row] == no_target || !view.agents.state_of(row).plan.needs_route ||
        !view.scenery.grounds.has_any(shape_sort::hazard) ||
        view.effects.has(row, effect_flag::frightened)) {
      flags &= ~hazard_flag::wading;
    }
    const bool wades = (flags & hazard_flag::wading) != 0;
    const uint32_t sorts = flags & (wades ? hazard_flag::in_blast : hazard_flag::inside);
    if (!takes_orders(view, row) || (sorts == 0 && !wades)) {
      return;
    }
    if (sorts == 0 ? wade(view, columns, row) : leave(view, columns, row, sorts)) {
      flags |= hazard_flag::leaving;
      leavers_.push_reserved(row);
    }
  });
  make_room(view, columns);
}

// A crowd gives way to those ahead, so nobody could shove a way out of a pile. Instead, all that
// stand in front of one that is leaving go too, and all in front of those.
void HazardEscapes::make_room(const HazardView& view, SteeringColumns& columns) {
  constexpr float near_in_touches = 1.3F;
  constexpr float in_front = 0.3F;  // a cosine
  for (size_t next = 0; next < leavers_.size(); ++next) {
    const uint32_t row = leavers_[next];
    const Spot body = view.bodies.spot(row);
    const Vec heading = columns.vector.get(row);
const bool is_wading = (view.hazards.flags[row] & hazard_flag::inside) == hazard_flag::in_hazard && (view.hazards.flags[row] & hazard_flag::wading) != 0;
    view.grid.for_each_near(
        body.centre, near_in_touches * near_in_touches * body.radius, [&](uint32_t other) {
          const Vec offset = view.bodies.position.get(other) - body.centre;
          const float squared = length_squared(offset);
          if (squared < square(near_in_touches * (body.radius + view.bodies.radius[other])) &&
              (view.hazards.flags[other] & hazard_flag::leaving) == 0 && (!is_wading || (view.hazards.flags[other] & hazard_flag::in_hazard) == 0) &&
              dot(offset, heading) > in_front * std::sqrt(squared) &&
              view.bodies.is_on_floor(other, body.height) && takes_orders(view, other)) {
            run_along(columns, other,
                      normalized_or(heading * 3 + normalized_or(offset, {}), heading));
            view.hazards.flags[other] |= hazard_flag::leaving;
            leavers_.push_reserved(other);
          }
        });
  }
  for (const uint32_t row : leavers_) {
    view.hazards.flags[row] &= ~hazard_flag::leaving;
  }
}

}  // namespace beset::internal
