// Sine and cosine from arithmetic alone, since the C library's differ between platforms.
#pragma once

#include <cmath>
#include <numbers>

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

}  // namespace beset::internal
