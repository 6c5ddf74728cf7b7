// What every stage of a step is told.
#pragma once

#include "beset/beset.h"

namespace beset::internal {

struct Tick {
  uint64_t number;
  uint64_t seed;
  float rate;
  float seconds;
  beset_simd simd;
};

}  // namespace beset::internal
