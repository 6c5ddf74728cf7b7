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

// Where the enemies spawned. Only a surface has any use for it.
template <uint32_t D>
HWY_INLINE Lanes home_height(const Hunters<D>& me) {
  return me.tick.has_surface ? gather(me.view.bodies.grounding.home_height.data(), me.slots) : 0.0F;
}

// To a place, with its height if that is another storey's.
template <uint32_t D>
HWY_INLINE Lanes distance_to(const Hunters<D>& me, const Vectors<D>& goal, Lanes height) {
  const Vectors<D> offset = goal - me.position;
  const Bodies& bodies = me.view.bodies;
  return me.tick.has_surface ? sqrt(dot(offset, offset) + squared_rise(me.rows.get(bodies.height),
                                                                       height, bodies.floor_gap))
                             : length(offset);
}

// In 3D a leg is dear to find, so a ship keeps the point at its end. `blocked` is as below.
inline Vec leg_of_errand(const SteeringView& view, uint32_t row, const Spot& end, float slack,
                         float& blocked) {
  constexpr float has_waypoint = 2;
  const uint32_t slot = view.agents.slot[row];
  const Vec position = view.bodies.position.get(row);
  const Vec last_leg = blocked == has_waypoint ? view.courses.waypoint[slot] - position : Vec{};
  const uint32_t period = view.tick.period(seconds_between::checks);
  const float run = view.bodies.speed[row] * view.tick.seconds * static_cast<float>(period);
  if (blocked == 0) {
    view.courses.speed_limit[row] = infinity;
    return {};
  }
  if (length(last_leg) > run && (view.tick.number + slot) % period != 0) {
    return last_leg;
  }
  Errand errand = errand_to(view, row, {}, end);
  errand.slack = slack;
  errand.velocity = view.bodies.velocity.get(row);
  errand.speed = view.bodies.speed[row];
  errand.last_leg = last_leg;
  uint32_t unused = 0;
  const Detour detour = view.navigator.detour_for(errand, unused, view.tick);
  view.courses.waypoint[slot] = position + detour.direction;
  view.courses.speed_limit[row] = detour.speed_limit;
  blocked = has_waypoint;
  return detour.direction;
}

// Zero where the way is straight. It has one word of the memory to itself, which is 0 if so, and
// otherwise one more than what the navigator has it keep. `slack` is as in Errand.
template <uint32_t D>
HWY_NOINLINE Vectors<D> detour_to(const Hunters<D>& me, const SteerEntry<D>& entry,
                                  uint32_t blocked_word, const Vectors<D>& goal, Lanes height,
                                  Mask has_moved, float slack) {
  const SteeringView& view = me.view;
  if (view.is_rehearsal) {
    return only(entry.on & (entry.memory.number(blocked_word) > 0.0F),
                me.rows.get(view.steering.kept));
  }
  const EachVector<D> goals(goal);
  const EachLane<float> heights = each_lane(height);
  const auto end_of = [&](uint32_t lane) {
    return view.nav.ground_near({{goals[lane]}, heights[lane]});
  };
  EachLane<float> blocked = each_lane(entry.memory.number(blocked_word));
  const Mask due = entry.on & (has_moved | me.every(seconds_between::slow_checks) |
                               !has(me.last_flags, steering_flag::guided));
  for (const uint32_t lane : LanesIn(due)) {
    const NavView nav = me.nav(lane);
    const auto [from, radius] = Ball(nav.spot());
    const bool is_straight = nav.can_reach(from, goals[lane], radius) &&
                             nav.is_easy_going(from, goals[lane]) && nav.leads_to(end_of(lane));
    blocked[lane] = is_straight ? 0 : std::max(blocked[lane], 1.0F);
    view.traversals.want(me.rows.row(lane), {});
  }
  EachVector<D> detours;
  const Mask is_blocked = entry.on & (load(blocked.data()) > 0.0F);
  const Mask goes_round = me.leave_to_share(is_blocked);
  if constexpr (D == 3) {
    me.is_on_errand = me.is_on_errand | goes_round;
    for (const uint32_t lane : LanesIn((due & !is_blocked) | goes_round)) {
      detours.set(lane, leg_of_errand(view, me.rows.row(lane), end_of(lane), slack, blocked[lane]));
    }
    entry.memory.keep(blocked_word, due | goes_round, load(blocked.data()));
    me.to_point = smaller(me.to_point, select(goes_round, length(detours.all()), infinity));
    return detours.all();
  }
  for (const uint32_t lane : LanesIn(goes_round)) {
    const uint32_t row = me.rows.row(lane);
    uint32_t kept = static_cast<uint32_t>(cell_of(blocked[lane]) - 1) % 4;
    Errand errand = errand_to(view, row, {}, end_of(lane));
    errand.slack = slack;
    const Detour detour = view.navigator.detour_for(errand, kept, me.tick);
    detours.set(lane, detour.direction);
    view.traversals.want(row, detour.crossing);
    blocked[lane] = static_cast<float>(kept + 1);
  }
  entry.memory.keep(blocked_word, due | goes_round, load(blocked.data()));
  return detours.all();
}

// Whether it has made no headway for some time, as when its goal is in a wall or out of reach.
template <uint32_t D>
HWY_INLINE Mask has_stalled(const Hunters<D>& me, const SteerEntry<D>& entry, uint32_t clock_word,
                            Mask walking) {
  constexpr float patience_seconds = 2;
  const Mask due = entry.on & me.every(seconds_between::slow_checks);
  if (!any(due)) {
    return no_lanes();
  }
  const Lanes waited = entry.memory.clock(clock_word);
  const Mask is_slow =
      walking & (length(me.rows.get(me.view.bodies.velocity)) < me.pace * stopped_speed);
  const Mask gives_up = due & is_slow & (waited > patience_seconds);
  entry.memory.start_clock(clock_word, due & is_slow & (waited < 0.0F));
  entry.memory.stop_clock(clock_word, due & (waited >= 0.0F) & (gives_up | !is_slow));
  return gives_up;
}

// On a place that others may be making for too.
template <uint32_t D>
HWY_INLINE Mask is_at_place(const Hunters<D>& me, Lanes distance) {
  constexpr float crowded_in_radii = 6;
  constexpr float noticed_blockage = 0.15F;
  return distance <
         me.radius * select(me.blockage > noticed_blockage, Lanes(crowded_in_radii), 1.0F);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
