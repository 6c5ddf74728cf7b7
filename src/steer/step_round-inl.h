// Enemies that make no progress against other bodies notice it.
//
// One that is blocked steps aside for a moment, then tries again. One that meets another crowd
// head-on says so, and its whole crowd bears right. It also shoves, as does one that is kept from
// its target by those that stop at a longer reach, and the foremost of those that wedge a door.
#if defined(BESET_STEER_STEP_ROUND_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_STEER_STEP_ROUND_INL_H
#undef BESET_STEER_STEP_ROUND_INL_H
#else
#define BESET_STEER_STEP_ROUND_INL_H
#endif

#include "simd/trig-inl.h"
#include "steer/hunters-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// Visits the bodies that an enemy may touch, a vector at a time.
template <uint32_t D, class Visit>
HWY_INLINE void for_rows_round(const Stage& stage, uint32_t row, Visit visit) {
  const Columns& columns = stage.horde.columns;
  stage.grid.for_each_run_near(columns.position.get(row), columns.radius[row] * contact_reach,
                               [&](uint32_t first, uint32_t end) HWY_ATTR {
                                 for (; first < end; first += lane_count) {
                                   visit(Rows<D>(first, end));
                                 }
                               });
}

// The bodies that an enemy is up against, less those for which `blocks` is false.
template <uint32_t D, class Blocks>
int balance_ahead(const Stage& stage, uint32_t row, Vec way, Blocks blocks) {
  const Columns& columns = stage.horde.columns;
  int balance = 0;
  for_rows_round<D>(stage, row, [&](const Rows<D>& others) HWY_ATTR {
    const Vectors<D> offset = others.get(columns.position) - Vectors<D>(columns.position.get(row));
    const Lanes distance = length(offset);
    const Mask is_near =
        distance < (others.get(columns.radius) + columns.radius[row]) * contact_reach;
    for (const uint32_t lane :
         LanesIn(others.live() & is_near & (dot(offset, Vectors<D>(way)) > distance * 0.3F))) {
      balance += blocks(others.row(lane)) ? 1 : -1;
    }
  });
  return balance;
}

// Behind those that are trying to go its own way, it is only in a queue.
template <uint32_t D>
bool is_obstructed(const Stage& stage, uint32_t row, Vec way) {
  const Columns& columns = stage.horde.columns;
  // By its state, since its marks may already be those of this tick.
  const auto pursues = [&](uint32_t any) {
    return (stage.horde.state_of(any).plan.entry_marks & mark::pursuing) != 0;
  };
  return balance_ahead<D>(stage, row, way, [&](uint32_t other) {
           const bool oncoming = dot(columns.facing.get(other), way) < -0.2F;
           const bool same_errand =
               columns.role[other] == columns.role[row] || (pursues(other) && pursues(row));
           return oncoming || !same_errand || columns.held_up[other] < 0.3F;
         }) > 0;
}

// Two targets that stand close together have one pile, in which nobody is passing through.
template <uint32_t D>
bool is_opposed(const Stage& stage, uint32_t row, Vec way) {
  const Buffer<uint32_t>& targets = stage.horde.columns.target;
  const Quarry& own = stage.targets.quarries[targets[row]];
  // Nearly always, all round it hunt the same target.
  Mask differs = no_lanes();
  for_rows_round<D>(stage, row, [&](const Rows<D>& others) HWY_ATTR {
    differs = differs | (others.live() & !(others.get(targets) == targets[row]));
  });
  return any(differs) && balance_ahead<D>(stage, row, way, [&](uint32_t other) {
                           return targets[other] != no_target &&
                                  length(stage.targets.quarries[targets[other]].position -
                                         own.position) > 1.5F * own.crowd_radius;
                         }) > 0;
}

template <uint32_t D>
bool is_outreached(const Stage& stage, uint32_t row, Vec way) {
  const float own = stage.horde.kind_of(row).reach + stage.horde.columns.radius[row];
  bool found = false;
  balance_ahead<D>(stage, row, way, [&](uint32_t other) {
    return found = found || stage.horde.kind_of(other).reach > own;
  });
  return found;
}

