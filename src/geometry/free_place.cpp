#include "geometry/free_place.h"

namespace beset::internal {

std::optional<Vec> ease_off_walls(const Walls& walls, Vec position, float radius) {
  constexpr int rounds = 12;
  const float slop = slop_at(position, radius);
  for (int round = 0; round < rounds && !walls.in_outline(position); ++round) {
    const Gap gap = walls.nearest(position, radius);
    if (gap.distance >= radius - slop / 2) {
      return position;
    }
    position = position + gap.normal * (radius - gap.distance);
  }
  return std::nullopt;
}

static std::optional<Vec> nearest_free_point(const Walls& walls, Vec position, float radius) {
  const std::optional<Box>& bounds = walls.bounds();
  const Vec start = bounds ? bounds->nearest_to(position) : position;
  std::optional<Vec> best = ease_off_walls(walls, start, radius);
  float best_distance = best ? length(*best - start) : infinity;
  if (best_distance <= radius || !walls.has_faces()) {
    return best;
  }
  float worth_trying = 0;
  const auto consider = [&](Vec candidate) {
    const auto place = length(candidate - start) < worth_trying
                           ? ease_off_walls(walls, candidate, radius)
                           : std::nullopt;
    if (place &&
        is_nearer({*place, length(*place - start)}, {best.value_or(Vec{}), best_distance})) {
      best = place;
      best_distance = length(*place - start);
    }
  };
  const Box extent = walls.extent();
  const float farthest = length(start - extent.low) + length(extent.high - extent.low) + 2 * radius;
  for (float range = 2 * radius;; range *= 2) {
    // Fixed for a round, so that the order of the faces does not matter.
    worth_trying = best_distance + radius;
    walls.for_each_gap(start, range, [&](const Gap& gap) {
      consider(start - gap.normal * (gap.distance - radius));
      consider(start - gap.normal * (gap.distance + radius));
    });
    // A round wall offers only its nearest side, which may be blocked.
    for (uint32_t axis = 0; axis < walls.dimensions; ++axis) {
      Vec step;
      step[axis] = range;
      consider(start + step);
      consider(start - step);
    }
    if (best_distance <= range || range > farthest) {
      return best;
    }
  }
}

std::optional<Spot> nearest_free_place(const Walls& walls) {
  const std::optional<Vec> point =
      nearest_free_point(walls, walls.spot().centre, walls.spot().radius);
  return point ? std::optional(walls.locate(*point)) : std::nullopt;
}

}  // namespace beset::internal
