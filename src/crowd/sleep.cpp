#include "crowd/sleep.h"

#include <atomic>

#define HWY_TARGET_INCLUDE "crowd/sleep.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "agents/targets-inl.h"
#include "crowd/neighbours-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

template <uint32_t D>
HWY_INLINE Mask stands_still(const SleepView& view, const Rows<D>& rows, Words flags) {
  constexpr float most_in_radii_a_second = 0.005F;
  constexpr float most_turn = 1e-3F;  // in radians a tick
  const Bodies& bodies = view.bodies;
  const Lanes most = rows.get(bodies.radius) * most_in_radii_a_second;
  const Vectors<D> velocity = rows.get(bodies.velocity);
  const Vectors<D> move =
      (rows.get(bodies.position) - rows.get(bodies.last_position)) * view.tick.rate;
  const Vectors<D> turn = rows.get(bodies.facing) - rows.get(bodies.last_facing);
  return (larger(dot(velocity, velocity), dot(move, move)) <= most * most) &
         ((dot(turn, turn) < square(most_turn)) | has(flags, steering_flag::facing_target));
}

template <uint32_t D>
HWY_INLINE Mask is_after_a_runner(const SleepView& view, const Rows<D>& rows, Mask asking) {
  const Words hunted = rows.get(view.choice.target);
  const Mask hunting = asking & !(hunted == no_target);
  return hunting &
         !TargetLanes<D>(view.targets, hunted, hunting).stands_for(rows.get(view.bodies.radius));
}

template <uint32_t D>
Sleep::Census watch_rows(const SleepView& view, bool dozes, bool may_cruise, RowRange range) {
  using namespace steering_flag;
  Sleep::Census census;
  for (uint32_t first = range.first; first < range.end; first += lane_count) {
    const Rows<D> rows(first, range.end);
    const Words before = only(rows.live(), rows.get(view.steering.flags));
    const Mask was_still = has(before, still);
    if (!dozes && !any(was_still)) {
      continue;
    }
    const Mask is_still = rows.live() & stands_still(view, rows, before);
    Words flags = select(was_still & !is_still, before & ~inattentive, before & ~asleep);
    if (dozes) {
      flags = flags | only(is_still, select(was_still, Words(drowsy), still));
    }
    if (const Mask follows =
            has(flags, still) & has(flags, may_cruise ? pursuing | pressing : still);
        any(follows)) {
      flags = select(is_after_a_runner(view, rows, follows),
                     flags & ~(steering_flag::coasting | remote), flags);
    }
    rows.set(view.steering.flags, flags);
    census.still += count_of(has(flags, still));
    census.drowsy += count_of(has(flags, drowsy) & has(flags, steering_flag::coasting));
  }
  return census;
}

// Returns whether there are any.
template <uint32_t D>
bool find_stirring(const SleepView& view, std::span<uint16_t> stirring, RowRange range) {
  uint32_t found = 0;
  for (uint32_t start = range.first; start < range.end; start += Sleep::rows_per_word) {
    uint32_t bits = 0;
    for (uint32_t first = start; first < std::min(start + Sleep::rows_per_word, range.end);
         first += lane_count) {
      const Rows<D> rows(first, range.end);
      bits |= lane_bits(rows.live() & !has(rows.get(view.steering.flags), steering_flag::still))
              << (first - start);
    }
    stirring[start / Sleep::rows_per_word] = static_cast<uint16_t>(bits);
    found |= bits;
  }
  return found != 0;
}

// The lanes that any stirring body of a run is in reach of.
template <uint32_t D>
HWY_INLINE Mask feels_any_of(const SleepView& view, const Rows<D>& rows,
                             std::span<const uint16_t> stirring, uint32_t first, uint32_t end) {
  const Bodies& bodies = view.bodies;
  Mask feels = no_lanes();
  for (uint32_t word = first / Sleep::rows_per_word; word * Sleep::rows_per_word < end; ++word) {
    for (const uint32_t bit : LanesIn(uint32_t{stirring[word]})) {
      if (const uint32_t row = word * Sleep::rows_per_word + bit; row >= first && row < end) {
        const Vectors<D> offset = rows.get(bodies.position) - Vectors<D>(bodies.position.get(row));
        feels = feels |
                (dot(offset, offset) < squared_reach(rows.get(bodies.radius), bodies.radius[row]));
      }
    }
  }
  return feels;
}

