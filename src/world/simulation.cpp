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
    retime(agents, memory, effects, tick, double{def.tick_rate} / settings.tick_rate);
  }
  settings = def;
  settings.behaviours = nullptr;
  settings.behaviour_count = 0;
  simd = def.simd == BESET_SIMD_BEST ? best_simd() : def.simd;
  scenery.set_bounds(bounds_of(def));
  bodies.first_facing = normalized_or(to_inner(def, def.nose), {1, 0});
  bodies.upright = up_of(def);
  bodies.floor_gap = def.floor_gap > 0 ? def.floor_gap : infinity;
  // Zones follow the bounds.
  agents.rules_changed = true;
}

bool Simulation::enable_for(const KindSettings& kind) {
  return (!kind.is_scaled() || lifecycle.enable(traits)) &&
         (!kind.is_driven() || (lifecycle.enable(host) && routes.enable()));
}

bool Simulation::enable_for(const State& state) {
  return state.tokens == 0 || (lifecycle.enable(traits) && claims.enable() && states.enable());
}

void Simulation::preview_changes() {
  for (const Shapes* shapes : {&scenery.walls, &scenery.grounds}) {
    for (const Box& change : shapes->changes().boxes()) {
      navigator->preview_change(change);
    }
  }
}

beset_flags Simulation::flags_of(uint32_t row) const {
  const bool is_hunting = choice.target[row] != no_target;
  return (steering.flags[row] & steering_flag::shown) |
         (states.flags.value_or(row) & state_flag::in_reach) |
         (effects.flags.value_or(row) & effect_flag::shown) |
         (host.flags.value_or(row) & host_flag::new_goal) |
         (is_hunting ? routes.flags.value_or(row) & route_flag::no_route : 0) |
         (clearance.outside.value_or(row) != 0 ? beset_flags{BESET_FLAG_OUTSIDE} : 0) |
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
