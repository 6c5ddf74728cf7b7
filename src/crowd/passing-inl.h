// Enemies that make no progress against other bodies notice it.
//
// One that is blocked steps aside for a moment, then tries again. One that meets another crowd
// head-on says so, and its whole crowd bears right. It also shoves, as do an attacker, one that is
// kept from its target by those that stop at a longer reach, and the foremost in a wedged door.
#if defined(BESET_CROWD_PASSING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_CROWD_PASSING_INL_H
#undef BESET_CROWD_PASSING_INL_H
#else
#define BESET_CROWD_PASSING_INL_H
#endif

#include "ai/steering/hunters-inl.h"
#include "core/simd/trig-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// Visits the bodies that an enemy may touch, a vector at a time.
template <uint32_t D, class Visit>
HWY_INLINE void for_rows_round(const SteeringView& view, uint32_t row, Visit visit) {
  view.grid.for_each_run_near(view.bodies.position.get(row),
                              view.bodies.radius[row] * contact_reach,
                              [&](uint32_t first, uint32_t end) HWY_ATTR {
                                for (; first < end; first += lane_count) {
                                  visit(Rows<D>(first, end));
                                }
                              });
}

// The bodies that an enemy is up against, less those for which `blocks` is false.
template <uint32_t D, class Blocks>
int balance_ahead(const SteeringView& view, uint32_t row, Vec direction, Blocks blocks) {
  constexpr float ahead_cosine = 0.3F;
  const Bodies& bodies = view.bodies;
  int balance = 0;
  for_rows_round<D>(view, row, [&](const Rows<D>& others) HWY_ATTR {
    const Vectors<D> offset = others.get(bodies.position) - Vectors<D>(bodies.position.get(row));
    const Lanes distance = length(offset);
    const Mask is_near =
        distance < (others.get(bodies.radius) + bodies.radius[row]) * contact_reach;
    for (const uint32_t lane :
         LanesIn(others.live() & is_near &
                 (dot(offset, Vectors<D>(direction)) > distance * ahead_cosine))) {
      balance += blocks(others.row(lane)) ? 1 : -1;
    }
  });
  return balance;
}

// Behind those that are trying to go its own way, it is only in a queue.
template <uint32_t D>
bool is_obstructed(const SteeringView& view, uint32_t row, Vec direction) {
  constexpr float oncoming_cosine = -0.2F;
  constexpr float queuing_blockage = 0.3F;
  const auto pursues = [&](uint32_t any) {
    return (view.agents.state_of(any).plan.entry_flags & steering_flag::pursuing) != 0;
  };
  return balance_ahead<D>(view, row, direction, [&](uint32_t other) {
           const bool oncoming = dot(view.bodies.facing.get(other), direction) < oncoming_cosine;
           const bool same_errand =
               view.agents.role[other] == view.agents.role[row] || (pursues(other) && pursues(row));
           return oncoming || !same_errand || view.crowd.blockage[other] < queuing_blockage;
         }) > 0;
}

// Two targets that stand close together have one pile, in which nobody is passing through.
template <uint32_t D>
bool is_opposed(const SteeringView& view, uint32_t row, Vec direction) {
  constexpr float apart_in_piles = 1.5F;
  const Column<uint32_t>& targets = view.choice.target;
  const TargetState& own = view.targets.states[targets[row]];
  // Nearly always, all round it hunt the same target.
  Mask differs = no_lanes();
  for_rows_round<D>(view, row, [&](const Rows<D>& others) HWY_ATTR {
    differs = differs | (others.live() & !(others.get(targets) == targets[row]));
  });
  return any(differs) && balance_ahead<D>(view, row, direction, [&](uint32_t other) {
                           return targets[other] != no_target &&
                                  length(view.targets.states[targets[other]].position -
                                         own.position) > apart_in_piles * own.crowd_radius;
                         }) > 0;
}

template <uint32_t D>
bool is_outreached(const SteeringView& view, uint32_t row, Vec direction) {
  const float own = view.agents.kind_of(row).reach + view.bodies.radius[row];
  bool found = false;
  balance_ahead<D>(view, row, direction, [&](uint32_t other) {
    return found = found || view.agents.kind_of(other).reach > own;
  });
  return found;
}

inline bool is_foremost(const SteeringView& view, uint32_t row, Vec direction) {
  const Bodies& bodies = view.bodies;
  const Vec position = bodies.position.get(row);
  bool is_behind = false;
  view.grid.for_each_near(position, bodies.radius[row] * contact_reach, [&](uint32_t other) {
    const Vec offset = bodies.position.get(other) - position;
    is_behind = is_behind ||
                (length(offset) < (bodies.radius[row] + bodies.radius[other]) * contact_reach &&
                 dot(offset, direction + bodies.facing.get(other)) > 0);
  });
  return !is_behind;
}

