// From the world to a picture: flat from above in 2D, and in perspective in 3D.
#pragma once

#include <span>

#include "core/scenario/scenario.h"

namespace beset::lab {

using internal::Axes;
using internal::Ball;

// Where a 3D world is seen from, in degrees.
struct Angle {
  double turn = -20;
  double tilt = 20;
};

class View {
 public:
  struct Pixel {
    double x, y;
    double scale;  // pixels a unit, at that place
    double depth;  // in front of the eye; 0 in a flat view
  };

  // The second axis points down, as a level's rows do.
  View(const Box& shown, int width, int height);
  // `axes` are the way that the eye looks, its left and its up. `focus` is how far off the subject
  // is.
  View(Vec eye, const Axes& axes, float focus, int width, int height);
  // From just far enough back along `axes` to take in every ball.
  static View framing(std::span<const Ball> balls, const Axes& axes, int width, int height);

  [[nodiscard]] bool is_flat() const { return focus_ == 0; }
  [[nodiscard]] float focus() const { return focus_; }
  [[nodiscard]] Vec eye() const { return eye_; }
  [[nodiscard]] const Axes& axes() const { return axes_; }

  // Positive for a point that is far enough in front of the eye to be drawn.
  [[nodiscard]] float clearance(Vec point) const;
  [[nodiscard]] Pixel pixel(Vec point) const;
  // Cuts off what is not. False if nothing is left.
  bool clip(Vec& from, Vec& to) const;

 private:
  double scale_;  // in perspective, at a depth of one
  double left_;
  double top_;
  Vec eye_;
  Axes axes_;
  float focus_ = 0;
};

// Axes that look at a scene from `turn` degrees round the world's up, and `tilt` degrees above.
Axes looking_from(const beset_world_def& settings, double turn, double tilt);

}  // namespace beset::lab
