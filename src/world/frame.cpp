#include "world/frame.h"

#include "agents/batches.h"
#include "ai/steering/behaviour.h"
#include "motion/traversal.h"
#include "spawn/leash.h"
#include "world/rollback.h"

namespace beset::internal {
namespace {

bool reserve_events(Simulation& sim, const Needs& needs) {
  const size_t changes = changes_each(sim.states, needs);
  // One more each, for the earlier ticks of a frame and for exits.
  const size_t each = changes + (needs.has_senses ? 1 : 0) +
                      (needs.has_attacks ? Attacks::most_events_each : 0) +
                      (changes > 0 || (needs.work & need::departures) != 0 ? 1 : 0);
  const size_t others = sim.scenery.grounds.count_of(shape_sort::blast) +
                        (sim.scenery.solids.empty() ? 0 : Bumps::usual) +
                        (sim.waves.list.empty() ? 0 : 4 * Waves::most_a_tick) +
                        (sim.director.is_active() ? sim.settings.ticks_per_frame : 0) +
                        (needs.has_leashes ? 2 * most_leashed_a_tick : 0) +
                        (sim.traversals.is_enabled() ? usual_link_events : 0);
  // An event is large, and in a large horde few have one at once. A busier tick makes the list
  // grow.
  constexpr size_t most_reserved = 1024;
  return sim.touches.reserve(sim.agents, sim.targets, sim.settings.ticks_per_frame,
                             std::min(each * sim.settings.capacity, most_reserved) + others,
                             sim.events);
}

// After a change to the kinds.
bool reserve_for_plans(Simulation& sim, const Needs& needs) {
  Agents& agents = sim.agents;
  const auto has_room = [&](const Kind& kind) {
    return (kind.turn_rate_in(agents.dimensions) == infinity ||
            sim.steering.distance_to_go.enable()) &&
           (kind.bank == 0 || sim.banks.enable());
  };
  sim.substeps.count = substeps_for(agents, sim.settings.tick_rate);
  return (sim.substeps.count == 1 || sim.substeps.enable()) && sim.cones.shape(agents) &&
         sim.contacts.prepare(agents) &&
         sim.motors.prepare(
             agents, 1 / (sim.settings.tick_rate * static_cast<float>(sim.substeps.count))) &&
         agents.role_flags.resize(role_of(agents.kinds.count(), 0)) &&
         (!needs.has_changeable || sim.states.enable()) &&
         (!needs.has_min_speed || sim.evasions.enable()) &&
         (!needs.has_attacks || (sim.attack_clocks.enable() && sim.claims.enable())) &&
         (!needs.has_prey || sim.choice.prey.enable()) &&
         (!needs.has_senses || sim.enable_senses()) &&
         ((needs.work & need::charge) == 0 || sim.lifecycle.enable(sim.effects)) &&
         sim.candidates.reserve(agents) && std::ranges::all_of(agents.kinds, has_room);
}

// Whether all enemies are alike and run straight for one target, so that none is in another's way.
bool is_one_open_chase(const Simulation& sim) {
  const auto only_chases = [](const Kind& kind) {
    const auto seeks = [](const Steer& steer) { return steer.table == seek_table; };
    return kind.states.size() == 1 && kind.reach == 0 && !kind.is_driven() &&
           std::ranges::all_of(kind.states[0].steering(), seeks);
  };
  return sim.agents.kinds.size() <= 1 && sim.targets.slots.count() <= 1 && !sim.walls.has_any() &&
         !sim.hazards.is_enabled() && !sim.choice.prey.is_enabled() && !sim.senses.is_enabled() &&
         !sim.traits.is_enabled() && !sim.effects.is_enabled() &&
         std::ranges::all_of(sim.agents.kinds, only_chases);
}

bool reserve_for_encircling(Simulation& sim) {
  const bool has_ways_to_close =
      sim.agents.dimensions == 2 && (sim.scenery.needs_routes() || sim.scenery.bounds());
  return sim.encirclements.reserve(sim.targets) && (!has_ways_to_close || sim.stations.enable()) &&
         (!sim.stations.is_enabled() || sim.cut_offs.reserve(sim.agents, sim.targets));
}

// In 3D, an obstacle may come to rest on any tick of the frame.
bool reserve_for_routes(Simulation& sim) {
  const bool may_fly_routes = sim.agents.dimensions == 3 && !sim.scenery.solids.empty();
  return (!(sim.scenery.needs_routes() || may_fly_routes) || sim.routes.enable()) &&
         (!may_fly_routes || sim.lifecycle.enable(sim.courses));
}

bool reserve_frame(Simulation& sim, const Needs& needs) {
  Agents& agents = sim.agents;
  const uint32_t parts = Workers(sim.settings.threads).parts_for(sim.settings.capacity);
  const auto lacks = [&](uint32_t work) { return (needs.work & work) == 0; };
  const Surface& surface = sim.scenery.surface;
  const bool has_links = surface.is_in_use() && surface.links.slots.count() > 0;
  return sim.scenery.refresh() && reserve_for_routes(sim) &&
         (!has_links || sim.lifecycle.enable(sim.traversals)) &&
         (!sim.scenery.grounds.has_any(shape_sort::dangerous) || sim.hazards.enable()) &&
         (!sim.hazards.is_enabled() || sim.escapes.reserve(agents)) &&
         sim.blasts.reserve(sim.scenery.grounds) &&
         (is_one_open_chase(sim) || sim.disputes.enable()) &&
         sim.targeting.refresh(agents, sim.targets) &&
         (!agents.needs_plans() || reserve_for_plans(sim, needs)) &&
         (!(sim.choice.prey.is_enabled() || sim.senses.is_enabled()) ||
          sim.tracks.reserve(agents, sim.targets)) &&
         (!sim.attack_clocks.is_enabled() || sim.attacks.reserve(agents, sim.targets)) &&
         (sim.scenery.solids.empty() || (sim.clearance.solids.enable() && sim.bumps.reserve())) &&
         sim.cones.reserve(agents, sim.scenery.solids) &&
         agents.role_table.resize(size_t{parts} * role_of(agents.kinds.count(), 0)) &&
         sim.sleep.reserve(agents) && sim.waves.reserve(agents) && sim.piles.reserve(sim.targets) &&
         sim.debug.reserve(agents) &&
         (!sim.claims.is_enabled() || sim.tokens.reserve(agents, sim.targets)) &&
         (!sim.director.is_active() ||
          (sim.holds.enable() && sim.holding_back.reserve(sim.targets))) &&
         (needs.assigned == 0 || sim.assignments.reserve(agents)) &&
         (lacks(need::pack) || sim.packs.reserve(sim.targets)) &&
         (lacks(need::encirclement) || reserve_for_encircling(sim)) &&
         (lacks(need::departures) ||
          (sim.departures.reserve(agents) && sim.clearance.outside.enable())) &&
         reserve_events(sim, needs) && sim.memory.widen(needs.memory_words, agents.slots.used());
}

}  // namespace

size_t changes_each(const StateColumns& states, const Needs& needs) {
  return (states.can_change || needs.has_transitions ? 1U : 0U) + (needs.has_had_reach ? 2U : 0U);
}

bool begin_frame(Simulation& sim) {
  Agents& agents = sim.agents;
  Rollback rollback(sim);
  if (!reserve_frame(sim, agents.needs_plans()
                              ? foresee_needs(agents.kinds, outline_of(sim.scenery), sim.needs)
                              : sim.needs)) {
    return false;
  }
  rollback.keep();
  if (agents.needs_plans()) {
    sim.states.needs_review = sim.states.needs_review || agents.rules_changed;
    sim.choice.needs_review = true;

    make_plans(agents, sim.lifecycle, outline_of(sim.scenery), sim.needs);
    sim.states.can_change = sim.states.can_change || sim.needs.has_transitions;
  }
  sim.blasts.follow(sim.scenery.grounds);
  sim.events.clear();
  for (uint32_t& flags : sim.host.flags.first(agents.count())) {
    flags &= ~host_flag::new_goal;
  }
  return true;
}

}  // namespace beset::internal
