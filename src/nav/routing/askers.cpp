#include "nav/routing/askers.h"

#include "nav/routing/detours.h"

#define HWY_TARGET_INCLUDE "nav/routing/askers.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "agents/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// It keeps a detour for up to 4 ticks, or far off 8, or remote 16, if in that time it goes only
// part of its radius past the ground that it knows to be open.
HWY_INLINE Words most_ticks_between_asking(const RouteView& view, const Rows<2>& rows,
                                           Words flags) {
  constexpr float overrun_in_radii = 0.7F;
  const Lanes stride = rows.get(view.bodies.speed) * view.tick.seconds;
  const Lanes room =
      rows.get(view.bodies.radius) * overrun_in_radii + rows.get(view.clearance.walls);
  const Mask is_far = has(flags, route_flag::far_off);
  const Words waits = only(stride * 2.0F < room, Words(1)) | only(stride * 4.0F < room, Words(2)) |
                      only(is_far & (stride * 8.0F < room), Words(4)) |
                      only(is_far & has(rows.get(view.steering.flags), steering_flag::remote) &
                               (stride * 16.0F < room),
                           Words(8));
  return select(has(flags, route_flag::waiting), waits & 1U, waits) + 1U;
}

uint32_t list_due(const RouteView& view, Askers askers, uint32_t first, uint32_t end,
                  uint32_t* due) {
  uint32_t count = 0;
  for (; first < end; first += lane_count) {
    const Rows<2> rows(first, end);
    const Words flags = rows.get(view.routes.flags);
    const Mask is_urgent =
        has(flags ^ route_flag::line_tested, route_flag::line_tested | route_flag::back_way);
    const Mask is_asked =
        rows.live() & !has(rows.get(view.steering.flags), steering_flag::waiting) &
        select(is_urgent, all_if(askers != Askers::routine), all_if(askers != Askers::urgent));
    if (!any(is_asked)) {
      continue;
    }
    Words period = select(has(flags, route_flag::far_off), Words(far_ticks_between_looks),
                          ticks_between_looks);
    if (const Mask is_blocked = has(flags, route_flag::line_blocked); any(is_blocked)) {
      period = select(is_blocked, most_ticks_between_asking(view, rows, flags), period);
    }
    const Words turn = rows.get(view.agents.slot) + turn_of(askers, view.tick);
    const Mask asks = ((turn & (period - 1U)) == 0U) | !has(flags, route_flag::line_tested);

    count += store_packed(lane_numbers() + first, is_asked & asks, due + count);
  }
  return count;
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

uint32_t list_askers(const RouteView& view, Askers askers, uint32_t first, uint32_t end,
                     uint32_t* rows) {
  return BESET_COPY_OF(list_due, view.tick.simd)(view, askers, first, end, rows);
}

}  // namespace beset::internal
#endif
