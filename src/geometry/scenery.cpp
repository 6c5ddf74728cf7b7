#include "geometry/scenery.h"

namespace beset::internal {

void Scenery::set_bounds(std::optional<Box> box) {
  bounds_revision += box != bounds_ ? 1U : 0U;
  bounds_ = box;
}

bool Scenery::refresh() {
  const uint64_t both = obstacles.revision + (dimensions == 3 ? walls.revision() : 0);
  if (!walls.refresh() || !grounds.refresh() || !surface.refresh() ||
      (solids_revision_ != both && !index_solids())) {
    return false;
  }
  solids_revision_ = both;
  return true;
}

bool Scenery::index_solids() {
  solids.list.clear();
  if (!solids.list.reserve(size_t{obstacles.slots.count()} +
                           (dimensions == 3 ? walls.slots.count() : 0))) {
    return false;
  }
  for (uint32_t slot = 0; dimensions == 3 && slot < walls.slots.used(); ++slot) {
    if (walls.slots.alive(slot)) {
      solids.list.push_reserved(Solid::of_wall(walls.list[slot]));
    }
  }
  for (uint32_t slot = 0; slot < obstacles.slots.used(); ++slot) {
    if (obstacles.slots.alive(slot)) {
      solids.list.push_reserved(
          Solid::of_obstacle(obstacles.list[slot], obstacles, dimensions, slot));
    }
  }
  return solids.index();
}

}  // namespace beset::internal
