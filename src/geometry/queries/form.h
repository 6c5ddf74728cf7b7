// The shape that a query looks in.
#pragma once

#include "common/inline.h"
#include "common/math/rotation.h"

namespace beset::internal {

struct Form {
  enum class Type : uint8_t { ball, box, cone, sweep };

  static Form ball(Vec centre, float radius) { return {.origin = centre, .radius = radius}; }

  static Form sweep(Vec from, Vec to, float radius) {
    const float size = internal::length(to - from);
    return {.type = Type::sweep,
            .origin = from,
            .direction = size > 1e-15F ? (to - from) * (1 / size) : Vec{1, 0, 0},
            .length = size,
            .radius = radius};
  }

  [[nodiscard]] Vec end() const { return origin + direction * length; }

  [[nodiscard]] BESET_ALWAYS_INLINE Box bounds() const {
    if (type == Type::box) {
      const auto sizes = [](Vec a) { return Vec{std::abs(a.x), std::abs(a.y), std::abs(a.z)}; };
      const Axes axes = axes_of(rotation);
      return box_about(
          origin,
          (sizes(axes.x) * half.x + sizes(axes.y) * half.y + sizes(axes.z) * half.z) * 1.0001F);
    }
    const Vec all{radius, radius, radius};
    return {lowest(origin, end()) - all, highest(origin, end()) + all};
  }

  Type type = Type::ball;
  Vec origin;
  float height = 0;
  Vec direction = {};  // of a cone or a sweep
  float length = 0;    // of a sweep
  float radius = 0;    // a cone's is its length
  Vec edge = {};       // of a cone: the cosine and sine of half its angle
  Vec half = {};       // of a box
  Quat rotation = {};
};

}  // namespace beset::internal
