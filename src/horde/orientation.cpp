#include "horde/orientation.h"

namespace beset::internal {

Vec facing_at(const Horde& horde, uint32_t row, float fraction) {
  const Vec facing = horde.columns.facing.get(row);
  const Vec between = lerp(horde.columns.last_facing.get(row), facing, fraction);
  return direction_or(between, facing == Vec{} ? horde.first_facing : facing);
}

Axes axes_shown(const Horde& horde, uint32_t row, float fraction) {
  const bool has_own_up = horde.dimensions == 2 || horde.columns.facing.get(row) != Vec{};
  const Axes axes = axes_along(facing_at(horde, row, fraction),
                               has_own_up ? axes_in_flight(horde.columns, row).z : horde.upright);
  if (horde.banks.empty()) {
    return axes;
  }
  const Bank& bank = horde.banks[horde.columns.slot[row]];
  const Vec up = turned({1, 0}, bank.last + (bank.now - bank.last) * fraction);
  return axes_along(axes.x, axes.z * up.x + axes.y * up.y);
}

void turn_at_once(Horde& horde, uint32_t row, Vec nose, Vec up) {
  const Axes axes = axes_along(direction_or(nose, {1, 0}), up);
  horde.columns.facing.set(row, axes.x);
  horde.columns.last_facing.set(row, axes.x);
  if (horde.dimensions == 3) {
    horde.columns.up.set(row, axes.z);
  }
  if (!horde.banks.empty()) {
    horde.banks[horde.columns.slot[row]] = {};
  }
}

void lean_into_turns(Horde& horde, const Tick& tick) {
  constexpr float settling_seconds = 0.3F;
  // Any faster turn counts as the sharpest.
  constexpr float brisk_turn_rate = 360;
  const float share = tick.seconds / (tick.seconds + settling_seconds);
  for (uint32_t row = 0; row < horde.count(); ++row) {
    const Kind& kind = horde.kind_of(row);
    const float sharpest = std::min(kind.turn_rate_in(horde.dimensions), brisk_turn_rate) *
                           tick.seconds * (std::numbers::pi_v<float> / 180);
    const float leftwards =
        -dot(horde.columns.last_facing.get(row), axes_in_flight(horde.columns, row).y);
    const float wanted =
        std::clamp(leftwards, -sharpest, sharpest) / std::max(sharpest, 1e-9F) * kind.bank / 360;
    Bank& bank = horde.banks[horde.columns.slot[row]];
    const float gap = wanted - bank.now;
    // Easing towards zero for ever would end in slow, subnormal numbers.
    bank = {std::abs(gap) < 1e-7F ? wanted : bank.now + gap * share, bank.now};
  }
}

}  // namespace beset::internal
