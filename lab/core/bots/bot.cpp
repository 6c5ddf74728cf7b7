#include "core/bots/bot.h"

namespace beset::lab {

float Perception::clearance(Vec from, Vec direction, float most) const {
  if (walker != nullptr) {
    return walker->clearance(from, direction, most, spec.radius);
  }
  const Ray ray{{from.x, from.y, 0}, {direction.x, direction.y, 0}, most, spec.radius, {}};
  RayHit hit{};
  require(arena.cast_rays({&ray, 1}, &hit));
  return std::min(hit.distance, most);
}

Vec Perception::along(Vec direction) const {
  // Short of a wall, so that the goal is not one to be routed to. At one, it slides along.
  const float stride = 2 * spec.radius + spec.speed * 0.3F;
  return ground_towards(
      position,
      position + direction * std::max(clearance(position, direction, stride) + spec.radius,
                                      1.9F * spec.radius));
}

}  // namespace beset::lab
