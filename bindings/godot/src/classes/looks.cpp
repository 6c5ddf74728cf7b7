#include "classes/looks.h"

#include <algorithm>
#include <cmath>

namespace beset::godot {
namespace {

constexpr float follow_through_seconds = 0.25F;
// A second. Bodies in a crowd stop and start from tick to tick, and legs should not.
constexpr float speed_smoothing = 10;
constexpr float stair_smoothing = 15;
// A rise of more than this times the run is a stair, and not a slope.
constexpr float steepest_slope = 1.5F;
// A move of more radii than this in a frame is a teleport.
constexpr float longest_move = 4;

float share_kept(float rate, float seconds) { return 1 / (1 + rate * seconds); }

}  // namespace

void Look::advance(const Seen& seen, float seconds, float stride, bool has_stairs) {
  const float x = seen.position.x - position.x;
  const float y = seen.position.y - position.y;
  const float z = seen.position.z - position.z;
  const float moved = std::sqrt(x * x + y * y + z * z);
  const bool has_walked = is_placed && moved < longest_move * seen.radius;
  position = seen.position;
  is_placed = true;
  if (has_walked) {
    cycle += moved / (stride * seen.radius);
    cycle -= std::floor(cycle);
  }
  if (has_walked && has_stairs && (seen.flags & BESET_FLAG_ON_LINK) == 0) {
    const float slope = steepest_slope * std::sqrt(x * x + z * z);
    lift -= y - std::clamp(y, -slope, slope);
  }
  lift *= share_kept(stair_smoothing, seconds);
  speed = seen.speed + (speed - seen.speed) * share_kept(speed_smoothing, seconds);

  if ((seen.flags & BESET_FLAG_WINDING_UP) != 0) {
    attack = std::min(std::max(attack, 0.0F) + seconds / std::max(seen.wind_up, 1e-3F), 1.0F);
  } else {
    attack = attack > 0 ? -1 : std::min(attack + seconds / follow_through_seconds, 0.0F);
  }
  tint_left = std::max(tint_left - seconds / tint_seconds, 0.0F);
}

Color Look::color() const {
  Color mixed{};
  std::ranges::transform(tint, mixed.begin(),
                         [&](float part) { return 1 + (part - 1) * tint_left; });
  return mixed;
}

Look& Looks::of(beset_enemy enemy) {
  if (enemy.slot < by_slot_.size() && by_slot_[enemy.slot].enemy.generation == enemy.generation) {
    return by_slot_[enemy.slot];
  }
  by_slot_.resize(std::max<size_t>(by_slot_.size(), size_t{enemy.slot} + 1));
  // By the golden ratio, so that neighbours are never in step.
  const uint32_t scattered = (enemy.slot + enemy.generation) * 0x9E3779B9U;
  return by_slot_[enemy.slot] = {.enemy = enemy,
                                 .cycle = static_cast<float>(scattered >> 8U) * 0x1p-24F};
}

}  // namespace beset::godot
