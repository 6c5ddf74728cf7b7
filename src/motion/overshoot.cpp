#include "motion/overshoot.h"

#include "agents/batches.h"

namespace beset::internal {

void damp_overshoot(const OvershootView& view) {
  constexpr uint32_t strides_past_turning = 4;
  constexpr float straight_cosine = 0.9F;
  const float* speeds = view.bodies.speed.data();
  const float* radii = view.bodies.radius.data();
  const float seconds = view.tick.seconds;
  const auto has_long_stride = [=](size_t row) { return speeds[row] * seconds > radii[row]; };
  for_each_row_that(view.agents, has_long_stride, [&](uint32_t row) {
    const Vec steering = view.steering.vector.get(row);
    const Vec came = view.bodies.position.get(row) - view.bodies.last_position.get(row);
    const float stride = speeds[row] * seconds;
    const bool has_overshot = dot(came, steering) < 0 && length(came) > radii[row] &&
                              view.clearance.walls[row] < stride &&
                              !view.agents.kind_of(row).is_driven();
    const bool is_led = (view.routes.flags[row] & route_flag::line_blocked) != 0 ||
                        (view.steering.flags[row] & steering_flag::guided) != 0;
    uint32_t& left = view.routes.short_strides[view.agents.slot[row]];
    const float short_stride = short_stride_in_radii * radii[row];
    if (has_overshot && is_led) {
      // A knock may have carried it further than it ran.
      const float ran = std::min(length(came), stride);
      left = strides_past_turning + static_cast<uint32_t>(cell_of(ran / short_stride));
    }
    if (left > 0) {
      const bool turns = dot(came, steering) < straight_cosine * length(came) * length(steering);
      left = turns && is_led ? std::max(left - 1, strides_past_turning) : left - 1;
      view.steering.vector.set(row, capped(steering, short_stride / stride));
    }
  });
}

}  // namespace beset::internal
