// A body, and where it stands.
#pragma once

#include "common/math/vec.h"

namespace beset::internal {

inline constexpr uint32_t no_triangle = UINT32_MAX;
// For a body that is on a link, or whose ground has gone. It does not look for any.
inline constexpr uint32_t stranded = no_triangle - 1;

// Its centre is in the plane. On a surface, the rest says which of the storeys there it is on.
struct Spot : Ball {
  [[nodiscard]] bool is_grounded() const { return triangle < stranded; }
  [[nodiscard]] Vec feet() const { return {centre.x, centre.y, height}; }
  [[nodiscard]] Spot with_radius(float other) const { return {{centre, other}, height, triangle}; }

  float height = 0;
  uint32_t triangle = no_triangle;
};

// From above.
constexpr Vec in_plan(Vec point) { return {point.x, point.y}; }
constexpr Box in_plan(const Box& box) { return {in_plan(box.low), in_plan(box.high)}; }

inline Spot spot_near(Vec point, float radius = 0) { return {{in_plan(point), radius}, point.z}; }

}  // namespace beset::internal
