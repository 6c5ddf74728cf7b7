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
  bool routed;  // the detour column is filled
  bool walled;  // there are walls or bounds, so the wall columns are filled for kinds that ask
};

}  // namespace beset::internal
