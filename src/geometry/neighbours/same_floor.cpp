#include "geometry/neighbours/same_floor.h"

#include "geometry/scenery.h"
#include "geometry/surface/walks.h"

namespace beset::internal {

bool meet_on_a_slope(const Scenery& scenery, const Spot& own, const Spot& other) {
  const Surface& surface = scenery.surface;
  if (square(other.height - own.height) >
          square(steepest_ground) * length_squared(other.centre - own.centre) ||
      !surface.holds(own.triangle)) {
    return false;
  }
  const auto [end, share] = walk_straight(surface, own, other.centre);
  return share == 1 && std::abs(end.height - other.height) < surface.headroom / 2;
}

}  // namespace beset::internal
