// Shapes in the plane, and the transforms that place them.
#pragma once

#include <vector>

#include "beset/beset.h"

namespace beset::internal {

struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double scale) const { return {x * scale, y * scale}; }
  bool operator==(const Point&) const = default;
};

struct Extent {
  void take_in(Point point);
  [[nodiscard]] bool is_empty() const { return low.x > high.x; }

  Point low{1e300, 1e300};
  Point high{-1e300, -1e300};
};

// Where it takes the two axes and the origin.
struct Affine {
  static Affine moving(Point by) { return {.origin = by}; }
  static Affine scaling(double across, double down) { return {{across, 0}, {0, down}, {}}; }
  // From x towards y.
  static Affine turning(double degrees);

  Point operator()(Point point) const { return x * point.x + y * point.y + origin; }
  // `first`, and then this.
  Affine operator*(const Affine& first) const;
  [[nodiscard]] Affine inverse() const;

  Point x{1, 0};
  Point y{0, 1};
  Point origin;
};

struct Disc {
  Point centre;
  double radius;
};

struct Outline {
  // Each of these three fills the box from the origin to `size`.
  static Outline rectangle(Point size);
  static Outline ellipse(Point size);
  static Outline capsule(Point size);

  [[nodiscard]] Outline placed(const Affine& transform) const;
  [[nodiscard]] Extent extent() const;
  // A box or a circle if it is one.
  [[nodiscard]] beset_shape shape() const;
  // Of a circle.
  [[nodiscard]] Disc disc() const;

  std::vector<Point> points;
  bool is_closed = true;
  bool is_ellipse = false;
};

}  // namespace beset::internal
