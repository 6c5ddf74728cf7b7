#include "ai/steering/avoidance/cone_shape.h"

#include <cstdio>

#include "common/math/trig.h"

namespace beset::internal {

namespace {

constexpr float widest_degrees = 90.001F;  // with room for rounding
// By default it opens to this many radii from its axis, within these turns.
constexpr float opening_in_radii = 8;
constexpr float least_opening = 20.0F / 360;
constexpr float most_opening = 40.0F / 360;

// The flight that it needs to turn well aside, or to stop.
float seconds_of_warning(const Kind& kind, float speed, uint32_t dimensions) {
  constexpr float turn_aside = 120;
  constexpr float least = 0.4F;
  constexpr float most = 10;
  const float turn_rate = kind.turn_rate_in(dimensions);
  const float sliding = turn_rate < infinity ? 1 / kind.drag : 0;
  const float stopping = kind.acceleration > 0 ? speed / kind.acceleration : 0;
  return std::clamp(std::max(turn_aside / turn_rate + sliding, stopping), least, most);
}

}  // namespace

beset_status cone::validate(const Steer& steer, beset_error* error) {
  const float rays = steer.settings[side_rays].given ? steer.settings[side_rays].numbers[0]
                                                     : parameters[side_rays].fallback;
  const float degrees = steer.settings[spacing].numbers[0];
  if (!steer.settings[spacing].given || rays * degrees <= widest_degrees) {
    return BESET_OK;
  }
  const double fewer = std::floor(widest_degrees / degrees);
  std::array<char, 64> other{};
  if (fewer >= 1) {
    std::snprintf(other.data(), other.size(), ", or side_rays to %s", Digits(fewer).c_str());
  }
  return BESET_FAIL(
      error, BESET_INVALID_ARGUMENT,
      "with side_rays = %s and spacing = %s, the cone opens %s degrees from the nose, "
      "and the most is 90: lower spacing to %s%s",
      Digits(rays).c_str(), Digits(degrees).c_str(), Digits(rays * degrees).c_str(),
      Digits(std::floor(9000 / rays) / 100).c_str(), other.data());
}

ConeShape::ConeShape(const Steer& steer, const Kind& kind, const State& state, uint32_t dimensions)
    : side(2 * static_cast<uint32_t>(steer.settings[cone::side_rays].numbers[0]) + 1),
      count(dimensions == 3 ? side * side : side),
      margin(steer.settings[cone::margin].numbers[0]) {
  const float speed = kind.speed_in(state);
  if (steer.settings[cone::length].given) {
    fixed_length = steer.settings[cone::length].numbers[0];
  } else {
    length_in_seconds = seconds_of_warning(kind, speed, dimensions);
    length_in_radii = 2;
  }
  const float side_rays = steer.settings[cone::side_rays].numbers[0];
  const float opening =
      std::clamp(bearing_of(length_for(speed, kind.radius), opening_in_radii * kind.radius),
                 least_opening, most_opening);
  spacing = steer.settings[cone::spacing].given ? steer.settings[cone::spacing].numbers[0] / 360
                                                : opening / side_rays;
  const Vec edge = turned({1, 0}, spacing * side_rays);
  edge_cosine = std::max(edge.x, 0.0F);
  edge_sine = edge.y;
  const float corner = dimensions == 3 ? square(edge_cosine) : edge_cosine;
  const bool is_narrow = square(corner) > 0.5F;
  ball_ahead = is_narrow ? 0.5F / corner : corner;
  ball_radius = is_narrow ? ball_ahead : std::sqrt(1 - square(corner));
}

Vec ConeShape::direction(uint32_t ray) const {
  const auto turn = [&](uint32_t place) {
    return turned({1, 0}, (place - (side - 1) / 2.0) * spacing);
  };
  const Vec yaw = turn(ray % side);
  const Vec pitch = count == side ? Vec{1, 0} : turn(ray / side);
  return {yaw.x * pitch.x, yaw.y * pitch.x, pitch.y};
}

}  // namespace beset::internal
