// Trigonometry from arithmetic alone, since the C library's differ between platforms.
#pragma once

#include <cmath>
#include <numbers>

#include "common/math/vec.h"

namespace beset::internal {

struct SineCosine {
  double sine;
  double cosine;
};

// Of an angle in whole turns. Taylor's series, over at most half a turn, is good to 1e-14.
inline SineCosine sine_cosine(double turns) {
  const double angle = (turns - std::floor(turns + 0.5)) * 2 * std::numbers::pi;
  double sine = 1;
  double cosine = 1;
  for (int power = 28; power > 0; power -= 2) {
    sine = 1 - sine * angle * angle / (power * (power + 1));
    cosine = 1 - cosine * angle * angle / (power * (power - 1));
  }
  return {sine * angle, cosine};
}

// A vector in the plane, turned to its left.
inline Vec turned(Vec vector, double turns) {
  const auto [sine, cosine] = sine_cosine(turns);
  return vector * static_cast<float>(cosine) + left_of(vector) * static_cast<float>(sine);
}

// The angle of (x, y) in turns, from 0 up to 1. The series is good to 1e-5 of a turn.
inline float bearing_of(float x, float y) {
  const float across = std::abs(x);
  const float up = std::abs(y);
  if (across + up == 0) {
    return 0;
  }
  // The tangent of the angle from the quadrant's diagonal, then of half that angle.
  const float tangent = (up - across) / (up + across);
  const float half = tangent / (1 + std::sqrt(1 + tangent * tangent));
  const float squared = half * half;
  const float series = half * (1 - squared * (1 / 3.0F - squared * (1 / 5.0F - squared / 7)));
  const float in_quadrant = 0.125F + series * std::numbers::inv_pi_v<float>;
  const float in_half = x < 0 ? 0.5F - in_quadrant : in_quadrant;
  const float turns = y < 0 ? 1 - in_half : in_half;
  return turns >= 0 && turns < 1 ? turns : 0;
}

// As atan2, to the precision of a double, for the lab's measures.
inline double angle_of(double x, double y) {
  if (x == 0 && y == 0) {
    return 0;
  }
  // Of the angle from the quadrant's diagonal, which is then halved twice.
  double tangent = (std::abs(y) - std::abs(x)) / (std::abs(y) + std::abs(x));
  for (int halving = 0; halving < 2; ++halving) {
    tangent /= 1 + std::sqrt(1 + tangent * tangent);
  }
  double series = 0;
  for (const double inverse : {1 / 15.0, 1 / 13.0, 1 / 11.0, 1 / 9.0, 1 / 7.0, 0.2, 1 / 3.0, 1.0}) {
    series = inverse - tangent * tangent * series;
  }
  const double in_quadrant = std::numbers::pi / 4 + 4 * tangent * series;
  return std::copysign(x < 0 ? std::numbers::pi - in_quadrant : in_quadrant, y);
}

}  // namespace beset::internal