inline bool is_foremost(const Stage& stage, uint32_t row, Vec way) {
  const Columns& columns = stage.horde.columns;
  const Vec position = columns.position.get(row);
  bool is_behind = false;
  stage.grid.for_each_near(position, columns.radius[row] * contact_reach, [&](uint32_t other) {
    const Vec offset = columns.position.get(other) - position;
    is_behind = is_behind ||
                (length(offset) < (columns.radius[row] + columns.radius[other]) * contact_reach &&
                 dot(offset, way + columns.facing.get(other)) > 0);
  });
  return !is_behind;
}

template <uint32_t D>
HWY_NOINLINE Mask lanes_that(bool (*test)(const Stage&, uint32_t, Vec), const Stage& stage,
                             Rows<D> rows, Mask asking, Vectors<D> pull) {
  const EachVector<D> ways(direction(pull));
  EachLane<float> passes{};
  for (const uint32_t lane : LanesIn(asking)) {
    passes[lane] = test(stage, rows.row(lane), ways[lane]) ? 1 : 0;
  }
  return load(passes.data()) > 0.0F;
}

// Keeps `bit` set in those that are held up and pass the test, which they take this often.
template <uint32_t D>
HWY_INLINE Words notice(uint32_t bit, bool (*test)(const Stage&, uint32_t, Vec), float seconds,
                        Mask among, const Hunters<D>& me, const Vectors<D>& pull) {
  const Mask turn = me.every(seconds);
  const Mask asking = among & turn & has(me.doing, mark::pressing) & (me.held_up > 0.15F);
  const Mask passes = any(asking) ? lanes_that(test, me.stage, me.rows, asking, pull) : no_lanes();
  return select(turn, only(passes, Words(bit)), me.marks & bit);
}

template <uint32_t D>
HWY_INLINE Words notice_others(const Hunters<D>& me, const Vectors<D>& pull) {
  const Words opposed = me.stage.targets.slots.count() > 1
                            ? notice(mark::opposed, is_opposed<D>, 0.14F, me.hunting, me, pull)
                            : 0U;
  const Mask near_enough =
      me.hunting & (me.distance < me.touch * 6.0F + me.stage.longest_reach * 1.5F);
  Words outreached = me.stage.longest_reach > me.kind.reach
                         ? notice(mark::outreached, is_outreached<D>, 0.55F, near_enough, me, pull)
                         : 0U;
  if (me.tick.routed) {
    const Mask is_at_wall = me.hunting & !me.is_cut_off() &
                            (me.rows.get(me.columns.clearance) < me.radius) &
                            (me.distance > me.target.crowd_radius() * 2.0F + me.touch * 2.0F);
    outreached = outreached | notice(mark::outreached, is_foremost, 0.14F, is_at_wall, me, pull);
  }
  return opposed | outreached;
}

// Turns `pull`, and returns the marks `stepping` and `steps_left`.
template <uint32_t D>
HWY_INLINE Words step_round(const Hunters<D>& me, Vectors<D>& pull) {
  constexpr float stuck_above = 0.6F;
  // A little backwards, to come out of the notch between two bodies.
  constexpr float step_degrees = 100;
  const Mask turn = me.every(0.55F);
  const Mask was_stepping = has(me.marks, mark::stepping);
  Mask stuck = turn & (me.held_up > stuck_above);
  if (!any(me.rows.live() & (was_stepping | stuck))) {
    return me.marks & mark::steps_left;
  }
  const Mask in_pile =
      has(me.doing, mark::pressing) & me.in_sight &
      (me.gap < me.target.crowd_radius() * 2.2F + me.kind.reach + me.radius * 2.0F);
  const Mask restless =
      me.rows.live() & !(in_pile | has(me.doing, mark::arrived) | me.is_cut_off());
  stuck = stuck & restless;
  const Mask steps = select(
      turn, any(stuck) ? lanes_that(is_obstructed<D>, me.stage, me.rows, stuck, pull) : no_lanes(),
      was_stepping & restless);
  const Words side =
      (me.marks ^ only(stuck & was_stepping, Words(mark::steps_left))) & mark::steps_left;
  if (any(steps)) {
    pull = select(steps,
                  turned(pull, perpendicular(direction(pull)) * length(pull),
                         sign_if(has(side, mark::steps_left)) * (step_degrees * turns_per_degree)),
                  pull);
  }
  return side | only(steps, Words(mark::stepping));
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
