#include "core/bots/bot.h"

namespace beset::lab {

float Outlook::room(Vec from, Vec way, float most) const {
  const Ray ray{{from.x, from.y, 0}, {way.x, way.y, 0}, most, spec.radius, {}};
  RayHit hit{};
  require(arena.cast_rays({&ray, 1}, &hit));
  return std::min(hit.distance, most);
}

Vec Outlook::along(Vec way) const {
  // Short of a wall, so that the goal is not one to be routed to. At one, it slides along.
  const float stride = 2 * spec.radius + spec.speed * 0.3F;
  return position + way * std::max(room(position, way, stride) + spec.radius, 1.9F * spec.radius);
}

}  // namespace beset::lab
