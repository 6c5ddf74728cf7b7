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

// After steering.
void apply_stuns_and_fear(const EffectView& view);
// After all else that steers. It also counts every effect's time down.
void apply_slows(const EffectView& view);

// An attacker leaves its pack or ring, and keeps to the target whose tokens it has.
void single_out_attackers(const Agents& agents, SteeringColumns& steering);

}  // namespace beset::internal