using PassingTest = bool (*)(const SteeringView& view, uint32_t row, Vec direction);

template <uint32_t D>
HWY_NOINLINE Mask lanes_that(PassingTest test, const SteeringView& view, Rows<D> rows, Mask asking,
                             Vectors<D> steering) {
  const EachVector<D> directions(normalized(steering));
  EachLane<float> passes{};
  for (const uint32_t lane : LanesIn(asking)) {
    passes[lane] = test(view, rows.row(lane), directions[lane]) ? 1 : 0;
  }
  return load(passes.data()) > 0.0F;
}

// Keeps `flag` set in those that are blocked and pass the test, which they take this often.
template <uint32_t D>
HWY_INLINE Words notice(const Hunters<D>& me, const Vectors<D>& steering, Words before,
                        uint32_t flag, PassingTest test, float seconds, Mask among) {
  constexpr float noticing_blockage = 0.15F;
  const Mask turn = me.every(seconds);
  const Mask asking =
      among & turn & has(me.flags, steering_flag::pressing) & (me.blockage > noticing_blockage);
  const Mask passes =
      any(asking) ? lanes_that(test, me.view, me.rows, asking, steering) : no_lanes();
  return select(turn, only(passes, Words(flag)), before & flag);
}

// Returns the flags `opposed` and `outreached`. `before` is the last tick's crowd flags.
template <uint32_t D>
HWY_INLINE Words notice_others(const Hunters<D>& me, const Vectors<D>& steering, Words before,
                               float longest_reach) {
  constexpr float near_in_touches = 6;
  constexpr float near_in_reaches = 1.5F;
  Words flags = 0U;
  if (me.view.targets.slots.count() > 1) {
    flags = notice(me, steering, before, crowd_flag::opposed, is_opposed<D>,
                   seconds_between::checks, me.hunting);
  }
  if (longest_reach > me.kind.reach) {
    const Mask is_near =
        me.hunting & (me.distance < me.touch * near_in_touches + longest_reach * near_in_reaches);
    flags = flags | notice(me, steering, before, crowd_flag::outreached, is_outreached<D>,
                           seconds_between::rare_checks, is_near);
  }
  if (me.tick.has_routes) {
    const Mask is_at_wall = me.hunting & !me.is_cut_off() &
                            (me.rows.get(me.view.clearance.walls) < me.radius) &
                            (me.distance > me.target.crowd_radius() * 2.0F + me.touch * 2.0F);
    flags = flags | notice(me, steering, before, crowd_flag::outreached, is_foremost,
                           seconds_between::checks, is_at_wall);
  }
  if (me.batch.state.tokens > 0) {
    flags = flags | only(has(me.flags, steering_flag::pressing), Words(crowd_flag::outreached));
  }
  return flags;
}

// Turns `steering`, and returns the flags `stepping` and `steps_left`.
template <uint32_t D>
HWY_INLINE Words step_aside(const Hunters<D>& me, Vectors<D>& steering, Words before) {
  constexpr float stuck_blockage = 0.6F;
  // A little backwards, to come out of the notch between two bodies.
  constexpr float step_degrees = 100;
  const Mask turn = me.every(seconds_between::rare_checks);
  const Mask was_stepping = has(before, crowd_flag::stepping);
  Mask stuck = turn & (me.blockage > stuck_blockage);
  if (!any(me.rows.live() & (was_stepping | stuck))) {
    return before & crowd_flag::steps_left;
  }
  const Mask in_pile =
      has(me.flags, steering_flag::pressing) & me.in_sight &
      (me.gap < me.target.crowd_radius() * pile_reach + me.kind.reach + me.radius * 2.0F);
  const Mask restless =
      me.rows.live() & !(in_pile | has(me.flags, steering_flag::arrived) | me.is_cut_off());
  stuck = stuck & restless;
  const Mask steps = select(
      turn,
      any(stuck) ? lanes_that(is_obstructed<D>, me.view, me.rows, stuck, steering) : no_lanes(),
      was_stepping & restless);
  const Words side =
      (before ^ only(stuck & was_stepping, Words(crowd_flag::steps_left))) & crowd_flag::steps_left;
  if (any(steps)) {
    const Lanes turns =
        sign_if(has(side, crowd_flag::steps_left)) * (step_degrees * turns_per_degree);
    steering = select(
        steps, turned(steering, perpendicular(normalized(steering)) * length(steering), turns),
        steering);
  }
  return side | only(steps, Words(crowd_flag::stepping));
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
