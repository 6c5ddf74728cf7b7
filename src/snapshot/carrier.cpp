#include "snapshot/carrier.h"

namespace beset::internal {

void Carrier::carry_settings(Archive& archive, beset_world_def& settings) {
  archive(settings.dimensions, settings.plane, settings.tick_rate, settings.seed, settings.capacity,
          settings.ticks_per_frame, settings.route_budget, settings.has_bounds, settings.nose,
          settings.up, settings.floor_gap);
  if (settings.has_bounds != 0) {
    archive(settings.bounds_min, settings.bounds_max);
  }
}

void Carrier::carry() {
  archive_(world_.tick, world_.tick_fraction, world_.was_shifted, world_.needs.has_had_reach);
  archive_.require(std::abs(world_.tick_fraction) <= 2 && world_.tick < uint64_t{1} << 62U,
                   "the time");
  for (const auto part : {&Carrier::carry_scenery, &Carrier::carry_targets, &Carrier::carry_kinds,
                          &Carrier::carry_waves, &Carrier::carry_enemies, &Carrier::carry_contacts,
                          &Carrier::carry_routes}) {
    if (!archive_.failed()) {
      (this->*part)();
    }
  }
}

void Carrier::commit() {
  commit_scenery();
  Horde& horde = world_.horde;
  // The rows of an undisturbed horde are in order already, so this only fills the grid.
  if (!std::exchange(horde.disturbed, true)) {
    world_.grid.sort(horde, Workers(world_.settings.threads), world_.simd);
  } else {
    for (uint32_t row = 0; row < horde.count(); ++row) {
      horde.disturb(row);
    }
  }
  world_.notes.on = running_.notes.on;
  std::swap<Contents>(world_, running_);
  running_.walls.dimensions = running_.settings.dimensions;
}

}  // namespace beset::internal
