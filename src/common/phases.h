// What the director's phases ask for, which the lab's warnings work out too.
#pragma once

#include "beset/beset.h"

namespace beset::internal {

// With no hits for this long, a fight is over. Vermintide 2 waits as long.
inline constexpr float fade_seconds = 3;

// What the peak multiplies the rate by, so that the mean over a round is that rate.
inline float peak_gain_of(const beset_director_def& def) {
  const auto middle = [](beset_range range) { return (range.low + range.high) / 2; };
  const float build_up = middle(def.build_up);
  const float peak = middle(def.peak);
  return (build_up + peak + fade_seconds + middle(def.relax)) / (build_up / 2 + peak);
}

}  // namespace beset::internal
