#include "crowd/solid_targets.h"

#include "common/math/random.h"
#include "crowd/contacts.h"
#include "geometry/neighbours/bodies_near.h"

namespace beset::internal {
namespace {

void push_out(const CrowdView& view, uint32_t row, uint32_t slot) {
  const Tick& tick = view.tick;
  const TargetState& target_state = view.targets.states[slot];
  const bool is_hunted = view.choice.target[row] == slot;
  const Vec position = view.bodies.position.get(row);
  const float touch = view.bodies.radius[row] + target_state.radius;
  Vec away = position - target_state.position;
  if (length_squared(away) >= square(touch)) {
    return;
  }
  if (Target& target = view.targets.list[slot]; !is_hunted && target.stands(target_state.radius) &&
                                                dot(view.steering.vector.get(row), away) < 0) {
    target.obstructs = true;
  }
  // An enemy dead ahead of a running target would be carried along for ever, one on its very
  // centre has no way out, and one that runs square into a target that it does not hunt would stay
  // there. A lean of its own, the same every tick, settles all three.
  const Vec lean = Random(tick.seed, view.agents.slot[row], 0, Purpose::leave_target)
                       .direction(view.agents.dimensions);
  const float target_speed = length(target_state.velocity);
  const float depth = touch - length(away);
  away = normalized_or(
      away + lean * (is_hunted ? std::min(target_speed * tick.seconds, depth) : depth), lean);

  const Vec velocity = capped(
      view.bodies.velocity.get(row) + away * (depth * tick.rate),
      fastest_shove * pace_of(view.bodies.speed[row], view.bodies.radius[row]) + target_speed);
  view.bodies.velocity.set(row, velocity);
  view.bodies.position.set(row, view.bodies.last_position.get(row) + velocity * tick.seconds);
}

}  // namespace

void push_out_of_targets(const CrowdView& view) {
  const Targets& targets = view.targets;
  const float longest_move = fastest_shove * view.bodies.fastest_pace * view.tick.seconds;
  targets.for_each([&](uint32_t slot) {
    const TargetState& target_state = targets.states[slot];
    if (targets.list[slot].solid) {
      for_each_body_near(view, {target_state.position, target_state.radius, 1, longest_move},
                         [&](uint32_t row) {
                           if (shares_floor(view, row, target_state.body())) {
                             push_out(view, row, slot);
                           }
                         });
    }
  });
}

}  // namespace beset::internal
