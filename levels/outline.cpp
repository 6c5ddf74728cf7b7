#include "outline.h"

#include <algorithm>
#include <cmath>

#include "common/math/trig.h"

namespace beset::internal {

namespace {

constexpr size_t round_corners = 32;
// So that the polygon has the circle's area.
constexpr double bulge = 1.0032221;

Point on_circle(size_t corner) {
  const auto [sine, cosine] = sine_cosine(static_cast<double>(corner) / round_corners);
  return {cosine, sine};
}

bool is_near(double a, double b) { return std::abs(a - b) < 1e-7; }

}  // namespace

void Extent::take_in(Point point) {
  low = {std::min(low.x, point.x), std::min(low.y, point.y)};
  high = {std::max(high.x, point.x), std::max(high.y, point.y)};
}

Affine Affine::turning(double degrees) {
  const auto [sine, cosine] = sine_cosine(std::fmod(degrees, 360) / 360);
  return {{cosine, sine}, {-sine, cosine}, {}};
}

Affine Affine::operator*(const Affine& first) const {
  return {x * first.x.x + y * first.x.y, x * first.y.x + y * first.y.y, (*this)(first.origin)};
}

Affine Affine::inverse() const {
  const double per_area = 1 / (x.x * y.y - x.y * y.x);
  const Affine back{Point{y.y, -x.y} * per_area, Point{-y.x, x.x} * per_area, {}};
  return back * moving(origin * -1);
}

Outline Outline::rectangle(Point size) {
  if (size.x == 0 || size.y == 0) {
    return {size == Point{} ? std::vector{size} : std::vector{Point{}, size}, false};
  }
  return {{{}, {size.x, 0}, size, {0, size.y}}};
}

Outline Outline::ellipse(Point size) {
  if (size.x == 0 || size.y == 0) {
    return rectangle(size);
  }
  Outline outline{{}, true, true};
  for (size_t corner = 0; corner < round_corners; ++corner) {
    outline.points.push_back(
        Affine::scaling(size.x, size.y)(on_circle(corner) * (bulge / 2) + Point{0.5, 0.5}));
  }
  return outline;
}

Outline Outline::capsule(Point size) {
  const double radius = std::min(size.x, size.y) / 2;
  if (size.x == size.y || radius <= 0) {
    return ellipse(size);
  }
  const Point to_end = size * 0.5 - Point{radius, radius};
  const size_t first = size.x > size.y ? 3 * round_corners / 4 : 0;
  Outline outline;
  for (size_t corner = 0; corner < round_corners + 2; ++corner) {
    const bool is_far_end = corner > round_corners / 2;
    outline.points.push_back(size * 0.5 + to_end * (is_far_end ? -1 : 1) +
                             on_circle(first + corner - (is_far_end ? 1 : 0)) * radius);
  }
  return outline;
}

Outline Outline::placed(const Affine& transform) const {
  Outline moved = *this;
  std::ranges::transform(points, moved.points.begin(), transform);
  return moved;
}

Extent Outline::extent() const {
  Extent box;
  for (const Point point : points) {
    box.take_in(point);
  }
  return box;
}

beset_shape Outline::shape() const {
  if (!is_closed || points.size() < 3) {
    return BESET_SHAPE_LINE;
  }
  if (is_ellipse) {
    const Point across = points[0] - points[round_corners / 2];
    const Point down = points[round_corners / 4] - points[3 * round_corners / 4];
    const bool is_round = is_near(std::abs(across.x), std::abs(down.y)) &&
                          is_near(std::abs(across.y), std::abs(down.x)) &&
                          is_near(across.x * down.x, -across.y * down.y);
    return is_round ? BESET_SHAPE_CIRCLE : BESET_SHAPE_POLYGON;
  }
  bool is_box = points.size() == 4;
  for (size_t corner = 0; is_box && corner < 4; ++corner) {
    const Point side = points[(corner + 1) % 4] - points[corner];
    const Point diagonal = points[(corner + 2) % 4] - points[corner];
    is_box = (is_near(side.x, 0) || is_near(side.y, 0)) && !is_near(diagonal.x, 0) &&
             !is_near(diagonal.y, 0);
  }
  return is_box ? BESET_SHAPE_BOX : BESET_SHAPE_POLYGON;
}

Disc Outline::disc() const {
  const Point half = (points[0] - points[round_corners / 2]) * 0.5;
  return {points[0] - half, std::sqrt(half.x * half.x + half.y * half.y) / bulge};
}

}  // namespace beset::internal
