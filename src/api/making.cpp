#include "api/making.h"

#include "api/boundary.h"
#include "api/settings.h"
#include "simd/instruction_set.h"
#include "world/retime.h"

namespace beset::internal {

beset_status prepare_settings(World& world, const beset_world_def& def, beset_error* error) {
  const beset_world_def& now = world.settings;
  if (def.dimensions != now.dimensions || def.plane != now.plane ||
      std::memcmp(&def.allocator, &now.allocator, sizeof now.allocator) != 0) {
    return BESET_FAIL(error, BESET_UNSUPPORTED,
                      "a world's dimensions, plane and allocator cannot change; start from "
                      "beset_world_get");
  }
  if (def.capacity < now.capacity) {
    return BESET_FAIL(error, BESET_UNSUPPORTED, "the capacity can only grow, and is %u",
                      now.capacity);
  }
  const bool fits = world.horde.reserve(def.capacity) && world.grid.reserve(def.capacity) &&
                    (def.floor_gap == 0 || world.horde.keep_heights());
  return fits ? BESET_OK : out_of_memory(error);
}

void apply_settings(World& world, const beset_world_def& def) {
  if (def.tick_rate != world.settings.tick_rate) {
    retime(world.horde, world.tick, double{def.tick_rate} / world.settings.tick_rate);
  }
  world.settings = def;
  world.settings.behaviours = nullptr;
  world.settings.behaviour_count = 0;
  world.simd = def.simd == BESET_SIMD_BEST ? best_simd() : def.simd;
  world.scenery.set_bounds(bounds_of(def));
  world.horde.first_facing = direction_or(to_inner(def, def.nose), {1, 0});
  world.horde.upright = up_of(def);
  world.horde.floor_gap = def.floor_gap > 0 ? def.floor_gap : infinity;
  // Zones follow the bounds.
  world.horde.rules_changed = true;
}

beset_status make_world(const beset_world_def* def, const World* lender, OwnedWorld& world,
                        beset_error* error) {
  beset_world_def settings;
  BESET_TRY(settings_or_defaults(def, settings, error));
  void* memory = Allocator(settings.allocator).allocate(sizeof(World));
  if (memory == nullptr) {
    return out_of_memory(error);
  }
  OwnedWorld made(new (memory) World(settings, lender));
  BESET_TRY(read_customs(settings, made->own_customs, error));
  BESET_TRY(prepare_settings(*made, settings, error));
  apply_settings(*made, settings);
  world = std::move(made);
  return BESET_OK;
}

}  // namespace beset::internal
