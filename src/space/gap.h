#pragma once

#include "math/vec.h"

namespace beset::internal {

// From the nearest point of a surface to some other point.
struct Gap {
  Vec normal;
  float distance = 0;  // negative inside anything but a 2D outline
};

}  // namespace beset::internal
