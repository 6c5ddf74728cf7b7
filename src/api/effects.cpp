// Knocks, blasts, slows, stuns and fear.
#include "steer/effects.h"

#include "api/boundary.h"
#include "move/knocks.h"
#include "space/casts.h"
#include "world/rollback.h"

using namespace beset::internal;

namespace {

// `apply` gets each one's row, and the time in ticks.
template <class Apply>
beset_status apply_for(World* world, const beset_enemy* enemies, uint32_t count, float seconds,
                       beset_error* error, Apply apply) {
  BESET_TRY(admit_enemies(*world, enemies, count, error));
  BESET_TRY((Parameter{"seconds", 0, 0, infinity, ""}.admit(seconds, error)));
  Rollback rollback(*world);
  if (!world->horde.keep_status()) {
    return out_of_memory(error);
  }
  rollback.keep();
  const double exact = double{seconds} * world->settings.tick_rate;
  const auto ticks = static_cast<uint32_t>(
      std::clamp<double>(std::floor(exact + 0.5), exact > 0 ? 1 : 0, for_ever));
  for (const beset_enemy enemy : std::span(enemies, count)) {
    apply(world->horde.row_of_slot[enemy.slot], ticks);
  }
  return BESET_OK;
}

}  // namespace

beset_status beset_enemies_slow(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                float factor, float seconds, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY((Parameter{"factor", 0, 0, 1, ""}.admit(factor, error)));
  return apply_for(world, enemies, count, seconds, error,
                   [&](uint32_t row, uint32_t ticks) { slow(world->horde, row, {factor, ticks}); });
}

beset_status beset_enemies_stun(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                float seconds, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  return apply_for(world, enemies, count, seconds, error,
                   [&](uint32_t row, uint32_t ticks) { stun(world->horde, row, ticks); });
}

beset_status beset_enemies_frighten(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                    const beset_vec3* threat, float seconds, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  std::optional<Vec> place;
  if (threat != nullptr) {
    BESET_TRY(
        admit_vector(place.emplace(to_inner(world->settings, *threat)), "the threat", {}, error));
  }
  return apply_for(world, enemies, count, seconds, error, [&](uint32_t row, uint32_t ticks) {
    frighten(world->horde, row, place, ticks);
  });
}

beset_status beset_enemies_knock(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                 const beset_vec3* impulses, size_t stride, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  const Points given(*world, impulses, stride);
  BESET_TRY(given.admit(count, "impulse", error));
  size_t index = 0;
  return apply_for(world, enemies, count, 0, error,
                   [&](uint32_t row, uint32_t) { knock(world->horde, row, given[index++]); });
}

void beset_blast_def_init(beset_blast_def* def, size_t size) {
  init_def(def, size, {0, {}, 1, 0, 1, BESET_ALL_LAYERS, BESET_ALL_LAYERS});
}

beset_status beset_world_blast(beset_world* world, const beset_blast_def* def, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_def(def, "beset_blast_def", error));
  BESET_TRY(admit_point(world->settings, def->center, "the center", {}, error));
  BESET_TRY(wall_radius.admit(def->radius, error));
  BESET_TRY((Parameter{"impulse", 0, -1e9F, 1e9F, ""}.admit(def->impulse, error)));
  BESET_TRY((Parameter{"falloff", 0, 0, 1, ""}.admit(def->falloff, error)));
  BESET_TRY(admit_layers(def->layers | def->wall_layers, error));
  Horde& horde = world->horde;
  Rollback rollback(*world);
  if (!world->refresh_scenery() || !horde.keep_status()) {
    return out_of_memory(error);
  }
  rollback.keep();
  const Vec centre = to_inner(world->settings, def->center);
  const float height = height_of(world->settings, def->center);
  const Walls shelter = world->walls.flying_over(~def->wall_layers);
  world->grid.for_each_in({centre, def->radius}, horde, [&](uint32_t row) {
    const Vec position = horde.columns.position.get(row);
    const float gap = std::max(length(position - centre) - horde.columns.radius[row], 0.0F);
    if (gap > def->radius || !horde.kind_of(row).is_in(def->layers) ||
        !horde.is_on_floor(row, height) ||
        (def->wall_layers != 0 && !is_in_sight(shelter, centre, position, world->simd))) {
      return;
    }
    Vec way = direction_or(position - centre, {});
    if (way == Vec{}) {
      way = Random(world->settings.seed, horde.columns.slot[row], world->tick, Purpose::blast)
                .direction(horde.dimensions);
    }
    knock(horde, row, way * (def->impulse * (1 - def->falloff * gap / def->radius)));
  });
  return BESET_OK;
}
