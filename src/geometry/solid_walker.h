// Takes one body along a move among solids, and pushes it off those that it meets.
#pragma once

#include "geometry/free_place.h"

namespace beset::internal {

class SolidWalker {
 public:
  // Short enough that a step and the push that follows it take no body's centre through a triangle.
  static constexpr float step_in_radii = 0.4F;

  SolidWalker(const Walls& walls, Vec start, float radius, bool bounded)
      : walls_(walls), radius_(radius), slop_(slop_at(start, radius)), bounded_(bounded) {}

  // Pushes a body off all that it overlaps. Gives nothing if it does not come free that way.
  [[nodiscard]] std::optional<Vec> eased(Vec place, bool may_be_inside) const {
    for (int round = 0; round < easing_rounds; ++round) {
      const Gap gap = nearest(place, radius_, may_be_inside);
      if (gap.distance >= radius_ - allowed_overlap_in_slops * slop_) {
        return place;
      }
      place = place + gap.normal * (radius_ - gap.distance);
    }
    return std::nullopt;
  }

  // For one that is crushed or buried: the nearest free place found, on widening spheres.
  [[nodiscard]] Vec rescued(Vec place) const {
    constexpr int directions = 27;
    constexpr float outside_in_radii = 4;
    constexpr float widening = 1.5F;
    const Box& all = walls_.bounds().value_or(walls_.solids.tree.nodes[0].box);
    const float furthest =
        length(all.high - all.low) + length(place - all.low) + outside_in_radii * radius_;
    for (float range = radius_;; range *= widening) {
      std::optional<Vec> best;
      for (int index = 0; index < directions; ++index) {
        const int layer = walls_.dimensions == 3 ? index / 9 - 1 : 0;
        const int line = index / 3 % 3 - 1;
        const Vec direction{static_cast<float>(index % 3 - 1), static_cast<float>(line),
                            static_cast<float>(layer)};
        const std::optional<Vec> free = eased(place + normalized_or(direction, {}) * range, true);
        if (free && !walls_.in_outline(*free) && walls_.open_share(place, *free) == 1 &&
            (!best || length(*free - place) < length(*best - place))) {
          best = free;
        }
      }
      if (best || range > furthest) {
        return best.value_or(place);
      }
    }
  }

  // From a free place. A move that meets nothing ends exactly at `goal`.
  [[nodiscard]] Vec walked(Vec place, Vec goal) const {
    Vec left = goal - place;
    bool hindered = false;
    for (int step = 0; step < most_steps && left != Vec{}; ++step) {
      float stride = step_in_radii * radius_;
      if (const float size = length(left); size > stride) {
        stride = std::max(stride, nearest(place, size + radius_, false).distance - radius_);
      }
      const Vec piece = capped(left, stride);
      left = left - piece;
      const Vec wanted = !hindered && left == Vec{} ? goal : place + piece;
      const std::optional<Vec> free = eased(wanted, false);
      if (!free) {
        break;
      }
      hindered = hindered || *free != wanted;
      place = *free;
    }
    return place;
  }

 private:
  static constexpr int most_steps = 32;
  static constexpr int easing_rounds = 8;
  static constexpr float allowed_overlap_in_slops = 1.5F;

  [[nodiscard]] Gap nearest(Vec place, float range, bool may_be_inside) const {
    const Gap wall = walls_.nearest(place, range, bounded_);
    const Gap solid = walls_.solids.nearest(place, range, may_be_inside);
    return wall.distance < solid.distance ? wall : solid;
  }

  const Walls& walls_;
  float radius_;
  float slop_;
  bool bounded_;
};

// That place, or the nearest that is found where the body fits.
inline Vec free_of_solids(const Walls& walls, const Ball& body) {
  const SolidWalker walker(walls, body.centre, body.radius, true);
  const std::optional<Vec> eased = walker.eased(body.centre, true);
  return eased ? *eased : walker.rescued(body.centre);
}

}  // namespace beset::internal
