// A part of a run.
#pragma once

#include <compare>
#include <string>
#include <vector>

#include "common/parameter.h"

namespace beset::lab {

inline constexpr size_t most_spans = 1000;

// In seconds. It holds the ticks that end after `from`, up to the one that ends at `to`.
struct TimeSpan {
  auto operator<=>(const TimeSpan&) const = default;

  // Such as "from 60 to 120 s".
  [[nodiscard]] std::string text() const;
  // Whether a run of that length, if nobody falls, plays all of it.
  [[nodiscard]] bool fits_in(float seconds) const {
    return from < seconds && (to <= seconds || to == internal::infinity);
  }

  float from = 0;
  float to = internal::infinity;  // the run's end
};

// A round length that cuts a run into 20 spans at most.
float usual_span(float seconds);
// A run in spans of that length. The warm-up's end cuts one in two, so that those after it add up
// to the run's own figures.
std::vector<TimeSpan> cut_into_spans(float seconds, float span, float warm_up);

}  // namespace beset::lab
