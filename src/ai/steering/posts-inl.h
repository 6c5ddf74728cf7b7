// Going to a fixed place, which has a route of its own.
#if defined(BESET_AI_STEERING_POSTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_POSTS_INL_H
#undef BESET_AI_STEERING_POSTS_INL_H
#else
#define BESET_AI_STEERING_POSTS_INL_H
#endif

#include "ai/steering/goals-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// Zero where the way is straight. It has one word of the memory to itself, which is 0 if so, and
// otherwise one more than what the navigator has it keep.
template <uint32_t D>
HWY_NOINLINE Vectors<D> detour_to(const Hunters<D>& me, const SteerEntry<D>& entry,
                                  uint32_t blocked_word, const Vectors<D>& goal) {
  const SteeringView& view = me.view;
  const EachVector<D> goals(goal);
  EachLane<float> blocked = each_lane(entry.memory.number(blocked_word));
  const Mask due = entry.on & (me.every(seconds_between::slow_checks) |
                               !has(me.last_flags, steering_flag::guided));
  for (const uint32_t lane : LanesIn(due)) {
    const uint32_t row = me.rows.row(lane);
    blocked[lane] = view.nav.can_reach(me.view.bodies.position.get(row), goals[lane],
                                       me.view.bodies.radius[row]) &&
                            view.nav.is_easy_going(me.view.bodies.position.get(row), goals[lane])
                        ? 0
                        : std::max(blocked[lane], 1.0F);
  }
  EachVector<D> detours;
  const Mask goes_round = entry.on & (load(blocked.data()) > 0.0F);
  for (const uint32_t lane : LanesIn(goes_round)) {
    const uint32_t row = me.rows.row(lane);
    uint32_t kept = static_cast<uint32_t>(cell_of(blocked[lane]) - 1) % 4;
    detours.set(lane, view.navigator.detour_to(
                          goals[lane], me.kind,
                          {view.bodies.position.get(row), view.bodies.radius[row]}, kept, me.tick));
    blocked[lane] = static_cast<float>(kept + 1);
  }
  entry.memory.keep(blocked_word, due | goes_round, load(blocked.data()));
  return detours.all();
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
