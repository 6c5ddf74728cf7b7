// The lab's metrics, for the last while of a run that never ends.
#pragma once

#include <deque>

#include "core/metrics/metrics.h"

namespace beset::lab {

class LiveMeter {
 public:
  explicit LiveMeter(const beset_world_def& settings) : counter_(settings) {}

  // After every step.
  void observe(Play& play);
  // Hits are those of the last 20 seconds, and the shape is as it is now.
  [[nodiscard]] Metrics report(Play& play) const;
  [[nodiscard]] const HitCounter& counter() const { return counter_; }

 private:
  HitCounter counter_;
  std::deque<uint32_t> recent_;  // hits, by tick
  uint64_t hits_ = 0;
};

}  // namespace beset::lab
