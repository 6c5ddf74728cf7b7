// Spawning, removing and reading enemies.
#include "agents/events.h"
#include "agents/orientation.h"
#include "api/poses.h"
#include "api/world.h"
#include "motion/traversal.h"

using namespace beset::internal;

namespace {

// Visits (place in the output, row) for each enemy that is to be read.
template <class Visit>
void for_each_read(const Agents& agents, const beset_read_def& def, Visit visit) {
  if (def.only != nullptr) {
    for (uint32_t index = 0; index < def.capacity; ++index) {
      visit(index, agents.row_of_slot[def.only[index].slot]);
    }
    return;
  }
  uint32_t index = 0;
  for (uint32_t slot = 0; slot < agents.slots.used(); ++slot) {
    if (agents.slots.alive(slot)) {
      visit(index++, agents.row_of_slot[slot]);
    }
  }
}

template <class Value>
void fill(const Agents& agents, const beset_read_def& def, const beset_array& array,
          Value value_of) {
  if (array.data == nullptr) {
    return;
  }
  char* bytes = static_cast<char*>(array.data);
  const size_t stride = array.stride == 0 ? sizeof(value_of(0U)) : array.stride;
  for_each_read(agents, def, [&](uint32_t index, uint32_t row) {
    const auto value = value_of(row);
    std::memcpy(bytes + index * stride, &value, sizeof value);
  });
}

beset_status validate_read(const Simulation& sim, const beset_read_def& def, uint32_t* count,
                           beset_error* error) {
  BESET_TRY((Parameter{"fraction", 1, 0, 1, ""}.validate(def.fraction, error)));
  const std::array<std::pair<const beset_array&, size_t>, 21> arrays{{
      {def.enemies, sizeof(beset_enemy)},
      {def.kinds, sizeof(beset_kind)},
      {def.positions, sizeof(beset_vec3)},
      {def.velocities, sizeof(beset_vec3)},
      {def.facings, sizeof(beset_vec3)},
      {def.radii, sizeof(float)},
      {def.targets, sizeof(beset_target)},
      {def.states, sizeof(beset_state)},
      {def.flags, sizeof(beset_flags)},
      {def.groups, sizeof(uint32_t)},
      {def.speed_scales, sizeof(float)},
      {def.size_scales, sizeof(float)},
      {def.orientations, sizeof(beset_quat)},
      {def.user_values, sizeof(uint64_t)},
      {def.wanted_velocities, sizeof(beset_vec3)},
      {def.goals, sizeof(beset_vec3)},
      {def.links, sizeof(beset_link)},
      {def.link_progress, sizeof(float)},
      {def.prey, sizeof(beset_enemy)},
      {def.tags, sizeof(beset_tags)},
      {def.known_places, sizeof(beset_vec3)},
  }};
  bool some_array = false;
  for (const auto& [array, entry_size] : arrays) {
    BESET_TRY(validate_stride(array, entry_size, error));
    some_array = some_array || array.data != nullptr;
  }
  BESET_TRY(validate_enemies(sim, def.only, def.only != nullptr ? def.capacity : 0, error));
  return validate_list(some_array, def.capacity,
                       def.only != nullptr ? def.capacity : sim.agents.count(), count, error);
}

}  // namespace

uint32_t beset_enemy_count(const beset_world* world) {
  return world != nullptr ? world->sim->agents.count() : 0;
}

int32_t beset_enemy_alive(const beset_world* world, beset_enemy enemy) {
  return world != nullptr && world->sim->agents.slots.holds(enemy) ? 1 : 0;
}

beset_status beset_enemies_spawn(beset_world* world, beset_kind kind, const beset_vec3* positions,
                                 size_t stride, uint32_t count, beset_enemy* enemies,
                                 beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_kind(sim, kind, error));
  const uint32_t alive = sim.agents.count();
  BESET_FAIL_IF(count > sim.settings.capacity - alive, BESET_LIMIT_REACHED,
                "cannot spawn %u more: %u enemies are alive and the world's capacity is %u; "
                "raise capacity",
                count, alive, sim.settings.capacity);
  const Points points(sim.settings, positions, stride);
  BESET_TRY(points.validate(count, "position", error));
  for (uint32_t index = 0; index < count; ++index) {
    const beset_enemy enemy =
        sim.lifecycle.spawn(kind, points[index], points.height(index), sim.settings.seed);
    if (enemies != nullptr) {
      enemies[index] = enemy;
    }
  }
  return BESET_OK;
}

beset_status beset_enemies_remove(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                  beset_error* error) {
  BESET_ENTER();
  if (count == 0) {
    return BESET_OK;
  }
  BESET_REQUIRE(enemies);
  const beset_enemy* stale = sim.lifecycle.remove({enemies, count});
  BESET_FAIL_IF(stale != nullptr && sim.agents.slots.holds(*stale), BESET_STALE_HANDLE,
                "the enemy with slot %u is listed twice", stale->slot);
  return stale == nullptr ? BESET_OK : stale_handle(*stale, "enemy", error);
}

