#include "motion/charges.h"

#include "agents/batches.h"
#include "geometry/casts.h"

namespace beset::internal {
namespace {

struct Charge {
  uint32_t row;
  Vec start;
  Vec direction;
  float speed;
};

// Fast enough to be clear of the lane before the charge has passed, and a little onwards.
void knock_aside(const KnockView& view, const Charge& charge, uint32_t other, Vec off_line,
                 float lack) {
  constexpr float onwards_share = 0.3F;
  constexpr float spare = 1.5F;
  const Vec direction = charge.direction;
  const Vec any_side = normalized_or(cross_product({0, 0, 1}, direction), {1, 0});
  const Vec out =
      normalized_or(off_line, view.agents.slot[other] % 2 == 0 ? any_side : Vec{} - any_side);
  const float wanted = std::max(charge.speed, spare * lack * view.agents.kind_of(other).knock_drag);
  const float more = wanted - dot(view.effects.knock[view.agents.slot[other]], out);
  if (more > 0) {
    knock(view.agents, view.traits, view.effects, other,
          (out + direction * onwards_share) * (more * mass_of(view.agents, view.traits, other)));
  }
}

// Returns how far it gets in this move. What it cannot knock aside and meets squarely stops it.
float clear_lane(const KnockView& view, const Charge& charge, SteeringColumns& steering) {
  constexpr float squarely = 0.87F;  // of the two radii, off its line. That is 30 degrees
  constexpr float lead_in_radii = 0.25F;
  const Bodies& bodies = view.bodies;
  const uint32_t row = charge.row;
  const float radius = bodies.radius[row];
  const float stride = charge.speed * view.tick.seconds;
  const float look = stride + lead_in_radii * radius;
  const Walls walls = view.walls_before_move(row);
  float run = stride;
  view.grid.for_each_near(charge.start, radius + look, [&](uint32_t other) {
    const Vec place = bodies.last_position.get(other);
    const float ahead = dot(place - charge.start, charge.direction);
    const Vec off_line = place - charge.start - charge.direction * ahead;
    const float touch = radius + bodies.radius[other];
    const float room = ahead - std::sqrt(std::max(square(touch) - length_squared(off_line), 0.0F));
    if (ahead <= 0 || other == row || length_squared(off_line) >= square(touch) || room > look ||
        !can_collide(view, row, other) ||
        !is_in_sight(walls, charge.start, place, view.tick.simd)) {
      return;
    }
    const bool charges_too = (steering.flags[other] & steering_flag::charging) != 0;
    if (bodies.log_mass[other] < bodies.log_mass[row] ||
        (bodies.log_mass[other] == bodies.log_mass[row] && !charges_too)) {
      knock_aside(view, charge, other, off_line, touch - length(off_line));
    } else if (length(off_line) < squarely * touch && room < stride) {
      run = std::min(run, std::max(room, 0.0F));
      // It only keeps pace behind one that charges the same way.
      const bool leads = charges_too && dot(steering.vector.get(other), charge.direction) > 0;
      steering.flags[row] |= leads ? 0 : steering_flag::stopped;
    }
  });
  return run;
}

}  // namespace

void hold_lines(const KnockView& view, const CrowdColumns& crowd, SteeringColumns& steering) {
  for_each_with(view.agents, steering.flags, steering_flag::charging, [&](uint32_t row) {
    const Vec direction = normalized_or(steering.vector.get(row), {});
    const Charge charge{row, view.bodies.last_position.get(row), direction,
                        std::max(dot(crowd.preferred_velocity.get(row), direction), 0.0F)};
    const Vec move = direction * clear_lane(view, charge, steering);
    view.bodies.position.set(row, charge.start + move);
    view.bodies.velocity.set(row, move * view.tick.rate);
  });
}

}  // namespace beset::internal
