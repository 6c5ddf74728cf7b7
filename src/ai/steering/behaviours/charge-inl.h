// charge: lock a direction, and run along it until something stops it.
//
// Motion holds the line and knocks others off it: see motion/charges.h.
#include "ai/steering/press-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::charge {

enum : uint8_t { lead = 1, distance, rest };
inline constexpr std::array parameters{
    weight,
    Parameter{"lead", 0, 0, 1, "0 aims at the target, and 1 at where it will be"},
    Parameter{"distance", infinity, 0, infinity, "it stops after running this far"},
    time_parameter("rest", 1, "seconds from stopping to charging again"),
};
enum Word : uint8_t { run, stopped_clock, direction_word, words = direction_word + vector_words };
inline constexpr Behaviour table{
    .name = "charge",
    .meaning = "Locks its direction, and runs through all that is lighter.",
    .parameters = parameters,
    .priority = Priority::escape,
    .words = words,
    .clocks = 1U << stopped_clock,
    .needs = need::route | need::charge,
    .is_restless = true};

inline constexpr float needs_clear_line = -1;  // in `run`

template <uint32_t D>
HWY_INLINE Vectors<D> aim(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Vectors<D> ahead =
      me.target.velocity() * (entry.number(lead) * smaller(me.distance / me.pace, limits::seconds));
  return normalized(me.straight * me.distance + capped(ahead, me.distance));
}

// The first charge goes even at a wall, since that is how a player baits it. But it needs room to
// get going, or it would batter one wall for ever.
template <uint32_t D>
HWY_NOINLINE Mask has_run_up(const Hunters<D>& me, Mask asking) {
  constexpr float run_up_in_radii = 2;
  const EachVector<D> ways(me.straight);
  EachLane<float> has_room{};
  for (const uint32_t lane : LanesIn(asking)) {
    const NavView nav = me.nav(lane);
    const auto [from, radius] = Ball(nav.spot());
    has_room[lane] =
        nav.can_reach(from, from + ways[lane] * (run_up_in_radii * radius), radius) ? 1 : 0;
  }
  return load(has_room.data()) > 0.0F;
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  constexpr float there_in_radii = 0.1F;
  const Memory& memory = entry.memory;
  Vectors<D> direction = memory.vector<D>(direction_word);
  const Lanes rested = memory.clock(stopped_clock);
  const Mask has_target =
      me.hunting & (has(me.rows.get(me.view.choice.flags), target_flag::has_chosen) |
                    all_if(!me.batch.state.plan.waits_for_hunts));
  const Mask is_ready = has_target & (is_zero(direction) | (rested >= entry.number(rest)));
  Mask starts = is_ready & me.in_sight;
  if (const Mask is_baited = is_ready & !starts & is_zero(direction) & (memory.number(run) == 0.0F);
      D == 2 && any(is_baited)) {
    starts = starts | has_run_up(me, is_baited);
  }
  if (any(starts)) {
    direction = select(starts, aim(me, entry), direction);
    memory.keep(direction_word, starts, direction);
    memory.stop_clock(stopped_clock, starts);
  }
  const Lanes gone = only(
      !starts, memory.number(run) + length(me.rows.get(me.view.bodies.velocity)) * me.tick.seconds);
  const Lanes left = smaller(entry.number(distance) - gone, limits::coordinate);
  const Mask was_running = (starts | (rested < 0.0F)) & !is_zero(direction);
  const Mask stops =
      was_running & !starts &
      (has(me.last_flags, steering_flag::stopped) | (left < me.radius * there_in_radii));
  const Mask runs = was_running & !stops;
  memory.keep(run, runs, gone);
  memory.start_clock(stopped_clock, stops);
  const Lanes speed = smaller(me.stoppable_speed(larger(left, 0.0F)) / me.pace, 1.0F);
  const Steering<D> charging{
      only(runs, direction * speed),
      select(runs, Words(steering_flag::charging | steering_flag::keeps_target),
             only(!is_zero(direction), Words(steering_flag::arrived)))};
  const Mask goes_round = is_ready & !starts;
  if (!any(goes_round)) {
    return charging;
  }
  memory.keep(run, goes_round, needs_clear_line);
  return select(goes_round, press(me, me.direction, 0.0F), charging);
}

}  // namespace beset::internal::HWY_NAMESPACE::charge
HWY_AFTER_NAMESPACE();
