// Spawning, removing and reading enemies.
#include "api/boundary.h"
#include "horde/orientation.h"

using namespace beset::internal;

namespace {

// Visits (place in the output, row) for each enemy that is to be read.
template <class Visit>
void for_each_read(const Horde& horde, const beset_read_def& def, Visit visit) {
  if (def.only != nullptr) {
    for (uint32_t index = 0; index < def.capacity; ++index) {
      visit(index, horde.row_of_slot[def.only[index].slot]);
    }
    return;
  }
  uint32_t index = 0;
  for (uint32_t slot = 0; slot < horde.slots.used(); ++slot) {
    if (horde.slots.alive(slot)) {
      visit(index++, horde.row_of_slot[slot]);
    }
  }
}

template <class Value>
void fill(const Horde& horde, const beset_read_def& def, const beset_array& array, Value value_of) {
  if (array.data == nullptr) {
    return;
  }
  char* bytes = static_cast<char*>(array.data);
  const size_t stride = array.stride == 0 ? sizeof(value_of(0U)) : array.stride;
  for_each_read(horde, def, [&](uint32_t index, uint32_t row) {
    const auto value = value_of(row);
    std::memcpy(bytes + index * stride, &value, sizeof value);
  });
}

beset_status admit_read(const World& world, const beset_read_def& def, uint32_t* count,
                        beset_error* error) {
  BESET_TRY((Parameter{"fraction", 1, 0, 1, ""}.admit(def.fraction, error)));
  const std::array<std::pair<const beset_array&, size_t>, 16> arrays{{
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
  }};
  bool some_array = false;
  for (const auto& [array, entry_size] : arrays) {
    BESET_TRY(admit_stride(array, entry_size, error));
    some_array = some_array || array.data != nullptr;
  }
  BESET_TRY(admit_enemies(world, def.only, def.only != nullptr ? def.capacity : 0, error));
  return admit_list(some_array, def.capacity,
                    def.only != nullptr ? def.capacity : world.horde.count(), count, error);
}

}  // namespace

uint32_t beset_enemy_count(const beset_world* world) {
  return world != nullptr ? world->horde.count() : 0;
}

int32_t beset_enemy_alive(const beset_world* world, beset_enemy enemy) {
  return world != nullptr && world->horde.slots.holds(enemy) ? 1 : 0;
}

beset_status beset_enemies_spawn(beset_world* world, beset_kind kind, const beset_vec3* positions,
                                 size_t stride, uint32_t count, beset_enemy* enemies,
                                 beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_kind(*world, kind, error));
  const uint32_t alive = world->horde.count();
  if (count > world->settings.capacity - alive) {
    return BESET_FAIL(error, BESET_LIMIT_REACHED,
                      "cannot spawn %u more: %u enemies are alive and the world's capacity is %u; "
                      "raise capacity",
                      count, alive, world->settings.capacity);
  }
  const Points points(*world, positions, stride);
  BESET_TRY(points.admit(count, "position", error));
  for (uint32_t index = 0; index < count; ++index) {
    const beset_enemy enemy =
        world->horde.spawn(kind, points[index], points.height(index), world->settings.seed);
    if (enemies != nullptr) {
      enemies[index] = enemy;
    }
  }
  return BESET_OK;
}

beset_status beset_enemies_remove(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                  beset_error* error) {
  BESET_REQUIRE(world);
  if (count == 0) {
    return BESET_OK;
  }
  BESET_REQUIRE(enemies);
  const beset_enemy* stale = world->horde.remove({enemies, count});
  if (stale != nullptr && world->horde.slots.holds(*stale)) {
    return BESET_FAIL(error, BESET_STALE_HANDLE, "the enemy with slot %u is listed twice",
                      stale->slot);
  }
  return stale == nullptr ? BESET_OK : stale_handle(*stale, "enemy", error);
}

void beset_read_def_init(beset_read_def* def, size_t size) {
  beset_read_def defaults{};
  defaults.fraction = 1;
  init_def(def, size, defaults);
}

beset_status beset_enemies_read(const beset_world* world, const beset_read_def* def,
                                uint32_t* count, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_def(def, "beset_read_def", error));
  const Horde& horde = world->horde;
  BESET_TRY(admit_read(*world, *def, count, error));
  const Columns& columns = horde.columns;
  const beset_world_def axes = world->settings;
  const float fraction = def->fraction;

  fill(horde, *def, def->enemies, [&](uint32_t row) { return horde.handle_of(row); });
  fill(horde, *def, def->kinds, [&](uint32_t row) { return kind_in(columns.role[row]); });
  fill(horde, *def, def->states, [&](uint32_t row) { return state_in(columns.role[row]); });
  fill(horde, *def, def->flags, [&](uint32_t row) { return horde.flags_of(row); });
  fill(horde, *def, def->groups, [&](uint32_t row) { return horde.traits_of(row).group; });
  fill(horde, *def, def->speed_scales,
       [&](uint32_t row) { return horde.traits_of(row).speed_scale; });
  fill(horde, *def, def->size_scales,
       [&](uint32_t row) { return horde.traits_of(row).size_scale; });
  fill(horde, *def, def->radii, [&](uint32_t row) { return columns.radius[row]; });
  fill(horde, *def, def->positions, [&](uint32_t row) {
    return to_outer(axes, lerp(columns.last_position.get(row), columns.position.get(row), fraction),
                    horde.height_of(row));
  });
  fill(horde, *def, def->velocities,
       [&](uint32_t row) { return to_outer(axes, horde.velocity_of(row)); });
  fill(horde, *def, def->user_values, [&](uint32_t row) { return horde.user_value_of(row); });
  const auto reins_of = [&](uint32_t row) {
    return horde.kind_of(row).driven ? &horde.reins[columns.slot[row]] : nullptr;
  };
  fill(horde, *def, def->wanted_velocities, [&](uint32_t row) {
    const Reins* reins = reins_of(row);
    return to_outer(axes, reins != nullptr ? reins->wanted : horde.velocity_of(row));
  });
  fill(horde, *def, def->goals, [&](uint32_t row) {
    const Reins* reins = reins_of(row);
    return reins != nullptr ? to_outer(axes, reins->goal, reins->goal_height)
                            : to_outer(axes, columns.position.get(row), horde.height_of(row));
  });
  fill(horde, *def, def->facings,
       [&](uint32_t row) { return to_outer(axes, facing_at(horde, row, fraction)); });
  const Axes model = model_axes(axes);
  fill(horde, *def, def->orientations,
       [&](uint32_t row) { return orientation_of(axes, model, axes_shown(horde, row, fraction)); });
  fill(horde, *def, def->targets,
       [&](uint32_t row) { return world->targets.handle_of(columns.target[row]); });
  return BESET_OK;
}
