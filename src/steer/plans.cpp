#include "steer/plans.h"

#include "steer/behaviour.h"

namespace beset::internal {

namespace {

// On an endless plain, the default zones reach this far from the origin.
constexpr float plain_field_in_radii = 80;

bool asks(const State& state, beset_when first, beset_when second) {
  return std::ranges::any_of(state.transitions(), [&](const Transition& transition) {
    return transition.when == first || transition.when == second;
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
bool find_zones(const Kind& kind, const State& state, const Walls& walls, Zones& zones) {
  zones = {walls.bounds().value_or(
      box_about(walls.scenery().origin, {}).widened(plain_field_in_radii * kind.radius))};
  return divide(state, zones) ||
         std::ranges::any_of(kind.states,
                             [&](const State& other) { return divide(other, zones); }) ||
         asks(state, BESET_WHEN_IN_ZONE, BESET_WHEN_OUT_OF_ZONE);
}

void plan_steering(State& state, Needs& needs) {
  Plan& plan = state.plan;
  for (uint32_t position = 0; position < state.steer_count; ++position) {
    Steer& steer = state.steer_list[position];
    const Behaviour& behaviour = behaviour_of(steer);
    uint32_t place = position;
    for (; place > 0 && behaviour_of(state.steer_list[plan.order[place - 1]]).say > behaviour.say;
         --place) {
      plan.order[place] = plan.order[place - 1];
    }
    plan.order[place] = static_cast<uint8_t>(position);
    steer.first_word = std::exchange(plan.words, plan.words + behaviour.words);
    if (has_weight(steer)) {
      plan.entry_marks |= behaviour.entry_marks;
      plan.has_approach = plan.has_approach || behaviour.say == Say::approach;
      plan.needs_route = plan.needs_route || (behaviour.needs & need::route) != 0;
      plan.takes_back_ways = plan.takes_back_ways || (behaviour.needs & need::back_ways) != 0;
      const bool is_on = behaviour.option == 0 || steer.settings[behaviour.option].numbers[0] != 0;
      const uint32_t work = is_on ? behaviour.needs : 0;
      needs.work |= work;
      plan.steers_alone = plan.steers_alone || (work & (need::own_route | need::departures)) != 0;
      needs.mustered |= behaviour.muster != nullptr ? 1U << steer.behaviour : 0;
    }
  }
}

bool plan_meetings(Horde& horde) {
  Buffer<uint32_t>& meetings = horde.scratch.meetings;
  const bool has_ghosts =
      horde.floor_gap < infinity ||
      std::ranges::any_of(horde.kinds, [](const Kind& kind) { return kind.passes_through != 0; });
  if (!meetings.resize(has_ghosts ? horde.kinds.size() : 0)) {
    return false;
  }
  for (size_t kind = 0; kind < meetings.size(); ++kind) {
    meetings[kind] = horde.kinds[kind].layers | horde.kinds[kind].passes_through << limits::layers;
  }
  return true;
}

}  // namespace

void draft_plan(const Kind& kind, State& state, const Walls& walls, Needs& needs) {
  Plan& plan = state.plan;
  plan = {};
  plan.words = state.timer_count();
  plan_steering(state, needs);
  plan.give_word = plan.words;
  plan.words += kind.overlap > 0 ? vector_words : 0;
  plan.needs_route = plan.needs_route || asks(state, BESET_WHEN_HAS_ROUTE, BESET_WHEN_NO_ROUTE);
  plan.needs_sight = asks(state, BESET_WHEN_IN_SIGHT, BESET_WHEN_OUT_OF_SIGHT);
  plan.needs_reach = kind.reach > 0 || std::ranges::any_of(kind.states, [](const State& any) {
                       return asks(any, BESET_WHEN_IN_REACH, BESET_WHEN_OUT_OF_REACH);
                     });
  plan.entry_marks |= state.transition_count > 0 || plan.needs_reach ? mark::changeable : 0;
  plan.waits_for_forming = asks(state, BESET_WHEN_FORMED, BESET_WHEN_FORMED);
  plan.has_zones = find_zones(kind, state, walls, plan.zones);
  // Words are read four at a time, and another task may be writing the next enemy's.
  constexpr uint32_t spare_words = 2;
  needs.memory_words = std::max(needs.memory_words, plan.words > 0 ? plan.words + spare_words : 0);
  needs.keeps_traits =
      needs.keeps_traits || plan.has_zones || plan.needs_reach || (needs.work & need::home) != 0;
  needs.has_transitions = needs.has_transitions || state.transition_count > 0;
  needs.has_had_reach = needs.has_had_reach || kind.reach > 0;
  needs.longest_reach = std::max(needs.longest_reach, kind.reach);
  needs.deals_tokens = needs.deals_tokens || state.tokens > 0;
  needs.has_leashes = needs.has_leashes || kind.leash > 0;
}

void draft_plans(Horde& horde, const Walls& walls, Needs& needs) {
  needs = {.has_had_reach = needs.has_had_reach};
  for (Kind& kind : horde.kinds) {
    for (State& state : kind.states) {
      draft_plan(kind, state, walls, needs);
    }
  }
}

Needs foresee_needs(const Horde& horde, const Walls& walls, const Needs& before) {
  Needs needs{.has_had_reach = before.has_had_reach};
  for (const Kind& kind : horde.kinds) {
    for (State copy : kind.states) {
      draft_plan(kind, copy, walls, needs);
    }
  }
  return needs;
}

bool make_room_for_plans(Horde& horde, const Needs& needs) {
  const auto has_room = [&](const Kind& kind) {
    return (kind.overlap == 0 || horde.keep_cores()) &&
           (kind.turn_rate_in(horde.dimensions) == infinity || horde.keep_distances()) &&
           (kind.bank == 0 || horde.keep_banks());
  };
  return (!needs.keeps_traits || horde.keep_traits()) &&
         std::ranges::all_of(horde.kinds, has_room) && plan_meetings(horde);
}

void make_plans(Horde& horde, const Walls& walls, Needs& needs) {
  draft_plans(horde, walls, needs);
  horde.changes_states = horde.changes_states || needs.has_transitions;
  horde.has_lost_plans = false;
  if (!horde.rules_changed) {
    return;
  }
  for (uint32_t row = 0; row < horde.count(); ++row) {
    const State& state = horde.state_of(row);
    if (state.restarts) {
      horde.enter_state(row, state_in(horde.columns.role[row]));
    }
    uint32_t& marks = horde.columns.marks[row];
    marks = (marks & ~mark::changeable) | (state.plan.entry_marks & mark::changeable);
  }
  for (Kind& kind : horde.kinds) {
    for (State& state : kind.states) {
      state.restarts = false;
    }
  }
  horde.rules_changed = false;
  horde.needs_review = true;
}

}  // namespace beset::internal
