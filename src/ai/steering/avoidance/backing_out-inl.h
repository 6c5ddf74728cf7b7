// A ship that keeps dodging and gets no further is in a hollow. It flies back the way it came, then
// to one side, until the way is open, and tries again. Caught in the same place, it goes twice as
// far.
#if defined(BESET_AI_STEERING_AVOIDANCE_BACKING_OUT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_AVOIDANCE_BACKING_OUT_INL_H
#undef BESET_AI_STEERING_AVOIDANCE_BACKING_OUT_INL_H
#else
#define BESET_AI_STEERING_AVOIDANCE_BACKING_OUT_INL_H
#endif

#include "ai/steering/avoidance/cone_shape.h"
#include "ai/steering/press-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// ConeShape::length_for, in lanes.
HWY_INLINE Lanes length_of(const ConeShape& shape, Lanes speed, Lanes radius) {
  return speed * shape.length_in_seconds + radius * shape.length_in_radii + shape.fixed_length;
}

template <uint32_t D>
class Headway {
 public:
  enum Word : uint8_t {
    dodge_clock,
    stall_clock,  // since it was last further on than ever
    shortfall,    // how far it is behind that
    backing_clock,
    trust_clock,
    leg_seconds,
    sees_cause,  // what is in its way is a solid of the world's, not only an answer of the game's
    aside,
    caught_at = aside + vector_words,
    words = caught_at + vector_words
  };
  static constexpr uint32_t clocks =
      1U << dodge_clock | 1U << stall_clock | 1U << backing_clock | 1U << trust_clock;

  HWY_INLINE Headway(const Hunters<D>& me, const SteerEntry<D>& entry, const ConeShape& shape)
      : direction(normalized(me.wanted)),
        speed(smaller(length(me.wanted), 1.0F)),
        moves(entry.on & (speed > least_move)),
        backing(no_lanes()),
        pivoting(no_lanes()),
        trusts_route(no_lanes()),
        needs_route(no_lanes()) {
    const Quads kept = entry.memory.four(dodge_clock);
    since_dodge = entry.memory.time_on(bits_of(kept.first));
    const Lanes stalled = watch(me, entry, entry.memory.time_on(bits_of(kept.second)), kept.third);
    if (D == 2 && me.tick.has_routes) {
      trust_route(me, entry, stalled);
    }
    // In time for a route to take over before it would back out.
    needs_route = stalled > smaller(entry.number(cone::patience) * 0.9F, seconds_before_a_route);
    const Lanes backed = entry.memory.time_on(bits_of(kept.fourth));
    if (const Mask caught = stalled > entry.number(cone::patience);
        any(entry.on & (caught | (backed > 0.0F)))) {
      const Mask starts = caught & (backed < 0.0F) & !is_going(me, direction);
      back_out(me, entry, shape, starts & !awaits_route(me, shape, starts), backed);
    }
  }

  HWY_INLINE static void note_dodges(const SteerEntry<D>& entry, Mask dodges) {
    entry.memory.start_clock(dodge_clock, dodges);
  }

  Vectors<D> direction;  // where it would go if nothing were hit
  Lanes speed;
  Mask moves;
  Mask backing;
  Mask pivoting;  // it first turns about on the spot, since there may be no room to fly
  Mask trusts_route;
  Mask needs_route;   // past rocks that it had left to its cone
  Lanes since_dodge;  // or -1

 private:
  static constexpr float seconds_before_a_route = 3;
  static constexpr float least_headway = 0.15F;  // as a share of its speed

  HWY_INLINE static Mask is_going(const Hunters<D>& me, const Vectors<D>& along) {
    return dot(me.rows.get(me.view.bodies.velocity), along) > me.pace * least_headway;
  }

  // Returns the seconds that it has been stalled for.
  HWY_INLINE Lanes watch(const Hunters<D>& me, const SteerEntry<D>& entry, Lanes stalled,
                         Lanes behind) const {
    constexpr float longest_patience = 60;  // seconds
    const Mask in_pile = has(me.flags, steering_flag::pressing) & (me.blockage > 0.0F) &
                         (me.gap < me.target.crowd_radius() * pile_reach + me.kind.reach);
    const Mask hindered = moves & (since_dodge > 0.0F) & !in_pile &
                          !has(me.last_flags, steering_flag::backing_out) & !me.has_new_target() &
                          (since_dodge < smaller(entry.number(cone::patience), longest_patience));
    const Lanes headway =
        dot(me.rows.get(me.view.bodies.velocity), direction) - me.pace * speed * least_headway;
    const Lanes lost = behind - headway * me.tick.seconds;
    const Mask stalls = hindered & (lost > 0.0F);
    if (any(entry.on & (stalls | (stalled > 0.0F)))) {
      entry.memory.keep(shortfall, stalls | (stalled > 0.0F), only(stalls, lost));
      entry.memory.start_clock(stall_clock, stalls & (stalled < 0.0F));
      entry.memory.stop_clock(stall_clock, (stalled > 0.0F) & !stalls);
    }
    return only(stalls, stalled);
  }

