#include "drawing/view.h"

namespace beset::lab {

namespace {

// The picture's shorter side spans about 42 degrees.
constexpr double focal_length = 1.3;
constexpr float nearest_share = 0.02F;

}  // namespace

View::View(const Box& shown, int width, int height)
    : scale_(std::min(width / (double{shown.high.x} - shown.low.x),
                      height / (double{shown.high.y} - shown.low.y))),
      left_((width - (double{shown.low.x} + shown.high.x) * scale_) / 2),
      top_((height - (double{shown.low.y} + shown.high.y) * scale_) / 2) {}

View::View(Vec eye, const Axes& axes, float focus, int width, int height)
    : scale_(focal_length * std::min(width, height)),
      left_(width / 2.0),
      top_(height / 2.0),
      eye_(eye),
      axes_(axes),
      focus_(focus) {}

View View::framing(std::span<const Ball> balls, const Axes& axes, int width, int height) {
  const double scale = focal_length * std::min(width, height);
  const Vec slope{0, static_cast<float>(0.47 * width / scale),
                  static_cast<float>(0.47 * height / scale)};
  // How far each side of the eye's pyramid must reach, at a depth of zero.
  const Vec origin = balls.empty() ? Vec{} : balls[0].centre;
  Vec most;
  Vec least;
  float nearest = 0;
  float furthest = 0;
  for (const Ball& ball : balls) {
    const Vec own = axes.inward(ball.centre - origin);
    const Vec slack = slope * own.x - Vec{0, 1.15F, 1.15F} * ball.radius;
    most = highest(most, own - slack);
    least = lowest(least, own + slack);
    nearest = std::min(nearest, own.x - ball.radius);
    furthest = std::max(furthest, own.x + ball.radius);
  }
  const Vec half = (most - least) * 0.5F;
  const float back =
      std::max({half.y / slope.y, half.z / slope.z, 0.3F * (furthest - nearest) - nearest,
                1e-3F + 1e-5F * length(origin)});
  const Vec eye = origin + axes.outward(Vec{-back, least.y + half.y, least.z + half.z});
  return {eye, axes, back + (nearest + furthest) / 2, width, height};
}

float View::clearance(Vec point) const {
  return is_flat() ? 1 : dot(point - eye_, axes_.x) - focus_ * nearest_share;
}

View::Pixel View::pixel(Vec point) const {
  if (is_flat()) {
    return {left_ + point.x * scale_, top_ + point.y * scale_, scale_, 0};
  }
  const Vec own = axes_.inward(point - eye_);
  const double depth = std::max(own.x, focus_ * nearest_share / 2);
  const double scale = scale_ / depth;
  return {left_ - own.y * scale, top_ - own.z * scale, scale, depth};
}

bool View::clip(Vec& from, Vec& to) const {
  const float first = clearance(from);
  const float second = clearance(to);
  if ((first < 0) != (second < 0)) {
    (first < 0 ? from : to) = lerp(from, to, first / (first - second));
  }
  return first >= 0 || second >= 0;
}

Axes looking_from(const beset_world_def& settings, double turn, double tilt) {
  // With no turn, the first axis runs to the right.
  const Vec up = internal::up_of(settings);
  const Vec right = square_to(up, {1, 0, 0});
  const Axes level{cross_product(up, right), Vec{} - right, up};
  return level.outward(axes_of(internal::turn_about({0, 0, 1}, turn / 360) *
                               internal::turn_about({0, 1, 0}, tilt / 360)));
}

}  // namespace beset::lab
