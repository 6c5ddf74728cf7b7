#include "motion/motors.h"

#include "common/math/trig.h"

#define HWY_TARGET_INCLUDE "motion/motors.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "motion/flight-inl.h"
#include "motion/planar-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

template <uint32_t D>
HWY_INLINE void drive(const MotorView& view, Moving<D>& me, Mask flying, bool has_flight,
                      Mask is_dormant) {
  const Rows<D>& rows = me.rows;
  if (has_flight) {
    me.steering = against_slip(me, flying);
  }
  Move<D> move = planar_move(view, me);
  if (has_flight) {
    move = flight_move(view, me, flying, move);
  }
  rows.set(view.bodies.facing,
           any(is_dormant) ? select(is_dormant, me.last_facing, move.facing) : move.facing);
  if constexpr (D == 3) {
    rows.set(view.bodies.up,
             select(is_dormant, rows.get(view.bodies.up), next_up(view.bodies, me, move.facing)));
  }
  rows.set(view.crowd.preferred_velocity, me.velocity + capped(move.change, move.most_change));
}

// The few that fly among many that do not, which wait until they fill vectors.
class Flyers {
 public:
  HWY_INLINE void add(uint32_t first, Mask lanes) {
    count_ += store_packed(lane_numbers() + first, lanes, &rows_[count_]);
  }
  [[nodiscard]] HWY_INLINE bool is_full() const { return count_ >= most; }

  HWY_NOINLINE void drive_all(const MotorView& view, const Motor* by_kind) {
    const uint32_t count = std::exchange(count_, 0);
    std::fill_n(&rows_[count], lane_count, count > 0 ? rows_[0] : 0);
    for (uint32_t first = 0; first < count; first += lane_count) {
      const Rows<2> rows(rows_.data(), first, count);
      Moving<2> me(view, by_kind, rows);
      drive(view, me, rows.live(), true, no_lanes());
    }
  }

 private:
  static constexpr uint32_t most = 64;

  std::array<uint32_t, most + 2 * lane_count> rows_;
  uint32_t count_ = 0;
};

// Without `MayFly`, every kind is planar.
template <uint32_t D, bool MayFly>
void accelerate_rows(const MotorView& view, const Motor* by_kind, RowRange range) {
  Flyers flyers;
  for (uint32_t first = range.first; first < range.end; first += lane_count) {
    const Rows<D> rows(first, range.end);
    const Words flags = rows.get(view.steering.flags);
    const Mask is_dormant =
        (flags & (steering_flag::asleep | steering_flag::facing_target)) == steering_flag::asleep;
    if (!any(rows.live() & !is_dormant)) {
      rows.set(view.bodies.facing, rows.get(view.bodies.last_facing));
      continue;
    }
    Moving<D> me(view, by_kind, rows);
    const Mask flying = rows.live() & !is_dormant & (me.motor.turn_sine > 0.0F);
    const bool has_many = MayFly && count_of(flying) > (D == 2 ? lane_count / 3 : 0);
    drive(view, me, flying, has_many, is_dormant);
    if (MayFly && D == 2 && !has_many) {
      flyers.add(first, flying);
      if (flyers.is_full()) {
        flyers.drive_all(view, by_kind);
      }
    }
  }
  if (MayFly && D == 2) {
    flyers.drive_all(view, by_kind);
  }
}

template <uint32_t D>
void accelerate_all(const MotorView& view, const Motor* by_kind, RowRange range) {
  (view.steering.distance_to_go.is_enabled() ? accelerate_rows<D, true>
                                             : accelerate_rows<D, false>)(view, by_kind, range);
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {
bool Motors::prepare(const Agents& agents, float tick_seconds) {
  if (!by_kind_.resize(agents.kinds.size())) {
    return false;
  }
  for (size_t index = 0; const Kind& kind : agents.kinds) {
    const float turns = kind.turn_rate_in(agents.dimensions) * tick_seconds / 360;
    const SineCosine turn = turns < 0.5F ? sine_cosine(turns) : SineCosine{};
    const SineCosine roll = sine_cosine(std::min(kind.righting * tick_seconds / 360, 0.25F));
    by_kind_[index++] = {kind.signed_acceleration(),
                         static_cast<float>(turn.sine),
                         static_cast<float>(turn.cosine),
                         kind.min_speed,
                         1 - 1 / (1 + kind.drag * tick_seconds),
                         kind.rounding_rate(agents.dimensions),
                         static_cast<float>(roll.sine),
                         static_cast<float>(roll.cosine)};
  }
  return true;
}

void Motors::accelerate(const MotorView& view) const {
  const auto kernel = BESET_KERNEL(accelerate_all, view.tick.simd, view.agents.dimensions);
  view.bodies.facing.swap_entries(view.bodies.last_facing);
  view.tick.workers.share(0, view.agents.count(),
                          [&](const RowRange& range) { kernel(view, by_kind_.data(), range); });
}

}  // namespace beset::internal
#endif
