// Rotations in 3D, as quaternions and as turned axes.
#pragma once

#include "common/math/trig.h"

namespace beset::internal {

struct Quat {
  Vec v;
  float w = 1;

  bool operator==(const Quat&) const = default;
};

// Where a rotation takes the three axes.
struct Axes {
  Vec x{1, 0, 0};
  Vec y{0, 1, 0};
  Vec z{0, 0, 1};

  [[nodiscard]] constexpr Vec outward(Vec own) const { return x * own.x + y * own.y + z * own.z; }
  [[nodiscard]] constexpr Vec inward(Vec given) const {
    return {dot(x, given), dot(y, given), dot(z, given)};
  }
  [[nodiscard]] constexpr Axes outward(const Axes& own) const {
    return {outward(own.x), outward(own.y), outward(own.z)};
  }
  [[nodiscard]] constexpr Axes inverse() const {
    return {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}};
  }
};

// The unit vector perpendicular to the unit vector `axis` that is nearest `hint`, or any such.
inline Vec square_to(Vec axis, Vec hint) {
  const Vec aside = hint - axis * dot(hint, axis);
  if (length_squared(aside) > length_squared(hint) * 1e-6F) {
    return normalized_or(aside, {});
  }
  return normalized_or(square(axis.z) > 0.5F ? Vec{0, -axis.z, axis.y} : left_of(axis), {});
}

// Nose, left and up. The nose is a unit vector.
inline Axes axes_along(Vec nose, Vec up_hint) {
  const Vec up = square_to(nose, up_hint);
  return {nose, cross_product(up, nose), up};
}

inline Quat normalised(Quat q) {
  const float scale = 1 / std::sqrt(length_squared(q.v) + q.w * q.w);
  return {q.v * scale, q.w * scale};
}

// First `b`, then `a`.
constexpr Quat operator*(Quat a, Quat b) {
  return {b.v * a.w + a.v * b.w + cross_product(a.v, b.v), a.w * b.w - dot(a.v, b.v)};
}

inline Quat turn_about(Vec unit_axis, double turns) {
  const auto [sine, cosine] = sine_cosine(turns / 2);
  return {unit_axis * static_cast<float>(sine), static_cast<float>(cosine)};
}

// The shorter way round, and exact at the end.
inline Quat lerp(Quat from, Quat to, float share) {
  if (share >= 1 || from == to) {
    return to;
  }
  const float rest = dot(from.v, to.v) + from.w * to.w < 0 ? share - 1 : 1 - share;
  return normalised({from.v * rest + to.v * share, from.w * rest + to.w * share});
}

constexpr Axes axes_of(Quat q) {
  const auto rotated = [&](Vec axis) {
    return axis + cross_product(q.v, cross_product(q.v, axis) + axis * q.w) * 2;
  };
  return {rotated({1, 0, 0}), rotated({0, 1, 0}), rotated({0, 0, 1})};
}

// Shepperd's method: of four multiples of the answer, take the one that is furthest from zero.
inline Quat quat_of(const Axes& axes) {
  const auto& [x, y, z] = axes;
  const Vec skew{y.z - z.y, z.x - x.z, x.y - y.x};
  const float trace = x.x + y.y + z.z;
  const float most = std::max({trace, x.x, y.y, z.z});
  if (most == trace) {
    return normalised({skew, 1 + trace});
  }
  if (most == x.x) {
    return normalised({{1 + 2 * x.x - trace, x.y + y.x, x.z + z.x}, skew.x});
  }
  if (most == y.y) {
    return normalised({{x.y + y.x, 1 + 2 * y.y - trace, y.z + z.y}, skew.y});
  }
  return normalised({{x.z + z.x, y.z + z.y, 1 + 2 * z.z - trace}, skew.z});
}

}  // namespace beset::internal
