#include "ai/attacks/attacks.h"

#include "agents/batches.h"
#include "agents/events.h"
#include "agents/sparing.h"
#include "common/axes.h"
#include "common/math/random.h"
#include "common/math/trig.h"

namespace beset::internal {
namespace {

constexpr uint32_t attacking_flags =
    state_flag::winding_up | state_flag::kinds_attack | state_flag::states_attack;
// Attacks on one target may begin this much faster than their cooldowns add up to, so that no queue
// builds up.
constexpr float spare_rate = 1.25F;

// Where a shot would meet the target if that kept its course.
Vec aim_of(const AttackView& view, uint32_t row, const Attack& attack) {
  const uint32_t target = view.choice.target[row];
  const Vec place = view.targets.states[target].position;
  if (attack.shot_speed == 0 || attack.lead == 0) {
    return place;
  }
  const Vec velocity = view.targets.list[target].course;
  const Vec offset = place - view.bodies.position.get(row);
  const float receding = dot(velocity, normalized_or(offset, {}));
  const float squared = square(receding) + square(attack.shot_speed) - length_squared(velocity);
  // One that is too slow to meet it leads as if it were just fast enough.
  constexpr float least_closing_share = 0.25F;
  const float closing = std::max(std::sqrt(std::max(squared, 0.0F)) - receding,
                                 least_closing_share * attack.shot_speed);
  return place +
         capped(velocity * (attack.lead * std::min(length(offset) / closing, limits::seconds)),
                limits::largest_length);
}

// That place, or if it is outside the attack's cone, the place as far away on the cone's side.
Vec within_cone(const AttackView& view, uint32_t row, const Attack& attack, Vec aim) {
  const Vec facing = view.bodies.facing.get(row);
  // One that has never faced anywhere may start by facing its target.
  if (attack.cone >= 360 || facing == Vec{}) {
    return aim;
  }
  const Vec position = view.bodies.position.get(row);
  const Vec offset = aim - position;
  const auto [sine, cosine] = sine_cosine(attack.cone / 720);
  if (dot(offset, facing) >= length(offset) * static_cast<float>(cosine)) {
    return aim;
  }
  const Vec any_side = normalized_or(left_of({facing.x, facing.y}), {1, 0});
  const Vec side = normalized_or(offset - facing * dot(offset, facing), any_side);
  return position +
         (facing * static_cast<float>(cosine) + side * static_cast<float>(sine)) * length(offset);
}

// Either will do: one that stands faces its target, and would wait for ever for the aim.
bool is_in_cone(const AttackView& view, uint32_t row, const Attack& attack) {
  if (attack.cone >= 360) {
    return true;
  }
  const auto holds = [&](Vec place) { return within_cone(view, row, attack, place) == place; };
  return holds(view.targets.states[view.choice.target[row]].position) ||
         holds(aim_of(view, row, attack));
}

void report_attack(const AttackView& view, uint32_t row, beset_event_type type,
                   const Attack* attack, Buffer<beset_event>& events) {
  beset_event event = hunters_event(view, type, row);
  event.state = state_in(view.agents.role[row]);
  if (attack != nullptr) {
    event.aim =
        to_outer(*view.tick.axes, within_cone(view, row, *attack, aim_of(view, row, *attack)),
                 view.targets.states[view.choice.target[row]].height);
    event.damage = attack->damage;
    event.shot_speed = attack->shot_speed;
  }
  events.push_reserved(event);
}

// With `is_begun`, the target may have got a little further off.
bool can_hit(const AttackView& view, uint32_t row, const Attack& attack, bool is_begun) {
  const Kind& kind = view.agents.kind_of(row);
  const Spot body = view.bodies.spot(row);
  const Spot target = view.targets.states[view.choice.target[row]].body();
  const float radii = body.radius + target.radius;
  const float range = is_begun ? radii * leave_beyond + kind.range_of(attack) * (1 + kind.margin)
                               : radii * touch_within + kind.range_of(attack);
  return (view.states.flags[row] & state_flag::touched) != 0 ||
         (view.bodies.squared_reach(row, target) <= square(range) &&
          is_in_cone(view, row, attack) &&
          view.nav.is_in_sight(body, kind.tallness(body.radius), target, view.tick.simd));
}

void strike_if_due(const AttackView& view, uint32_t row, const Attack& attack,
                   Buffer<beset_event>& events) {
  if (view.tick.seconds_since(view.attack_clocks.began_at[view.agents.slot[row]]) <
      attack.wind_up) {
    return;
  }
  const bool lands =
      attack.shot_speed > 0 || attack.wind_up == 0 || can_hit(view, row, attack, true);
  report_attack(view, row, lands ? BESET_EVENT_STRIKE : BESET_EVENT_MISS, &attack, events);
  view.states.flags[row] = (view.states.flags[row] & ~attacking_flags) | state_flag::attacked;
}

uint32_t flag_for_attack_of(const State& state) {
  return state.attack.mode == BESET_ATTACK_OF_KIND ? state_flag::kinds_attack
                                                   : state_flag::states_attack;
}

bool may_attack(const AttackView& view, uint32_t row) {
  return view.choice.target[row] != no_target &&
         (view.choice.flags[row] & (target_flag::is_new | target_flag::remembering)) == 0 &&
         !view.effects.has(row, effect_flag::overcome);
}

// Returns whether it did.
bool begin_attack(const AttackView& view, uint32_t row, Buffer<beset_event>& events) {
  const State& state = view.agents.state_of(row);
  const Attack& attack = *view.agents.kind_of(row).attack_in(state);
  if (!can_hit(view, row, attack, false)) {
    return false;
  }
  view.attack_clocks.began_at[view.agents.slot[row]] = view.tick.stamp();
  view.states.flags[row] |= state_flag::winding_up | flag_for_attack_of(state);
  report_attack(view, row, BESET_EVENT_WIND_UP, &attack, events);
  strike_if_due(view, row, attack, events);
  return true;
}

// Without them, it asks.
bool has_tokens_for(const AttackView& view, uint32_t row, const Attack& attack) {
  if (attack.tokens <= view.agents.state_of(row).tokens ||
      view.targets.list[view.choice.target[row]].token_budget() == 0) {
    return true;
  }
  uint32_t& claim = view.claims.claim[row];
  const bool has_them = claim >> token_claim::granted_shift >= attack.tokens;
  claim = (claim & ~token_claim::asked) | attack.tokens;
  return has_them;
}

}  // namespace

void Attacks::enlist(const AttackView& view, uint32_t row, const Attack& attack,
                     Buffer<beset_event>& events) {
  const Tick& tick = view.tick;
  const uint32_t slot = view.agents.slot[row];
  const uint32_t target = view.choice.target[row];
  const uint32_t began_at = view.attack_clocks.began_at[slot];
  const auto [soonest, latest] = attack.every;
  rates_[target] += 1 / std::max({(soonest + latest) / 2, attack.wind_up, tick.seconds});
  const float waited = began_at == 0 ? infinity : tick.seconds_since(began_at);
  if ((view.states.flags[row] & state_flag::winding_up) != 0 || must_wait(view, row) ||
      waited < soonest ||
      (waited < latest &&
       waited < Random(tick.seed, slot, began_at, Purpose::attack).between(soonest, latest))) {
    return;
  }
  // A charge cannot wait for its turn, or for tokens.
  if (view.agents.state_of(row).plan.charges) {
    begin_attack(view, row, events);
  } else if (is_in_cone(view, row, attack) && has_tokens_for(view, row, attack)) {
    const TargetState& state = view.targets.states[target];
    ready_.push_reserved(
        {target, began_at, view.bodies.squared_distance(row, state.position, state.height), row});
  }
}

void Attacks::carry_out(const AttackView& view, Buffer<beset_event>& events) {
  const Tick& tick = view.tick;
  const size_t earlier = events.size();
  ready_.clear();
  rates_.clear();
  (void)rates_.resize(view.targets.states.size());
  for_each_with(
      view.agents, view.states.flags, state_flag::about_range | state_flag::winding_up,
      [&](uint32_t row) {
        // Without the memory for its events, an attack comes on a later tick instead.
        if (!events.reserve_more(most_events_each)) {
          return;
        }
        uint32_t& flags = view.states.flags[row];
        const State& state = view.agents.state_of(row);
        const Attack* attack =
            may_attack(view, row) ? view.agents.kind_of(row).attack_in(state) : nullptr;
        const bool was_winding_up = (flags & state_flag::winding_up) != 0;
        if (was_winding_up && (attack == nullptr || (flags & flag_for_attack_of(state)) == 0)) {
          flags &= ~attacking_flags;
          report_attack(view, row, BESET_EVENT_INTERRUPT, nullptr, events);
        } else if (attack != nullptr) {
          enlist(view, row, *attack, events);
          if (was_winding_up) {
            strike_if_due(view, row, *attack, events);
          }
        }
      });

  std::ranges::sort(ready_, std::less<>());
  for (size_t next = 0; next < ready_.size();) {
    const uint32_t target = ready_[next].target;
    Target& victim = view.targets.list[target];
    uint32_t& attacked_at = view.targets.is_track(target)
                                ? view.attack_clocks.attacked_at[victim.prey_slot]
                                : victim.attacked_at;
    const float per_tick = rates_[target] * spare_rate * tick.seconds;
    const float ticks =
        attacked_at == 0 ? infinity : static_cast<float>(tick.stamp() - attacked_at);
    float turns = std::min(per_tick * (ticks + 1), per_tick + 1);
    for (; next < ready_.size() && ready_[next].target == target; ++next) {
      if (const uint32_t row = ready_[next].row;
          turns >= 1 && events.reserve_more(most_events_each) && begin_attack(view, row, events)) {
        view.claims.claim[row] &= ~token_claim::asked;
        attacked_at = tick.stamp();
        --turns;
      }
    }
  }
  sort_by_enemy(events, earlier, std::identity());
}

void steer_wind_ups(const Agents& agents, const StateColumns& states, SteeringColumns& steering) {
  for_each_with(agents, states.flags, state_flag::winding_up, [&](uint32_t row) {
    const Attack* attack = agents.kind_of(row).attack_in(agents.state_of(row));
    if (attack != nullptr && (steering.flags[row] & steering_flag::charging) == 0) {
      // One that cannot stop must keep its direction, or it would circle.
      const float least = agents.kind_of(row).min_speed > 0 ? least_steering : 0;
      steering.vector.set(row, steering.vector.get(row) * std::max(attack->moves, least));
      steering.flags[row] |= steering_flag::watching | steering_flag::keeps_target;
      steering.rouse(row);
    }
  });
}

}  // namespace beset::internal
