#include "motion/skirting.h"

#include "agents/batches.h"
#include "common/math/random.h"
#include "geometry/casts.h"
#include "motion/solid_sweep.h"

namespace beset::internal {
namespace {

// Not if its target is on its own side of the obstacle or inside one, or if it would only churn the
// target's pile.
bool has_cause_to_go_round(const SkirtingView& view, uint32_t row) {
  const TargetState& target = view.targets.states[view.choice.target[row]];
  const Vec position = view.bodies.position.get(row);
  const Vec offset = target.position - position;
  const Ray line{position, normalized_or(offset, {1, 0}), length(offset)};
  if ((view.crowd.blockage[row] >= half_blocked &&
       line.length < pile_reach * target.crowd_radius) ||
      view.scenery.solids.holds(target.position)) {
    return false;
  }
  return (view.routes.flags.value_or(row) & route_flag::line_blocked) != 0 ||
         cast_at_solids(view.scenery.solids, line, view.tick.simd).distance < line.length;
}

// It keeps on the way that it is sliding. Head on, or in a corner, it tries each way for a while.
Vec way_along(const SkirtingView& view, uint32_t row, Vec normal) {
  constexpr float least_slide = 0.02F;  // of its speed
  const Vec left = left_of(normal);
  const float slide = dot(view.bodies.velocity.get(row), left);
  const uint64_t spell = view.tick.number / view.tick.period(seconds_between::slow_checks);
  const bool goes_left =
      std::abs(slide) > least_slide * view.bodies.speed[row]
          ? slide > 0
          : Random(view.tick.seed, view.agents.slot[row], spell, Purpose::skirt).word() % 2 == 0;
  return goes_left ? left : left * -1;
}

void skirt(const SkirtingView& view, uint32_t row) {
  constexpr float lean = 0.2F;  // towards the obstacle, so that it stays in touch round a curve
  const Vec steering = view.steering.vector.get(row);
  const Vec normal =
      view.scenery.solids
          .nearest(view.bodies.position.get(row), bump_beyond * view.bodies.radius[row], false)
          .normal;
  if (dot(steering, normal) < 0 && has_cause_to_go_round(view, row)) {
    view.steering.vector.set(
        row, normalized_or(way_along(view, row, normal) - normal * lean, {}) * length(steering));
  }
}

}  // namespace

void skirt_obstacles(const SkirtingView& view) {
  constexpr uint32_t has_other_plans =
      steering_flag::escaping | steering_flag::charging | steering_flag::arrived;
  const auto is_touching = [&](size_t row) { return view.clearance.solids[row] == 0; };
  for_each_row_that(view.agents, is_touching, [&](uint32_t row) {
    if ((view.steering.flags[row] & (steering_flag::pursuing | has_other_plans)) ==
            steering_flag::pursuing &&
        view.choice.target[row] != no_target) {
      skirt(view, row);
    }
  });
}

}  // namespace beset::internal
