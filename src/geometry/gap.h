#pragma once

#include "common/math/vec.h"

namespace beset::internal {

// From the nearest point of a surface to some other point.
struct Gap {
  Vec normal;
  float distance = 0;  // negative inside anything but a 2D outline
};

// Ties are settled, so that no result depends on the order of an index.
inline bool is_nearer(const Gap& a, const Gap& b) {
  return a.distance != b.distance ? a.distance < b.distance : comes_first(a.normal, b.normal);
}

}  // namespace beset::internal
