// Making the events that the game reads.
#pragma once

#include "agents/agents.h"
#include "agents/columns/senses.h"
#include "agents/columns/target_choice.h"
#include "agents/targets.h"

namespace beset::internal {

inline beset_event make_event(const Tick& tick, beset_event_type type, beset_enemy enemy,
                              beset_target target = {}) {
  beset_event event{};
  event.tick = tick.number;
  event.type = type;
  event.enemy = enemy;
  event.target = target;
  return event;
}

// The game's target that the enemy in that row hunts, seen or remembered. The world or view has
// agents, choice, senses and targets.
inline beset_target hunted_target(const auto& view, uint32_t row) {
  if ((view.choice.flags[row] & target_flag::remembering) == 0) {
    return view.targets.handle_of(view.choice.target[row]);
  }
  const beset_target known = view.senses.target[view.agents.slot[row]];
  return view.targets.slots.holds(known) ? known : beset_target{};
}

// One that says whom it hunts.
inline beset_event hunters_event(const auto& view, beset_event_type type, uint32_t row) {
  beset_event event =
      make_event(view.tick, type, view.agents.handle_of(row), hunted_target(view, row));
  event.prey = view.choice.prey.get(row);
  return event;
}

// Puts those from `first` on in the order of their enemies' slots, and then of their types.
inline void sort_by_enemy(Buffer<beset_event>& events, size_t first, auto rank_of_type) {
  std::ranges::sort(events.begin() + first, events.end(), {}, [&](const beset_event& event) {
    return std::pair(event.enemy.slot, rank_of_type(event.type));
  });
}

}  // namespace beset::internal
