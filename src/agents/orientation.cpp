#include "agents/orientation.h"

namespace beset::internal {

Vec facing_at(const Bodies& bodies, uint32_t row, float fraction) {
  const Vec facing = bodies.facing.get(row);
  const Vec between = lerp(bodies.last_facing.get(row), facing, fraction);
  return normalized_or(between, facing == Vec{} ? bodies.first_facing : facing);
}

Axes axes_shown(const Agents& agents, const Bodies& bodies, const Banks& banks, uint32_t row,
                float fraction) {
  const bool has_own_up = agents.dimensions == 2 || bodies.facing.get(row) != Vec{};
  const Axes axes = axes_along(facing_at(bodies, row, fraction),
                               has_own_up ? axes_in_flight(agents, bodies, row).z : bodies.upright);
  if (!banks.is_enabled()) {
    return axes;
  }
  const float last = banks.last[agents.slot[row]];
  const Vec up = turned({1, 0}, last + (banks.now[agents.slot[row]] - last) * fraction);
  return axes_along(axes.x, axes.z * up.x + axes.y * up.y);
}

void turn_at_once(const Agents& agents, Bodies& bodies, Banks& banks, uint32_t row, Vec nose,
                  Vec up) {
  const Axes axes = axes_along(normalized_or(nose, {1, 0}), up);
  bodies.facing.set(row, axes.x);
  bodies.last_facing.set(row, axes.x);
  if (agents.dimensions == 3) {
    bodies.up.set(row, axes.z);
  }
  if (banks.is_enabled()) {
    banks.now[agents.slot[row]] = banks.last[agents.slot[row]] = 0;
  }
}

void lean_into_turns(const Agents& agents, const Bodies& bodies, Banks& banks, const Tick& tick) {
  constexpr float settling_seconds = 0.3F;
  // Any faster turn counts as the sharpest.
  constexpr float brisk_turn_rate = 360;
  const float share = tick.seconds / (tick.seconds + settling_seconds);
  for (uint32_t row = 0; row < agents.count(); ++row) {
    const Kind& kind = agents.kind_of(row);
    const float sharpest = std::min(kind.turn_rate_in(agents.dimensions), brisk_turn_rate) *
                           tick.seconds * (std::numbers::pi_v<float> / 180);
    const float leftwards =
        -dot(bodies.last_facing.get(row), axes_in_flight(agents, bodies, row).y);
    const float wanted =
        std::clamp(leftwards, -sharpest, sharpest) / std::max(sharpest, 1e-9F) * kind.bank / 360;
    float& bank = banks.now[agents.slot[row]];
    const float gap = wanted - bank;
    // Easing towards zero for ever would end in slow, subnormal numbers.
    banks.last[agents.slot[row]] =
        std::exchange(bank, std::abs(gap) < 1e-7F ? wanted : bank + gap * share);
  }
}

}  // namespace beset::internal
