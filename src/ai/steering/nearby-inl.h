// Sums over the enemies within a range of each one.
//
// These ranges hold too many bodies to read on every tick, so enemies take turns. The lanes then
// hold one enemy's neighbours, and sums are in fixed point, which the vector's width cannot change.
#if defined(BESET_AI_STEERING_NEARBY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_NEARBY_INL_H
#undef BESET_AI_STEERING_NEARBY_INL_H
#else
#define BESET_AI_STEERING_NEARBY_INL_H
#endif

#include "ai/steering/entry-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

enum class Term : uint8_t {
  bearing,  // the unit vector to each
  push,     // away from each, falling off linearly
  facing,   // of each of the same kind
  offset,   // to each of the same kind, as a share of the range
};

template <uint32_t D>
struct Tally {
  Vectors<D> sum;
  Lanes count;
};

template <uint32_t D>
struct FixedTally {
  static constexpr float one = 1024;
  Words x = 0U, y = 0U, z = 0U, count = 0U;
};

template <uint32_t D>
HWY_INLINE void add_run(const SteeringView& view, Term term, uint32_t row, float range,
                        const Rows<D>& others, FixedTally<D>& tally) {
  const Vectors<D> offset =
      others.get(view.bodies.position) - Vectors<D>(view.bodies.position.get(row));
  const Lanes squared = dot(offset, offset);
  Mask counts = others.live() & (squared < square(range)) & (squared > square(negligible));
  if (D == 2 && view.bodies.has_floors()) {
    counts = counts & (abs(others.get(view.bodies.height) - view.bodies.height[row]) <
                       view.bodies.floor_gap);
  }
  Vectors<D> value;
  if (term == Term::bearing || term == Term::push) {
    const Lanes per_distance = 1.0F / sqrt(squared);
    value = offset * (term == Term::bearing ? per_distance : 1 / range - per_distance);
  } else {
    counts = counts & (shifted_down<state_bits>(others.get(view.agents.role)) ==
                       kind_in(view.agents.role[row]));
    value = term == Term::facing ? others.get(view.bodies.facing) : offset * (1 / range);
  }
  value = only(counts, value) * FixedTally<D>::one;
  tally.x = tally.x + floor_to_words(value.x + 0.5F);
  tally.y = tally.y + floor_to_words(value.y + 0.5F);
  if constexpr (D == 3) {
    tally.z = tally.z + floor_to_words(value.z + 0.5F);
  }
  tally.count = tally.count + only(counts, Words(1));
}

template <uint32_t D>
HWY_NOINLINE Tally<D> tally_nearby(const Hunters<D>& me, Term term, Mask due, Lanes range) {
  const NeighbourGrid& grid = me.view.grid;
  const EachLane<float> ranges = each_lane(range);
  EachVector<D> sums;
  EachLane<float> counts{};
  for (const uint32_t lane : LanesIn(due & (range > 0.0F))) {
    const uint32_t row = me.rows.row(lane);
    FixedTally<D> tally{};
    for (CellRuns runs = grid.runs_within(me.view.bodies.position.get(row), ranges[lane], 0);
         runs.next();) {
      for (uint32_t first = runs.first; first < runs.end; first += lane_count) {
        add_run(me.view, term, row, ranges[lane], Rows<D>(first, runs.end), tally);
      }
    }
    const Vec sum{static_cast<float>(sum_of_lanes(tally.x)),
                  static_cast<float>(sum_of_lanes(tally.y)),
                  D == 3 ? static_cast<float>(sum_of_lanes(tally.z)) : 0};
    sums.set(lane, sum * (1 / FixedTally<D>::one));
    counts[lane] = static_cast<float>(sum_of_lanes(tally.count));
  }
  return {sums.all(), load(counts.data())};
}

// Steering from the neighbours, which takes the first vector of `memory`: the sum of their pushes,
// or the mean of another term. Each new look moves it part of the way, so that it does not lurch.
template <uint32_t D>
HWY_NOINLINE Vectors<D> steering_from_nearby(const Hunters<D>& me, const Memory& memory,
                                             Mask asking, Term term, Lanes range) {
  const Vectors<D> before = memory.vector<D>(0);
  // A mean over a flock changes more slowly than the push of a few.
  const Mask due = asking & me.every(term == Term::push ? seconds_between::checks
                                                        : seconds_between::slow_checks);
  if (!any(due)) {
    return before;
  }
  const Tally<D> tally = tally_nearby(me, term, due, range);
  const Vectors<D> now =
      term == Term::push ? capped(tally.sum, 1.0F) : tally.sum * inverse(tally.count);
  const Vectors<D> after = only(tally.count > 0.0F, (before + now) * 0.5F);
  memory.keep(0, due, after);
  return select(due, after, before);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
