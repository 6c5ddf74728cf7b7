#include "core/bots/bot.h"
#include "common/math/rotation.h"
#include "common/math/trig.h"
#include "core/play/arena.h"

namespace beset::lab {

float Perception::clearance(Vec from, Vec direction, float most) const {
  if (walker != nullptr) {
    return walker->clearance(from, direction, most, spec.radius);
  }
  const Ray ray{in_arena(level(from)), in_arena(level(direction)), most, spec.radius, {}};
  RayHit hit{};
  require(arena.cast_rays({&ray, 1}, &hit));
  return std::min(hit.distance, most);
}

Vec Perception::along(Vec direction) const {
  // Short of a wall, so that the goal is not one to be routed to. At one, it slides along.
  // A ship slows to turn onto a goal that is near.
  const float seconds_ahead = flies ? 0.3F + static_cast<float>(0.5 / turns_a_second()) : 0.3F;
  const float stride = 2 * spec.radius + spec.speed * seconds_ahead;
  return ground_towards(
      position,
      position + direction * std::max(clearance(position, direction, stride) + spec.radius,
                                      1.9F * spec.radius));
}

// Fibonacci's spiral.
std::vector<Vec> all_round(Vec ahead, int count) {
  const internal::Axes axes = internal::axes_along(normalized_or(ahead, {1, 0, 0}), {0, 0, 1});
  std::vector<Vec> directions;
  for (int index = 0; index < count; ++index) {
    const float along = 1 - 2 * static_cast<float>(index) / (static_cast<float>(count) - 0.5F);
    const Vec aside = turned(Vec{std::sqrt(1 - along * along)}, index * std::numbers::phi);
    directions.push_back(axes.outward(Vec{along, aside.x, aside.y}));
  }
  return directions;
}

}  // namespace beset::lab
