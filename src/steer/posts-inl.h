// Going to a fixed place, which has a route of its own.
#if defined(BESET_STEER_POSTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_STEER_POSTS_INL_H
#undef BESET_STEER_POSTS_INL_H
#else
#define BESET_STEER_POSTS_INL_H
#endif

#include "steer/goals-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// Zero where the way is straight. It has one word of the memory to itself.
template <uint32_t D>
HWY_NOINLINE Vectors<D> detour_to(const Hunters<D>& me, const Part<D>& part, uint32_t blocked_word,
                                  const Vectors<D>& goal) {
  const Stage& stage = me.stage;
  const EachVector<D> goals(goal);
  EachLane<float> blocked = each_lane(part.memory.number(blocked_word));
  const Mask due = part.on & (me.every(0.27F) | !has(me.marks, mark::guided));
  for (const uint32_t lane : LanesIn(due)) {
    const uint32_t row = me.rows.row(lane);
    blocked[lane] =
        can_reach(stage.walls, me.columns.position.get(row), goals[lane], me.columns.radius[row]) &&
                stage.walls.is_easy_going(me.columns.position.get(row), goals[lane])
            ? 0
            : 1;
  }
  part.memory.keep(blocked_word, due, load(blocked.data()));
  EachVector<D> detours;
  for (const uint32_t lane : LanesIn(part.on & (load(blocked.data()) > 0.0F))) {
    detours.set(lane, stage.routes.detour_to(goals[lane], stage.horde, me.rows.row(lane),
                                             stage.walls.scenery(), me.tick));
  }
  return detours.all();
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