  // A route is known to lead past the walls, where the cone would shy at every door.
  HWY_NOINLINE void trust_route(const Hunters<D>& me, const SteerEntry<D>& entry, Lanes stalled) {
    constexpr float seconds = 2;
    constexpr float stalled_seconds = 0.1F;
    const Mask guided = has(me.flags, steering_flag::guided);
    entry.memory.start_clock(trust_clock, guided & (stalled > stalled_seconds));
    const Lanes trusted = entry.memory.clock(trust_clock);
    trusts_route = guided & (trusted > 0.0F) & (trusted < seconds);
  }

  // In 3D, a route will lead it out of whatever stands still.
  HWY_NOINLINE Mask awaits_route(const Hunters<D>& me, const ConeShape& shape, Mask asking) const {
    if (D == 2 || !me.tick.has_routes || !me.batch.state.plan.needs_route) {
      return no_lanes();
    }
    const bool has_other_cause =
        me.view.scenery.solids.least_bulk == 0 || !me.view.cones.answers.empty();
    const EachVector<D> ends(me.position + direction * length_of(shape, me.pace, me.radius));
    EachLane<float> awaits{};
    for (const uint32_t lane : LanesIn(asking & me.hunting)) {
      awaits[lane] = has_other_cause && me.view.nav.can_fly(me.view.bodies.spot(me.rows.row(lane)),
                                                            ends[lane], 0)
                         ? 0
                         : 1;
    }
    return load(awaits.data()) > 0.0F;
  }

  // Whether its body has room along `direction` for `distance`, with some to spare.
  HWY_NOINLINE Mask is_open(const Hunters<D>& me, Mask asking, Lanes distance) const {
    constexpr float room_in_radii = 3;
    const EachVector<D> directions(direction);
    const EachLane<float> lengths =
        each_lane(smaller(distance, larger(me.distance_to_go() - me.touch, 0.0F)));
    EachLane<float> open{};
    for (const uint32_t lane : LanesIn(asking)) {
      const uint32_t row = me.rows.row(lane);
      const Ball roomy{me.view.bodies.position.get(row),
                       room_in_radii * me.view.bodies.radius[row]};
      // A route leads past the walls, so they do not count.
      open[lane] = me.view.nav.run_past_solids(roomy, directions[lane], lengths[lane],
                                               me.tick.simd) == lengths[lane]
                       ? 1
                       : 0;
    }
    return load(open.data()) > 0.0F;
  }

  HWY_NOINLINE void back_out(const Hunters<D>& me, const SteerEntry<D>& entry,
                             const ConeShape& shape, Mask starts, Lanes backed) {
    constexpr float first_leg_in_cones = 1.2F;
    constexpr float most_doubled = 8;
    // When it can tell that the way has opened, it can afford to fly aside for longer.
    constexpr float watchful_legs_aside = 6;
    constexpr float look_ahead_in_cones = 3;
    // Caught again within this many legs, it is in the same hollow.
    constexpr float same_hollow_in_legs = 4;
    constexpr float rounding_slack = 0.9F;
    constexpr float drift_aside = 0.2F;  // while it flies back
    const Lanes cone = length_of(shape, me.pace, me.radius);
    if (any(starts)) {
      entry.memory.keep(sees_cause, starts,
                        only(!is_open(me, starts, cone * look_ahead_in_cones), Lanes(1)));
      const Lanes first = smaller(cone * first_leg_in_cones / me.pace, limits::seconds);
      const Lanes last = entry.memory.number(leg_seconds);
      const Mask again = length(me.position - entry.memory.template vector<D>(caught_at)) <
                         last * me.pace * same_hollow_in_legs;
      entry.memory.keep(
          leg_seconds, starts,
          select(again & (last < first * (most_doubled * rounding_slack)), last * 2.0F, first));
      entry.memory.keep(caught_at, starts, me.position);
      entry.memory.keep(
          aside, starts,
          side_of(me.rows.get(me.view.bodies.facing), direction, perpendicular(direction)));
      entry.memory.start_clock(backing_clock, starts);
    }
    const Lanes leg = entry.memory.number(leg_seconds);
    const float about_turn = 180 / me.kind.turn_rate_in(D);
    const Lanes flown = backed - about_turn;
    const Vectors<D> side = entry.memory.template vector<D>(aside);
    const Mask watches = entry.memory.number(sees_cause) > 0.0F;
    const Mask going_on =
        moves & (backed > 0.0F) & !(all_if(D == 3) & me.hunting & !me.in_sight) &
        (flown < leg * select(watches & is_going(me, side), Lanes(1 + watchful_legs_aside), 2.0F));
    const Lanes past_the_place =
        dot(entry.memory.template vector<D>(caught_at) - me.position, direction) +
        cone * look_ahead_in_cones;
    backing =
        starts | (going_on & !is_open(me, going_on & watches & me.every(seconds_between::checks),
                                      larger(past_the_place, cone)));
    pivoting = backing & (flown < 0.0F);
    entry.memory.stop_clock(backing_clock, (backed > 0.0F) & !backing);

    direction = select(
        backing, select(flown < leg, normalized(side * drift_aside - direction), side), direction);
    trusts_route = trusts_route & !backing;
  }
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
