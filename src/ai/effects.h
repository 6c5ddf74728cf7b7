// Slows, stuns, fear and attacks, which have the last word on steering.
#pragma once

#include "agents/columns/effects.h"
#include "agents/columns/host_control.h"
#include "nav/nav_query.h"

namespace beset::internal {
struct Slow {
  float factor = 1;
  uint32_t ticks = 0;
};

// With no ticks, each ends what is in force. The effects are enabled.
void slow(const Agents& agents, Effects& effects, uint32_t row, Slow added);
void stun(const Agents& agents, Effects& effects, uint32_t row, uint32_t ticks);
void frighten(const Agents& agents, Effects& effects, uint32_t row, std::optional<Vec> threat,
              uint32_t ticks);

using EffectView = View<const Agents, const Bodies, const TargetChoice, const Clearance,
                        const CrowdColumns, const Targets, const HazardColumns, NavQuery, Navigator,
                        Effects, SteeringColumns, HostControl>;

// What it was doing is forgotten, so that the others close the gap. The view has steering and host.
void take_over(const auto& view, uint32_t row, Vec steering) {
  view.steering.vector.set(row, steering);
  view.steering.flags[row] &= steering_flag::ignores_bounds;
  if (view.steering.distance_to_go.is_enabled()) {
    view.steering.distance_to_go[row] = infinity;
  }
  if (view.host.is_enabled()) {
    view.host.flags[row] &= ~host_flag::has_goal;
  }
}

// After steering.
void apply_stuns_and_fear(const EffectView& view);
// After all else that steers. It also counts every effect's time down.
void apply_slows(const EffectView& view);

// An attacker leaves its pack or ring, and keeps to the target whose tokens it has.
void single_out_attackers(const Agents& agents, SteeringColumns& steering);

}  // namespace beset::internal
