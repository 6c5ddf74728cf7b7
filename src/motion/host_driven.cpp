#include "motion/host_driven.h"

#include "agents/batches.h"

namespace beset::internal {
namespace {

// A goal is new when it has moved this many radii, and this share of its distance.
constexpr float goal_slack_in_radii = 2;
constexpr float goal_slack_share = 0.2F;
// With no place to make for, its goal is where it would be after this long.
constexpr float goal_seconds = 1;

void settle_goal(const HostView& view, uint32_t row) {
  constexpr uint32_t hunting =
      steering_flag::pursuing | steering_flag::pressing | steering_flag::wants_place;
  HostControl& host = view.host;
  const Bodies& bodies = view.bodies;
  const uint32_t slot = view.agents.slot[row];
  const Vec position = bodies.position.get(row);
  const bool is_hunting =
      view.choice.target[row] != no_target && (view.steering.flags[row] & hunting) != 0;
  const TargetState* target = is_hunting ? &view.targets.states[view.choice.target[row]] : nullptr;
  Vec& goal = host.goal[slot];
  if ((host.flags[row] & host_flag::has_goal) == 0) {
    goal = target != nullptr
               ? target->position
               : position + view.steering.vector.get(row) * (bodies.speed[row] * goal_seconds);
  }
  const float height = target != nullptr ? target->height : bodies.height_of(row);
  const bool changes_floor =
      std::abs(std::exchange(host.goal_height[slot], height) - height) >= bodies.floor_gap;
  const float slack = std::max(goal_slack_in_radii * bodies.radius[row],
                               goal_slack_share * length(goal - position));
  if ((host.flags[row] & host_flag::goal_was_reported) == 0 || changes_floor ||
      length(goal - host.reported_goal[slot]) > slack) {
    host.reported_goal[slot] = goal;
    host.goal_correction[slot] = {};
    host.flags[row] |= host_flag::new_goal | host_flag::goal_was_reported;
  }
}

}  // namespace

void take_host_routes(const HostView& view) {
  for_each_in_role(view.agents, role_flag::driven, [&](uint32_t row) {
    uint32_t& flags = view.host.flags[row];
    flags &= ~(host_flag::led_round | host_flag::has_goal);
    if (view.choice.target[row] == no_target) {
      return;
    }
    const Vec route = view.host.route[view.agents.slot[row]];
    const TargetState& target = view.targets.states[view.choice.target[row]];
    const bool is_told = (flags & host_flag::sight_given) != 0;
    // A ramp may lead straight to another floor, but only the host or a surface can say so.
    const bool is_elsewhere =
        !view.tick.has_surface && !view.bodies.is_on_floor(row, target.height);
    if (is_told ? (flags & host_flag::sight_denied) != 0 : is_elsewhere || route != Vec{}) {
      flags |= host_flag::led_round;
      view.routes.flags[row] |= route_flag::line_blocked;
      view.routes.detour.set(
          row, normalized_or(
                   route, normalized_or(target.position - view.bodies.position.get(row), {1, 0})));
    } else if (is_told) {
      view.routes.flags[row] &= ~route_flag::line_blocked;
      view.routes.detour.set(row, {});
    }
  });
}

void prefer_full_velocity(const HostView& view) {
  constexpr float least_gain = 0.3F;
  for_each_in_role(view.agents, role_flag::driven, [&](uint32_t row) {
    Vec steering = view.steering.vector.get(row);
    // Whatever its tactic, a hunter must gain on the host's route.
    if ((view.host.flags[row] & host_flag::led_round) != 0 &&
        (view.steering.flags[row] & steering_flag::pursuing) != 0 &&
        dot(steering, view.routes.detour.get(row)) < least_gain * length(steering)) {
      steering = view.routes.detour.get(row) * length(steering);
    }
    view.crowd.preferred_velocity.set(row, capped(steering, 1) * view.bodies.speed[row]);
    view.host.velocity[view.agents.slot[row]] = view.bodies.velocity.get(row);
  });
}

void hold_in_place(const HostView& view) {
  for_each_in_role(view.agents, role_flag::driven, [&](uint32_t row) {
    const uint32_t slot = view.agents.slot[row];
    view.host.wanted_velocity[slot] =
        view.bodies.velocity.get(row) +
        view.effects.knock.value_or(slot) * view.agents.kind_of(row).knock_kept(view.tick.seconds);
    view.bodies.position.set(row, view.bodies.last_position.get(row));
    view.bodies.velocity.set(row, view.host.velocity[slot]);
    settle_goal(view, row);
  });
}

}  // namespace beset::internal
