// Knocks, blasts, slows, stuns and fear.
#include "ai/effects.h"

#include "api/world.h"
#include "geometry/casts.h"
#include "geometry/queries/upright.h"
#include "geometry/surface/sight.h"
#include "motion/knocks.h"
#include "world/rollback.h"

using namespace beset::internal;

namespace {

// `apply` gets each one's row, and the time in ticks.
template <class Apply>
beset_status apply_for(Simulation& sim, const beset_enemy* enemies, uint32_t count, float seconds,
                       beset_error* error, Apply apply) {
  BESET_TRY(validate_enemies(sim, enemies, count, error));
  BESET_TRY((Parameter{"seconds", 0, 0, infinity, ""}.validate(seconds, error)));
  Rollback rollback(sim);
  BESET_TRY(rollback.keep_if(sim.lifecycle.enable(sim.effects), error));
  const double exact = double{seconds} * sim.settings.tick_rate;
  const auto ticks = static_cast<uint32_t>(
      std::clamp<double>(std::floor(exact + 0.5), exact > 0 ? 1 : 0, for_ever));
  for (const beset_enemy enemy : std::span(enemies, count)) {
    apply(sim.agents.row_of_slot[enemy.slot], ticks);
  }
  return BESET_OK;
}

}  // namespace

beset_status beset_enemies_slow(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                float factor, float seconds, beset_error* error) {
  BESET_ENTER();
  BESET_TRY((Parameter{"factor", 0, 0, 1, ""}.validate(factor, error)));
  return apply_for(sim, enemies, count, seconds, error, [&](uint32_t row, uint32_t ticks) {
    slow(sim.agents, sim.effects, row, {factor, ticks});
  });
}

beset_status beset_enemies_stun(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                float seconds, beset_error* error) {
  BESET_ENTER();
  return apply_for(sim, enemies, count, seconds, error, [&](uint32_t row, uint32_t ticks) {
    stun(sim.agents, sim.effects, row, ticks);
  });
}

beset_status beset_enemies_frighten(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                    const beset_vec3* threat, float seconds, beset_error* error) {
  BESET_ENTER();
  std::optional<Vec> place;
  if (threat != nullptr) {
    BESET_TRY(
        validate_vector(place.emplace(to_inner(sim.settings, *threat)), "the threat", {}, error));
  }
  return apply_for(sim, enemies, count, seconds, error, [&](uint32_t row, uint32_t ticks) {
    frighten(sim.agents, sim.effects, row, place, ticks);
  });
}

beset_status beset_enemies_knock(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                 const beset_vec3* impulses, size_t stride, beset_error* error) {
  BESET_ENTER();
  const Points given(sim.settings, impulses, stride);
  BESET_TRY(given.validate(count, "impulse", error));
  size_t index = 0;
  return apply_for(sim, enemies, count, 0, error, [&](uint32_t row, uint32_t) {
    knock(sim.agents, sim.traits, sim.effects, row, given[index++]);
  });
}

void beset_blast_def_init(beset_blast_def* def, size_t size) {
  init_def(def, size, {0, {}, 1, 0, 1, BESET_ALL_LAYERS, BESET_ALL_LAYERS});
}

beset_status beset_world_blast(beset_world* world, const beset_blast_def* def, beset_error* error) {
  BESET_ENTER();
  BESET_READ_DEF(beset_blast_def, whole, def);
  BESET_TRY(validate_point(sim.settings, whole.center, "the center", {}, error));
  BESET_TRY(wall_radius.validate(whole.radius, error));
  BESET_TRY((Parameter{"impulse", 0, -1e9F, 1e9F, ""}.validate(whole.impulse, error)));
  BESET_TRY((Parameter{"falloff", 0, 0, 1, ""}.validate(whole.falloff, error)));
  BESET_TRY(validate_layers(whole.layers | whole.wall_layers, error));
  Rollback rollback(sim);
  BESET_TRY(rollback.keep_if(sim.refresh_scenery() && sim.lifecycle.enable(sim.effects), error));
  const Vec centre = to_inner(sim.settings, whole.center);
  const float height = height_of(sim.settings, whole.center);
  const Vec burst = clear_of_the_ground(sim.scenery.surface, centre + Vec{0, 0, height});
  const Walls shelter = sim.walls.as_cover(whole.wall_layers);
  sim.grid.for_each_in({centre, whole.radius}, sim.agents, [&](uint32_t row) {
    const Vec position = sim.bodies.position.get(row);
    const UprightBody body(sim.agents, sim.bodies, row);
    const float gap = std::max(
        shelter.is_on_surface() ? body.gap_to(burst) : length(position - centre) - body.radius,
        0.0F);
    const auto is_sheltered = [&] {
      return shelter.is_on_surface()
                 ? !is_in_sight_over_surface(shelter, burst, body.middle(), sim.simd)
                 : !is_in_sight(shelter, centre, position, sim.simd);
    };
    if (gap > whole.radius || !sim.agents.kind_of(row).is_in(whole.layers) ||
        !(shelter.is_on_surface() || sim.bodies.is_on_floor(row, height)) ||
        (whole.wall_layers != 0 && is_sheltered())) {
      return;
    }
    Vec direction = normalized_or(position - centre, {});
    if (direction == Vec{}) {
      direction = Random(sim.settings.seed, sim.agents.slot[row], sim.tick, Purpose::blast)
                      .direction(sim.agents.dimensions);
    }
    knock(sim.agents, sim.traits, sim.effects, row,
          direction * (whole.impulse * (1 - whole.falloff * gap / whole.radius)));
  });
  return BESET_OK;
}
