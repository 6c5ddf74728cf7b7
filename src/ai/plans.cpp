#include "ai/plans.h"

#include "ai/states/conditions.h"
#include "ai/steering/avoidance/cone_shape.h"
#include "ai/steering/behaviour.h"
#include "common/math/trig.h"

namespace beset::internal {

namespace {

// On an endless plain, the default zones reach this far from the origin.
constexpr float plain_field_in_radii = 80;

bool asks(const State& state, Condition::Needs needs) {
  return std::ranges::any_of(state.transitions(), [&](const Transition& transition) {
    return condition_of(transition.when).needs == needs;
  });
}

// Returns whether a behaviour of this state has zones.
bool divide(const State& state, Zones& zones) {
  for (const Steer& steer : state.steering()) {
    if (const auto divide = behaviour_of(steer).divide) {
      divide(steer, zones);
      return true;
    }
  }
  return false;
}

// A state with no zones of its own takes the kind's first, so that it can ask when to go back.
bool find_zones(const Kind& kind, const State& state, const LevelOutline& level, Zones& zones) {
  const float half = plain_field_in_radii * kind.radius;
  zones = {
      level.bounds.value_or(level.ground.value_or(box_about(level.origin, {half, half, half})))};
  return divide(state, zones) ||
         std::ranges::any_of(kind.states,
                             [&](const State& other) { return divide(other, zones); }) ||
         asks(state, Condition::Needs::zones);
}

void plan_steering(const Kind& kind, State& state, Needs& needs) {
  Plan& plan = state.plan;
  for (uint32_t position = 0; position < state.steer_count; ++position) {
    Steer& steer = state.steer_list[position];
    const Behaviour& behaviour = behaviour_of(steer);
    uint32_t place = position;
    for (; place > 0 &&
           behaviour_of(state.steer_list[plan.order[place - 1]]).priority > behaviour.priority;
         --place) {
      plan.order[place] = plan.order[place - 1];
    }
    plan.order[place] = static_cast<uint8_t>(position);
    steer.first_word = std::exchange(plan.words, plan.words + behaviour.words);
    if (has_weight(steer)) {
      plan.entry_flags |= behaviour.entry_flags;
      plan.has_approach = plan.has_approach || behaviour.priority == Priority::approach;
      plan.needs_route = plan.needs_route || (behaviour.needs & need::route) != 0;
      plan.takes_back_ways = plan.takes_back_ways || (behaviour.needs & need::back_ways) != 0;
      const bool is_on = behaviour.option == 0 || steer.settings[behaviour.option].numbers[0] != 0;
      const uint32_t work = is_on ? behaviour.needs : 0;
      needs.work |= work;
      if ((work & need::cone) != 0) {
        plan.rock_radius = ConeShape(steer, kind, state, 3).largest_rock(kind, state);
      }
      plan.may_coast = plan.may_coast && !behaviour.is_restless;
      plan.may_rest = plan.may_rest && behaviour.clocks == 0;
      plan.charges = plan.charges || (work & need::charge) != 0;
      plan.may_share = plan.may_share || (work & (need::own_route | need::departures)) != 0;
      needs.assigned |= behaviour.assignment != nullptr ? uint64_t{1} << steer.behaviour : 0;
    }
  }
}

bool hunts_prey(const Kind& kind, const State& state) {
  return std::ranges::any_of(kind.hunts_in(state), &Hunt::is_for_prey);
}

void plan_fighting(const Kind& kind, State& state, Needs& needs) {
  Plan& plan = state.plan;
  const bool attacks = kind.attack_in(state) != nullptr;
  plan.feels_impacts = plan.charges || asks(state, Condition::Needs::impacts);
  plan.is_changeable = plan.is_changeable || attacks || plan.feels_impacts;
  plan.waits_for_hunts = kind.has_hunts_by_state();
  // Below -1 for a whole circle, so that rounding leaves no blind spot.
  plan.cone_cosine =
      kind.senses.cone < 360 ? static_cast<float>(sine_cosine(kind.senses.cone / 720).cosine) : -2;
  needs.has_attacks = needs.has_attacks || attacks;
  needs.has_prey = needs.has_prey || hunts_prey(kind, state);
  needs.has_senses = needs.has_senses || kind.has_senses();
  needs.has_hunts_by_state = needs.has_hunts_by_state || plan.waits_for_hunts;
  needs.feels_impacts = needs.feels_impacts || plan.feels_impacts;
}

uint32_t role_flags_of(const Kind& kind, const State& state) {
  return (state.plan.is_changeable ? role_flag::changeable : 0) |
         (state.tokens > 0 ? role_flag::attacking : 0) |
         (kind.is_driven() ? role_flag::driven : 0) |
         (hunts_prey(kind, state) ? role_flag::hunts_prey : 0) |
         (kind.has_senses() ? role_flag::senses : 0) |
         (state.plan.feels_impacts ? role_flag::feels_impacts : 0);
}

}  // namespace

void draft_plan(const Kind& kind, State& state, const LevelOutline& level, Needs& needs) {
  Plan& plan = state.plan;
  plan = {};
  plan.words = state.timer_count();
  plan.may_coast = !kind.is_driven() && kind.min_speed == 0;
  plan_steering(kind, state, needs);
  plan.soft_body_word = plan.words;
  plan.words += kind.overlap > 0 ? vector_words : 0;
  plan.needs_route = plan.needs_route || asks(state, Condition::Needs::route);
  plan.needs_sight = asks(state, Condition::Needs::sight);
  plan.needs_reach = kind.reach > 0 || std::ranges::any_of(kind.states, [](const State& any) {
                       return asks(any, Condition::Needs::reach);
                     });
  plan.is_changeable = state.transition_count > 0 || plan.needs_reach;
  plan_fighting(kind, state, needs);
  plan.waits_for_forming = asks(state, Condition::Needs::forming);
  plan.has_zones = find_zones(kind, state, level, plan.zones);
  // Words are read four at a time, and another task may be writing the next enemy's.
  constexpr uint32_t spare_words = 2;
  needs.memory_words = std::max(needs.memory_words, plan.words > 0 ? plan.words + spare_words : 0);
  needs.has_changeable = needs.has_changeable || plan.is_changeable;
  needs.has_transitions = needs.has_transitions || state.transition_count > 0;
  needs.has_had_reach = needs.has_had_reach || kind.reach > 0;
  needs.deals_tokens = needs.deals_tokens || state.tokens > 0;
  needs.has_leashes = needs.has_leashes || kind.leash > 0;
  needs.has_min_speed = needs.has_min_speed || kind.min_speed > 0;
}

// From the largest down, each size takes in those that are a little smaller.
void share_route_radii(std::span<Kind> kinds) {
  constexpr float widest_ratio = 1.5F;
  for (Kind& kind : kinds) {
    kind.route_radius = 0;
  }
  const auto unshared = [](const Kind& kind) {
    const bool asks =
        std::ranges::any_of(kind.states, [](const State& state) { return state.plan.needs_route; });
    return asks && kind.route_radius == 0 ? kind.largest_radius() : 0;
  };
  while (!kinds.empty()) {
    const float largest = unshared(*std::ranges::max_element(kinds, {}, unshared));
    if (largest == 0) {
      return;
    }
    for (Kind& kind : kinds) {
      kind.route_radius = unshared(kind) * widest_ratio > largest ? largest : kind.route_radius;
    }
  }
}

void draft_plans(std::span<Kind> kinds, const LevelOutline& level, Needs& needs) {
  needs = {.has_had_reach = needs.has_had_reach};
  for (Kind& kind : kinds) {
    for (State& state : kind.states) {
      draft_plan(kind, state, level, needs);
    }
  }
  share_route_radii(kinds);
}

Needs foresee_needs(std::span<const Kind> kinds, const LevelOutline& level, const Needs& before) {
  Needs needs{.has_had_reach = before.has_had_reach};
  for (const Kind& kind : kinds) {
    for (State copy : kind.states) {
      draft_plan(kind, copy, level, needs);
    }
  }
  return needs;
}

void make_plans(Agents& agents, Lifecycle& lifecycle, const LevelOutline& level, Needs& needs) {
  draft_plans(agents.kinds, level, needs);
  for (uint32_t row = 0; agents.rules_changed && row < agents.count(); ++row) {
    if (agents.state_of(row).restarts) {
      lifecycle.enter_state(row, state_in(agents.role[row]));
    }
  }
  for (uint32_t index = 0; Kind & kind : agents.kinds) {
    for (uint32_t role = role_of(index++, 0); State & state : kind.states) {
      state.restarts = false;
      agents.role_flags[role++] = role_flags_of(kind, state);
    }
  }
  agents.rules_changed = agents.has_lost_plans = false;
}

}  // namespace beset::internal
