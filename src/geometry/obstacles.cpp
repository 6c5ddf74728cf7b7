#include "geometry/obstacles.h"

namespace beset::internal {

bool stand_alike(const Obstacles& one, const Obstacles& other) {
  const auto still_in = [](const Obstacles& all, uint32_t slot) {
    const bool is_there = slot < all.slots.used() && all.slots.alive(slot);
    return is_there && all.list[slot].unrest == 0 && all.list[slot].given.loose == 0
               ? &all.list[slot]
               : nullptr;
  };
  const auto form_of = [](const Obstacle& any) {
    return std::tuple(any.given.shape, any.given.radius, any.given.scale, any.given.mesh.slot,
                      any.extent, any.now);
  };
  for (uint32_t slot = 0; slot < std::max(one.slots.used(), other.slots.used()); ++slot) {
    const Obstacle* first = still_in(one, slot);
    const Obstacle* second = still_in(other, slot);
    if (first != nullptr && second != nullptr ? form_of(*first) != form_of(*second)
                                              : first != second) {
      return false;
    }
  }
  return true;
}

}  // namespace beset::internal
