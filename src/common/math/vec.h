// One vector at a time. A 2D world keeps z at 0, so most code serves both dimensions.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace beset::internal {

struct Vec {
  float x = 0;
  float y = 0;
  float z = 0;

  constexpr float& operator[](uint32_t axis) { return axis == 0 ? x : (axis == 1 ? y : z); }
  constexpr float operator[](uint32_t axis) const { return axis == 0 ? x : (axis == 1 ? y : z); }
  bool operator==(const Vec&) const = default;
};

constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec operator*(Vec a, float scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
constexpr float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr float square(float value) { return value * value; }
constexpr float length_squared(Vec a) { return dot(a, a); }
inline float length(Vec a) { return std::sqrt(dot(a, a)); }

// Positive when `b` lies to the left of `a`, in the plane.
constexpr float cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
constexpr Vec left_of(Vec a) { return {-a.y, a.x, 0}; }
constexpr Vec cross_product(Vec a, Vec b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Exact at both ends, and between equal points.
constexpr Vec lerp(Vec from, Vec to, float share) {
  return share >= 1 ? to : from + (to - from) * share;
}

inline Vec normalized_or(Vec a, Vec fallback) {
  const float size = length(a);
  return size > 1e-15F ? a * (1 / size) : fallback;
}

inline Vec capped(Vec a, float longest) {
  const float size = length(a);
  return size > longest ? a * (longest / size) : a;
}

// Any fixed order, for settling ties.
constexpr bool comes_first(Vec a, Vec b) {
  return a.x != b.x ? a.x < b.x : (a.y != b.y ? a.y < b.y : a.z < b.z);
}

constexpr Vec lowest(Vec a, Vec b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}
constexpr Vec highest(Vec a, Vec b) {
  return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}

struct Box {
  Vec low;
  Vec high;

  bool operator==(const Box&) const = default;
  [[nodiscard]] constexpr Vec nearest_to(Vec point) const {
    return lowest(highest(point, low), high);
  }
  [[nodiscard]] constexpr bool contains(Vec point) const { return nearest_to(point) == point; }
  [[nodiscard]] constexpr bool meets(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
           other.low.y <= high.y && low.z <= other.high.z && other.low.z <= high.z;
  }
  [[nodiscard]] constexpr Box joined(const Box& other) const {
    return {lowest(low, other.low), highest(high, other.high)};
  }
  // Grows in the plane only, so that a 2D box stays flat.
  [[nodiscard]] constexpr Box widened(float margin) const {
    return {low - Vec{margin, margin}, high + Vec{margin, margin}};
  }
  [[nodiscard]] constexpr Vec middle() const { return low + (high - low) * 0.5F; }
  // Zero inside.
  [[nodiscard]] constexpr float squared_distance_to(Vec point) const {
    return length_squared(point - nearest_to(point));
  }
};

constexpr Box box_about(Vec centre, Vec half) { return {centre - half, centre + half}; }

// Each of the three low bits of `corner` picks the high side on one axis.
constexpr Vec corner_of(const Box& box, uint32_t corner) {
  return {(corner & 1U) != 0 ? box.high.x : box.low.x, (corner & 2U) != 0 ? box.high.y : box.low.y,
          (corner & 4U) != 0 ? box.high.z : box.low.z};
}

struct Ball {
  Vec centre;
  float radius = 0;
};

// The cell that holds a coordinate given in cells. Clamped, since a conversion that overflows
// differs between machines.
inline constexpr float farthest_cell = 0x1p30F;
inline int32_t cell_of(float coordinate) {
  const float clamped = std::min(std::max(-farthest_cell, coordinate), farthest_cell);  // NaN too
  const auto truncated = static_cast<int32_t>(clamped);
  return truncated - (static_cast<float>(truncated) > clamped ? 1 : 0);
}

}  // namespace beset::internal
