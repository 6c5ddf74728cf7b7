#include "core/scenario/region.h"

#include "common/ranges.h"

namespace beset::lab {

using internal::Vec;

Vec Region::draw(internal::Random& random, uint32_t dimensions) const {
  for (;;) {
    Vec shares;
    Vec from_middle;
    for (uint32_t axis = 0; axis < dimensions; ++axis) {
      shares[axis] = random.share();
      from_middle[axis] = shares[axis] - 0.5F;
    }
    if (!is_round || length(from_middle) <= 0.5F) {
      const Vec size = box.high - box.low;
      return box.low + Vec{size.x * shares.x, size.y * shares.y, size.z * shares.z};
    }
  }
}

Vec Region::outward_at(Vec point) const {
  if (!is_round) {
    return normalized_or(point - box.nearest_to(point), {});
  }
  const Vec offset = point - box.middle();
  return 2 * length(offset) > box.high.x - box.low.x ? normalized_or(offset, {}) : Vec{};
}

std::optional<Region> read_region(const internal::Entry& table, const Space& space) {
  const internal::Entry ball = table["ball"];
  if (!ball) {
    return table["area"] ? std::optional(Region{space.box(table["area"])}) : std::nullopt;
  }
  if (table["area"]) {
    ball.refuse("give either an area or a ball");
  }
  ball.allow_keys({"center", "radius"});
  const float radius = ball.required("radius").number(internal::wall_radius);
  const Vec half{radius, radius, space.dimensions == 3 ? radius : 0};
  return Region{box_about(space.point(ball["center"]), half), true};
}

}  // namespace beset::lab
