// Geometry on a list of triangles whose z is up.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/math/random.h"
#include "common/math/triangle.h"

namespace beset::lab {

using internal::Triangle;

// Nothing if the triangle is neither over nor under the point.
std::optional<float> height_on(const Triangle& triangle, internal::Vec point);
std::vector<float> heights_at(std::span<const Triangle> triangles, internal::Vec point);

// The parts that are within the box.
std::vector<Triangle> clipped_to(std::span<const Triangle> triangles, const internal::Box& box);

// There is at least one.
internal::Box extent_of(std::span<const Triangle> triangles);

// Spreads points evenly over triangles, as they are seen from above.
class TriangleSampler {
 public:
  explicit TriangleSampler(std::vector<Triangle> triangles);

  [[nodiscard]] double area() const { return areas_.empty() ? 0 : areas_.back(); }
  // These need an area.
  [[nodiscard]] internal::Vec draw(internal::Random& random) const;
  // The same every time.
  [[nodiscard]] std::vector<internal::Vec> spread(size_t count) const;

 private:
  [[nodiscard]] internal::Vec point_at(double share, internal::Random& random) const;

  std::vector<Triangle> triangles_;
  std::vector<double> areas_;  // of each and all before it
};

}  // namespace beset::lab
