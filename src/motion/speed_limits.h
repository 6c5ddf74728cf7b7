// A ship on a route goes no faster than its turns allow.
#pragma once

#include "agents/batches.h"
#include "agents/columns/bodies.h"
#include "agents/columns/courses.h"
#include "agents/columns/steering.h"

namespace beset::internal {

inline void obey_speed_limits(
    const View<const Agents, const Bodies, const Courses, SteeringColumns>& view) {
  const float* limits = view.courses.speed_limit.data();
  const float* speeds = view.bodies.speed.data();
  const auto is_limited = [=](size_t row) { return limits[row] < speeds[row]; };
  for_each_row_that(view.agents, is_limited, [&](uint32_t row) {
    // Any shorter, and it would not turn either.
    const float share =
        std::max(limits[row] / speeds[row], limits[row] > 0 ? 2 * least_steering : 0);
    view.steering.vector.set(row, capped(view.steering.vector.get(row), share));
  });
}

}  // namespace beset::internal