void beset_read_def_init(beset_read_def* def, size_t size) {
  beset_read_def defaults{};
  defaults.fraction = 1;
  init_def(def, size, defaults);
}

beset_status beset_enemies_read(const beset_world* world, const beset_read_def* def,
                                uint32_t* count, beset_error* error) {
  BESET_ENTER();
  BESET_READ_DEF(beset_read_def, whole, def);
  BESET_TRY(validate_read(sim, whole, count, error));
  if (sim.scenery.surface.is_in_use()) {
    BESET_NEED_MEMORY(sim.refresh_scenery());
  }
  const beset_world_def axes = sim.settings;
  const float fraction = whole.fraction;

  fill(sim.agents, whole, whole.enemies, [&](uint32_t row) { return sim.agents.handle_of(row); });
  fill(sim.agents, whole, whole.kinds, [&](uint32_t row) { return kind_in(sim.agents.role[row]); });
  fill(sim.agents, whole, whole.states,
       [&](uint32_t row) { return state_in(sim.agents.role[row]); });
  fill(sim.agents, whole, whole.flags, [&](uint32_t row) { return sim.flags_of(row); });
  fill(sim.agents, whole, whole.groups,
       [&](uint32_t row) { return sim.traits.group.value_or(sim.agents.slot[row]); });
  fill(sim.agents, whole, whole.speed_scales,
       [&](uint32_t row) { return sim.traits.speed_scale.value_or(sim.agents.slot[row], 1); });
  fill(sim.agents, whole, whole.size_scales,
       [&](uint32_t row) { return sim.traits.size_scale.value_or(sim.agents.slot[row], 1); });
  fill(sim.agents, whole, whole.radii, [&](uint32_t row) { return sim.bodies.radius[row]; });
  fill(sim.agents, whole, whole.positions, [&](uint32_t row) {
    return to_outer(axes,
                    lerp(sim.bodies.last_position.get(row), sim.bodies.position.get(row), fraction),
                    height_shown(sim.bodies, row, fraction));
  });
  fill(sim.agents, whole, whole.velocities, [&](uint32_t row) {
    const float rise = sim.bodies.height_of(row) - height_shown(sim.bodies, row, 0);
    return to_outer(axes, velocity_of(sim.agents, sim.bodies, sim.effects, row),
                    rise * axes.tick_rate);
  });
  fill(sim.agents, whole, whole.links, [&](uint32_t row) {
    return sim.traversals.is_under_way(row) ? sim.traversals.link[sim.agents.slot[row]]
                                            : beset_link{};
  });
  fill(sim.agents, whole, whole.link_progress,
       [&](uint32_t row) { return link_progress(sim.agents, sim.traversals, row); });
  fill(sim.agents, whole, whole.user_values,
       [&](uint32_t row) { return sim.traits.user_value.value_or(sim.agents.slot[row]); });
  fill(sim.agents, whole, whole.wanted_velocities, [&](uint32_t row) {
    return to_outer(axes, sim.agents.kind_of(row).is_driven()
                              ? sim.host.wanted_velocity[sim.agents.slot[row]]
                              : velocity_of(sim.agents, sim.bodies, sim.effects, row));
  });
  fill(sim.agents, whole, whole.goals, [&](uint32_t row) {
    const uint32_t slot = sim.agents.slot[row];
    return sim.agents.kind_of(row).is_driven()
               ? to_outer(axes, sim.host.goal[slot], sim.host.goal_height[slot])
               : to_outer(axes, sim.bodies.position.get(row), sim.bodies.height_of(row));
  });
  fill(sim.agents, whole, whole.facings,
       [&](uint32_t row) { return to_outer(axes, facing_at(sim.bodies, row, fraction)); });
  const Axes model = model_axes(axes);
  fill(sim.agents, whole, whole.orientations,
       [&](uint32_t row) { return orientation_of(axes, model, axes_drawn(sim, row, fraction)); });
  fill(sim.agents, whole, whole.targets, [&](uint32_t row) { return hunted_target(sim, row); });
  fill(sim.agents, whole, whole.prey, [&](uint32_t row) {
    const beset_enemy prey = sim.choice.prey.get(row);
    return sim.agents.slots.holds(prey) ? prey : beset_enemy{};
  });
  fill(sim.agents, whole, whole.tags, [&](uint32_t row) { return sim.traits.tags.value_or(row); });
  fill(sim.agents, whole, whole.known_places, [&](uint32_t row) {
    const Spot place = sim.senses.is_enabled() ? sim.senses.known_spot(sim.agents.slot[row])
                                               : sim.bodies.spot(row);
    return to_outer(axes, place.centre, place.height);
  });
  return BESET_OK;
}
