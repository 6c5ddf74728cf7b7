#include "geometry/walls.h"

namespace beset::internal {

float Walls::open_ground(Vec point) const {
  return std::min(room_in_bounds(point),
                  has_faces() ? length(point - extent().nearest_to(point)) : infinity);
}

float Walls::room_in_bounds(Vec point) const {
  float room = limits::coordinate;
  const std::optional<Box>& box = bounds();
  for (uint32_t axis = 0; box && axis < dimensions; ++axis) {
    room = std::min({room, point[axis] - box->low[axis], box->high[axis] - point[axis]});
  }
  return room;
}

// It has no branches, since which end of a face is nearest is as good as random.
float Walls::room_round(Vec point, float range, bool with_bounds) const {
  constexpr float rounding = 1e-6F;  // of a length
  float room = with_bounds ? std::min(range, room_in_bounds(point)) : range;
  for_each_face({point, point, range}, [&](const Face& face) {
    const Vec along = in_plan(face.b - face.a);
    const Vec offset = in_plan(point - face.a);
    const float squared = along.x * along.x + along.y * along.y;
    const float share = std::min(std::max(offset.x * along.x + offset.y * along.y, 0.0F), squared) /
                        (squared + std::numeric_limits<float>::min());
    const float distance =
        std::sqrt(square(offset.x - along.x * share) + square(offset.y - along.y * share));
    room = std::min(
        room, distance - radius_of(face) - rounding * (std::abs(offset.x) + std::abs(offset.y)));
  });
  return room;
}

Gap Walls::nearest(Vec point, float range, bool with_bounds) const {
  Gap best{{}, range};
  for_each_gap(
      point, range,
      [&](const Gap& gap) {
        if (is_nearer(gap, best)) {
          best = gap;
        }
      },
      with_bounds);
  return best;
}

bool Walls::in_outline(Vec point) const {
  return is_on_surface() ? in_outline_on_surface(point)
                         : !all_layouts([&](const Shapes& all, uint32_t mask) {
                             return all.all_at(point, mask, [](const Wall& wall) {
                               return wall.shape == BESET_SHAPE_CIRCLE;
                             });
                           });
}

Footing Walls::footing_at(Vec point) const {
  Footing worst;
  scenery_->grounds.all_at(point, wall_filter::footing_for(filter_), [&](const Wall& ground) {
    if (!is_on_surface() || lies_on(ground, locate(point))) {
      // One that must cross a hazard does so where that is narrowest.
      const float cost =
          ground.sort == shape_sort::plain ? ground.footing.cost : ground_cost.highest;
      worst = {std::min(worst.speed, ground.footing.speed), std::max(worst.cost, cost)};
    }
    return true;
  });
  return worst;
}

Gap Walls::gap_to_ground(Vec point, float range, uint32_t sorts) const {
  const Shapes& grounds = scenery_->grounds;
  const uint32_t mask = wall_filter::only_layers(filter_) | sorts;
  const Spot here = locate(point);
  const auto is_level = [&](const Wall& ground) {
    return !is_on_surface() || lies_on(ground, here);
  };
  const bool is_inside =
      !grounds.all_at(point, mask, [&](const Wall& ground) { return !is_level(ground); });
  Gap best{{}, range};
  grounds.all_faces_near({point, point, range}, mask, [&](const Face& face) {
    const Vec away = point - nearest_on_segment(point, face.a, face.b);
    const float distance = length(away) - face.radius;
    // A circle's way out is from its centre, and an outline's is across its edge.
    const Gap gap{normalized_or(is_inside && face.radius == 0 ? Vec{} - away : away, {1, 0}),
                  std::abs(distance)};
    if (gap.distance < range && is_nearer(gap, best) && is_level(grounds.list[face.wall])) {
      best = gap;
    }
    return true;
  });
  return {best.normal, is_inside ? -best.distance : best.distance};
}

bool Walls::is_easy_going(Vec a, Vec b) const {
  const Shapes& grounds = scenery_->grounds;
  const uint32_t mask = wall_filter::footing_for(filter_);
  return !grounds.has_faces() ||
         (is_on_surface() ? visit_shapes(grounds, mask, locate(a), {a, b, 0}, nullptr)
                          : grounds.is_clear(a, b, 0, mask));
}

float Walls::signed_distance(Vec point, float range) const {
  if (!in_outline(point)) {
    return std::min(nearest(point, range).distance, solids.nearest(point, range).distance);
  }
  // An outline has faces, but a surface may have no parts.
  float reach = std::max(range, limits::smallest_length);
  while (reach < 8 * limits::coordinate) {
    if (const float distance = nearest(point, reach).distance; distance < reach) {
      return -std::abs(distance);
    }
    reach *= 4;
  }
  return -reach;
}

float Walls::open_share(Vec a, Vec b) const {
  if (is_on_surface()) {
    return open_share_on_surface(a, b);
  }
  float share = 1;
  if (length_squared(b - a) > 0 && (has_barriers() || !shapes().is_far_off(a, b, 0))) {
    for_each_face({a, b, 0},
                  [&](const Face& face) { share = std::min(share, share_to_face(a, b, face)); });
  }
  return share;
}

Gap Walls::nearest_to_segment(Vec a, Vec b, float range) const {
  Gap best{{}, range};
  const Box box{lowest(a, b), highest(a, b)};
  for_each_face({a, b, range}, [&](const Face& face) {
    // Most faces are plainly too far off. The extra covers rounding.
    const Vec apart = highest(lowest(face.a, face.b) - box.high, box.low - highest(face.a, face.b));
    if (std::max(apart.x, apart.y) > std::max(range + face.radius, 0.0F) * 1.01F) {
      return;
    }
    const Vec away = segment_gap(a, b, face.a, face.b);
    // A navmesh's edge has a negative radius, but to cross it leaves no gap.
    if (const float distance = away == Vec{} && face.radius < 0 ? 0 : length(away) - face.radius;
        distance <= best.distance && distance < range) {
      best = std::min(best, {normalized_or(away, {}), distance}, is_nearer);
    }
  });
  return best;
}

}  // namespace beset::internal