template <uint32_t D>
HWY_INLINE Mask is_prodded(const SleepView& view, const Rows<D>& rows, Mask asking,
                           const Outlooks& outlooks, std::span<const uint16_t> stirring) {
  Mask prodded = no_lanes();
  for (const Outlook& outlook : outlooks.all()) {
    const Words keys = keys_of(*outlook.other, rows.get(view.bodies.position));
    for (Mask waiting = asking; any(waiting);) {
      const Group group = next_group(waiting, keys, outlook);
      for (Runs runs = view.grid.runs_near(*outlook.other, group.low, group.high, outlook.span);
           runs.next();) {
        prodded = prodded | feels_any_of(view, rows, stirring, runs.first, runs.end);
      }
      waiting = waiting & !group.lanes;
    }
  }
  return prodded;
}

// Returns how many sleep. With nobody stirring, `stirring` is empty.
template <uint32_t D>
uint32_t settle_rows(const SleepView& view, const SizeClass& own, bool is_shaken,
                     std::span<const uint16_t> stirring, RowRange range) {
  constexpr uint32_t ready = steering_flag::drowsy | steering_flag::coasting;
  const Outlooks outlooks(view.grid, own);
  uint32_t count = 0;
  for (uint32_t first = range.first; first < range.end; first += lane_count) {
    const Rows<D> rows(first, range.end);
    const Words flags = rows.get(view.steering.flags);
    Mask sleeps = rows.live() & ((flags & ready) == ready);
    if (!any(sleeps)) {
      continue;
    }
    const Vectors<D> steering = rows.get(view.steering.vector);
    const Mask leans = (rows.get(view.crowd.blockage) > 0.0F) | !is_zero(steering);
    sleeps = sleeps & is_zero(steering - rows.get(view.steering.kept)) &
             !has(rows.get(view.crowd.flags), crowd_flag::shoving) & !(leans & all_if(is_shaken));
    if (!stirring.empty()) {
      sleeps = sleeps & !is_prodded(view, rows, sleeps, outlooks, stirring);
    }
    rows.set(view.steering.flags, flags | only(sleeps, Words(steering_flag::asleep)));

    count += count_of(sleeps);
  }
  return count;
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

static bool is_doze(const Tick& tick) {
  return tick.number % tick.period(seconds_between::rare_checks) == 0;
}

void Sleep::watch(const SleepView& view, bool may_cruise) {
  const Tick& tick = view.tick;
  const bool dozes = is_doze(tick);
  if (!dozes && !has_still_) {
    return;
  }
  std::atomic<uint32_t> still = 0;
  std::atomic<uint32_t> drowsy = 0;
  tick.workers.share(0, view.agents.count(), [&](const RowRange& range) {
    const Census census =
        BESET_KERNEL(watch_rows, tick.simd, view.agents.dimensions)(view, dozes, may_cruise, range);
    still += census.still;
    drowsy += census.drowsy;
  });
  has_still_ = still > 0;
  are_all_drowsy_ = has_still_ && drowsy == view.agents.count();
  // With fewer, to find who is prodded would cost more than their sleep saves.
  constexpr uint32_t rows_per_sleeper = 4;
  has_drowsy_ = drowsy > view.agents.count() / rows_per_sleeper;
}

void Sleep::settle(const SleepView& view, bool is_shaken) {
  sleepers_ = 0;
  if (!has_drowsy_) {
    return;
  }
  const Tick& tick = view.tick;
  const uint32_t dimensions = view.agents.dimensions;
  // This catches any cause that nothing reports, such as a change to who collides.
  is_shaken = is_shaken || is_doze(tick);
  const bool has_stirring =
      BESET_KERNEL(find_stirring, tick.simd, dimensions)(view, stirring_, {0, view.agents.count()});
  const auto stirring =
      std::span<const uint16_t>(stirring_).first(has_stirring ? stirring_.size() : 0);
  std::atomic<uint32_t> sleepers = 0;
  for (const SizeClass& size : view.grid.classes()) {
    tick.workers.share(size.first_row, size.end_row, [&](const RowRange& range) {
      sleepers +=
          BESET_KERNEL(settle_rows, tick.simd, dimensions)(view, size, is_shaken, stirring, range);
    });
  }
  sleepers_ = sleepers;
  wake_beside_runners(view);
}

// One may have been leaning on it.
void Sleep::wake_beside_runners(const SleepView& view) {
  view.targets.for_each([&](uint32_t slot) {
    const TargetState& target = view.targets.states[slot];
    if (!view.targets.list[slot].solid || target.stir == 0) {
      return;
    }
    const float stride = target.stir * view.tick.seconds;
    view.grid.for_each_near(
        target.position, target.radius * contact_reach + stride, [&](uint32_t row) {
          uint32_t& flags = view.steering.flags[row];
          const float reach = (target.radius + view.bodies.radius[row]) * contact_reach + stride;
          if ((flags & steering_flag::asleep) != 0 &&
              length_squared(view.bodies.position.get(row) - target.position) < square(reach)) {
            flags &= ~steering_flag::asleep;
            --sleepers_;
          }
        });
  });
}

}  // namespace beset::internal
#endif
