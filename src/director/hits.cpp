#include "director/hits.h"

namespace beset::internal {
namespace {

// A kind that has an attack hits with that instead.
float harmful_reach(const Kind& kind) {
  const auto attacks = [&](const State& state) { return kind.attack_in(state) != nullptr; };
  return kind.reach > 0 && std::ranges::none_of(kind.states, attacks) ? kind.reach : 0;
}

bool hits_player(const HitView& view, uint32_t row, uint32_t slot) {
  const Kind& kind = view.agents.kind_of(row);
  const Spot body = view.bodies.spot(row);
  const Spot player = view.targets.states[slot].body();
  const float touch = (body.radius + player.radius) * touch_within;
  const float squared = view.bodies.squared_reach(row, player);
  if (kind.directed == 0 || squared > square(touch + kind.reach)) {
    return false;
  }
  if (view.director.counts(BESET_CAUSE_TOUCH) && squared <= square(touch) &&
      shares_floor(view, row, player)) {
    return true;
  }
  return view.director.counts(BESET_CAUSE_REACH) && view.choice.target[row] == slot &&
         harmful_reach(kind) > 0 &&
         view.nav.is_in_sight(body, kind.tallness(body.radius), player, view.tick.simd);
}

bool is_harmful_blow(const HitView& view, const beset_event& event) {
  const Agents& agents = view.agents;
  return event.type == BESET_EVENT_STRIKE && event.shot_speed == 0 && event.damage >= 0 &&
         view.targets.slots.holds(event.target) &&
         (!agents.slots.holds(event.enemy) ||
          agents.kind_of(agents.row_of_slot[event.enemy.slot]).directed != 0);
}

}  // namespace

void count_hits(const HitView& view, std::span<const beset_event> events) {
  const Director& director = view.director;
  for (const beset_event& event : events) {
    if (director.counts(BESET_CAUSE_ATTACK) && is_harmful_blow(view, event) &&
        director.directs(view.targets.list[event.target.slot])) {
      director.add_hit(view.targets.list[event.target.slot], view.tick.seconds);
    }
  }
  float longest_reach = 0;
  for (const Kind& kind : view.agents.kinds) {
    longest_reach = std::max(longest_reach, harmful_reach(kind));
  }
  view.targets.for_each([&](uint32_t slot) {
    if (!director.directs(view.targets.list[slot])) {
      return;
    }
    const TargetState& player = view.targets.states[slot];
    bool is_hit = false;
    view.grid.for_each_near(player.position, player.radius * leave_beyond + longest_reach,
                            [&](uint32_t row) { is_hit = is_hit || hits_player(view, row, slot); });
    if (is_hit) {
      director.add_hit(view.targets.list[slot], view.tick.seconds);
    }
  });
}

}  // namespace beset::internal
