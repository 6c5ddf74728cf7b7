#include "ai/effects.h"

#include "agents/batches.h"
#include "ai/steering/probes.h"

namespace beset::internal {
namespace {

void show(Effects& effects, uint32_t row, uint32_t flag, bool is_on) {
  effects.flags[row] = is_on ? effects.flags[row] | flag : effects.flags[row] & ~flag;
}

uint32_t extended(uint32_t ticks, uint32_t added) { return added > 0 ? std::max(ticks, added) : 0; }

uint32_t count_down(uint32_t& ticks) {
  ticks -= ticks > 0 && ticks != for_ever ? 1 : 0;
  return ticks;
}

Vec flight_direction(const EffectView& view, uint32_t row) {
  const bool has_threat = view.effects.has(row, effect_flag::has_threat);
  if (!has_threat && view.choice.target[row] == no_target) {
    return {};
  }
  const uint32_t target = view.choice.target[row];
  const Spot body = view.bodies.spot(row);
  // A fixed threat is taken to be on the storey of those that it frightens.
  Errand threat = errand_to(
      view, row, has_threat ? beset_target{} : view.targets.handle_of(target),
      has_threat ? view.nav.ground_near({{view.effects.threat[view.agents.slot[row]]}, body.height})
                 : view.targets.spot(target).with_radius(0));
  threat.slack = has_threat ? 0 : threat.slack;
  const float sight = escape_sight_in_radii * body.radius;
  const Vec away = normalized_or(body.centre - threat.anchor.centre, {1, 0});
  if (view.agents.dimensions == 3 || !view.tick.has_walls ||
      (!view.tick.has_routes && view.clearance.walls[row] > sight)) {
    return away;
  }
  const Vec way = way_to_flee(view.navigator, view.nav, threat, sight, view.tick).value_or(away);
  // In a crowd it keeps pressing into its corner, or the others would push it out again.
  return way == Vec{} && view.crowd.blockage[row] > 0 ? away : way;
}

}  // namespace

void slow(const Agents& agents, Effects& effects, uint32_t row, Slow added) {
  auto& factors = effects.slow_factors[agents.slot[row]];
  auto& ticks = effects.slow_ticks[agents.slot[row]];
  const auto outdoes = [](Slow a, Slow b) { return a.factor <= b.factor && a.ticks >= b.ticks; };
  bool is_needed = added.ticks > 0;
  for (size_t index = 0; index < Effects::most_slows; ++index) {
    if (added.ticks == 0 || outdoes(added, {factors[index], ticks[index]})) {
      factors[index] = 1;
      ticks[index] = 0;
    }
    is_needed = is_needed && !outdoes({factors[index], ticks[index]}, added);
  }
  if (is_needed) {
    const auto shortest = static_cast<size_t>(std::ranges::min_element(ticks) - ticks.begin());
    factors[shortest] = added.factor;
    ticks[shortest] = added.ticks;
  }
  show(effects, row, effect_flag::slowed, added.ticks > 0);
}

void stun(const Agents& agents, Effects& effects, uint32_t row, uint32_t ticks) {
  uint32_t& left = effects.stun_ticks[agents.slot[row]];
  left = extended(left, ticks);
  show(effects, row, effect_flag::stunned, ticks > 0);
}

void frighten(const Agents& agents, Effects& effects, uint32_t row, std::optional<Vec> threat,
              uint32_t ticks) {
  const uint32_t slot = agents.slot[row];
  effects.fear_ticks[slot] = extended(effects.fear_ticks[slot], ticks);
  effects.threat[slot] = threat.value_or(Vec{});
  show(effects, row, effect_flag::has_threat, threat.has_value());
  show(effects, row, effect_flag::frightened, ticks > 0);
}

void apply_stuns_and_fear(const EffectView& view) {
  Effects& effects = view.effects;
  for_each_with(view.agents, effects.flags, effect_flag::overcome, [&](uint32_t row) {
    const uint32_t slot = view.agents.slot[row];
    if (effects.stun_ticks[slot] > 0) {
      take_over(view, row, {});
    } else if (effects.fear_ticks[slot] > 0) {
      const bool is_dodging =
          (view.steering.flags[row] & (steering_flag::avoiding | steering_flag::backing_out)) != 0;
      take_over(view, row,
                is_dodging ? view.steering.vector.get(row) : flight_direction(view, row));
    }
  });
}

void apply_slows(const EffectView& view) {
  Effects& effects = view.effects;
  VectorColumn& steering = view.steering.vector;
  for_each_with(
      view.agents, effects.flags, effect_flag::slowed | effect_flag::overcome, [&](uint32_t row) {
        const uint32_t slot = view.agents.slot[row];
        steering.set(row, steering.get(row) * effects.slow_factor(slot));
        uint32_t longest = 0;
        for (uint32_t& ticks : effects.slow_ticks[slot]) {
          longest = std::max(longest, count_down(ticks));
        }
        show(effects, row, effect_flag::slowed, longest > 0);
        show(effects, row, effect_flag::stunned, count_down(effects.stun_ticks[slot]) > 0);
        show(effects, row, effect_flag::frightened, count_down(effects.fear_ticks[slot]) > 0);
      });
}

void single_out_attackers(const Agents& agents, SteeringColumns& steering) {
  for_each_in_role(agents, role_flag::attacking, [&](uint32_t row) {
    steering.flags[row] =
        (steering.flags[row] & ~steering_flag::belonging) | steering_flag::keeps_target;
  });
}

}  // namespace beset::internal
