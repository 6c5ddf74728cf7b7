#include "world/simulation.h"

#include "common/axes.h"
#include "world/retime.h"

namespace beset::internal {
bool Simulation::reserve(const beset_world_def& def) {
  return lifecycle.reserve(def.capacity) && grid.reserve(def.capacity, Workers(def.threads)) &&
         (def.floor_gap == 0 || bodies.height.enable());
}

void Simulation::apply_settings(const beset_world_def& def) {
  if (def.tick_rate != settings.tick_rate) {
    const double ratio = double{def.tick_rate} / settings.tick_rate;
    retime(agents, memory, effects, tick, ratio);
    for (Column<uint32_t>* clocks :
         {&attack_clocks.began_at, &attack_clocks.attacked_at, &senses.known_at}) {
      retime_clocks(clocks->first(agents.slots.used()), tick, ratio);
    }
  }
  settings = def;
  settings.behaviours = nullptr;
  settings.behaviour_count = 0;
  simd = def.simd == BESET_SIMD_BEST ? best_simd() : def.simd;
  agents.simd = scenery.solids.simd = simd;
  scenery.set_bounds(bounds_of(def));
  bodies.first_facing = normalized_or(to_inner(def, def.nose), {1, 0});
  bodies.upright = up_of(def);
  if (scenery.surface.is_in_use() && def.floor_gap == 0) {
    settings.floor_gap = scenery.surface.headroom;
  }
  bodies.floor_gap = settings.floor_gap > 0 ? settings.floor_gap : infinity;
  // Zones follow the bounds.
  agents.rules_changed = true;
}

bool Simulation::enable_for(const KindSettings& kind) {
  return (!kind.is_scaled() || traits.enable()) &&
         (!kind.is_driven() || (lifecycle.enable(host) && routes.enable()));
}

bool Simulation::enable_for(const State& state) {
  return state.tokens == 0 || (traits.enable() && claims.enable() && states.enable());
}

bool Simulation::enable_senses() { return lifecycle.enable(senses); }

bool Simulation::enable_for_surface() {
  return bodies.height.enable() && lifecycle.enable(bodies.grounding);
}

void Simulation::preview_changes() {
  for (const Box& change : scenery.surface.history.changes.boxes()) {
    navigator->preview_change(change, Navigator::Changed::surface);
  }
  for (const Changes* changes : {&scenery.walls.changes(), &scenery.grounds.changes(),
                                 &std::as_const(scenery.obstacles.changes)}) {
    for (const Box& change : changes->boxes()) {
      navigator->preview_change(change, Navigator::Changed::shapes);
    }
  }
}

beset_flags Simulation::flags_of(uint32_t row) const {
  const bool is_hunting = choice.target[row] != no_target || choice.is_on_track(row);
  const bool is_on_link = traversals.is_under_way(row);
  const bool is_outside = clearance.outside.value_or(row) != 0 ||
                          (!is_on_link && bodies.grounding.triangle.value_or(row) == stranded);
  const bool holds_back = holds.held_at.value_or(agents.slot[row]) == stamp_of(tick);
  return (steering.flags[row] & steering_flag::shown) |
         (holds_back ? beset_flags{BESET_FLAG_HOLDING_BACK} : 0) |
         (states.flags.value_or(row) & (state_flag::in_reach | state_flag::winding_up)) |
         ((steering.flags[row] & steering_flag::charging) != 0 ? beset_flags{BESET_FLAG_CHARGING}
                                                               : 0) |
         ((choice.flags[row] & target_flag::remembering) != 0 ? beset_flags{BESET_FLAG_REMEMBERING}
                                                              : 0) |
         ((hazards.flags.value_or(row) & hazard_flag::inside) != 0
              ? beset_flags{BESET_FLAG_IN_HAZARD}
              : 0) |
         (effects.flags.value_or(row) & effect_flag::shown) |
         (host.flags.value_or(row) & host_flag::new_goal) |
         (is_hunting ? routes.flags.value_or(row) & route_flag::no_route : 0) |
         (is_outside ? beset_flags{BESET_FLAG_OUTSIDE} : 0) |
         (is_on_link ? beset_flags{BESET_FLAG_ON_LINK} : 0) |
         (claims.is_enabled() && agents.state_of(row).tokens > 0 ? beset_flags{BESET_FLAG_ATTACKING}
                                                                 : 0);
}

Owned<Simulation> make_simulation(const beset_world_def& def, const Allocator& allocator,
                                  std::span<const Custom> customs) {
  Owned<Simulation> made = make_owned<Simulation>(allocator, def, allocator, customs);
  if (made == nullptr || made->navigator == nullptr || !made->reserve(def)) {
    return {};
  }
  made->apply_settings(def);
  return made;
}

}  // namespace beset::internal
