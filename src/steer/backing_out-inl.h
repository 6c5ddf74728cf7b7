// A ship that keeps dodging and gets no further is in a hollow. It flies back the way it came, then
// to one side, until the way is open, and tries again. Caught in the same place, it goes twice as
// far.
#if defined(BESET_STEER_BACKING_OUT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_STEER_BACKING_OUT_INL_H
#undef BESET_STEER_BACKING_OUT_INL_H
#else
#define BESET_STEER_BACKING_OUT_INL_H
#endif

#include "steer/press-inl.h"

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

  HWY_INLINE Headway(const Hunters<D>& me, const Part<D>& part, const ConeShape& shape)
      : way(direction(me.wanted)),
        speed(smaller(length(me.wanted), 1.0F)),
        moves(part.on & (speed > 0.05F)),
        backing(no_lanes()),
        pivoting(no_lanes()),
        trusts_route(no_lanes()) {
    const Quads kept = part.memory.four(dodge_clock);
    since_dodge = part.memory.time_on(bits_of(kept.first));
    const Lanes stalled = watch(me, part, part.memory.time_on(bits_of(kept.second)), kept.third);
    if (me.tick.routed) {
      trust_route(me, part, stalled);
    }
    const Lanes backed = part.memory.time_on(bits_of(kept.fourth));
    if (const Mask caught = stalled > part.number(cone::patience);
        any(part.on & (caught | (backed > 0.0F)))) {
      back_out(me, part, shape, caught & (backed < 0.0F) & !is_going(me, way), backed);
    }
  }

  HWY_INLINE static void note_dodges(const Part<D>& part, Mask dodges) {
    part.memory.start_clock(dodge_clock, dodges);
  }

  Vectors<D> way;  // where it would go if nothing were hit
  Lanes speed;
  Mask moves;
  Mask backing;
  Mask pivoting;  // it first turns about on the spot, since there may be no room to fly
  Mask trusts_route;
  Lanes since_dodge;  // or -1

 private:
  static constexpr float least_headway = 0.15F;  // as a share of its speed

  HWY_INLINE static Mask is_going(const Hunters<D>& me, const Vectors<D>& along) {
    return dot(me.rows.get(me.columns.velocity), along) > me.pace * least_headway;
  }

  // Returns the seconds that it has been stalled for.
  HWY_INLINE Lanes watch(const Hunters<D>& me, const Part<D>& part, Lanes stalled,
                         Lanes behind) const {
    const Mask in_pile = has(me.doing, mark::pressing) & (me.held_up > 0.0F) &
                         (me.gap < me.target.crowd_radius() * 2.2F + me.kind.reach);
    const Mask hindered = moves & (since_dodge > 0.0F) & !in_pile &
                          !has(me.marks, mark::backing_out | mark::new_target) &
                          (since_dodge < smaller(part.number(cone::patience), 60.0F));
    const Lanes headway =
        dot(me.rows.get(me.columns.velocity), way) - me.pace * speed * least_headway;
    const Lanes lost = behind - headway * me.tick.seconds;
    const Mask stalls = hindered & (lost > 0.0F);
    if (any(part.on & (stalls | (stalled > 0.0F)))) {
      part.memory.keep(shortfall, stalls | (stalled > 0.0F), only(stalls, lost));
      part.memory.start_clock(stall_clock, stalls & (stalled < 0.0F));
      part.memory.stop_clock(stall_clock, (stalled > 0.0F) & !stalls);
    }
    return only(stalls, stalled);
  }

  // A route is known to lead past the walls, where the cone would shy at every door.
  HWY_NOINLINE void trust_route(const Hunters<D>& me, const Part<D>& part, Lanes stalled) {
    constexpr float seconds = 2;
    const Mask guided = has(me.doing, mark::guided);
    part.memory.start_clock(trust_clock, guided & (stalled > 0.1F));
    const Lanes trusted = part.memory.clock(trust_clock);
    trusts_route = guided & (trusted > 0.0F) & (trusted < seconds);
  }

  // Whether its body has room along `way` for `distance`, with some to spare.
  HWY_NOINLINE Mask is_open(const Hunters<D>& me, Mask asking, Lanes distance) const {
    const EachVector<D> ways(way);
    const EachLane<float> lengths =
        each_lane(smaller(distance, larger(me.distance_to_go() - me.touch, 0.0F)));
    EachLane<float> open{};
    for (const uint32_t lane : LanesIn(asking)) {
      const uint32_t row = me.rows.row(lane);
      const Ray ray{me.columns.position.get(row), ways[lane], lengths[lane],
                    3 * me.columns.radius[row]};
      // A route leads past the walls, so they do not count.
      open[lane] =
          cast_at_solids(me.stage.walls.solids, ray, me.tick.simd).distance == ray.length ? 1 : 0;
    }
    return load(open.data()) > 0.0F;
  }

  HWY_NOINLINE void back_out(const Hunters<D>& me, const Part<D>& part, const ConeShape& shape,
                             Mask starts, Lanes backed) {
    constexpr float first_leg_in_cones = 1.2F;
    constexpr float most_doubled = 8;
    // When it can tell that the way has opened, it can afford to fly aside for longer.
    constexpr float watchful_legs_aside = 6;
    const Lanes cone = length_of(shape, me.pace, me.radius);
    if (any(starts)) {
      part.memory.keep(sees_cause, starts, only(!is_open(me, starts, cone * 3.0F), Lanes(1)));
      const Lanes first = smaller(cone * first_leg_in_cones / me.pace, limits::seconds);
      const Lanes last = part.memory.number(leg_seconds);
      const Mask again =
          length(me.position - part.memory.template vector<D>(caught_at)) < last * me.pace * 4.0F;
      part.memory.keep(leg_seconds, starts,
                       select(again & (last < first * (most_doubled * 0.9F)), last * 2.0F, first));
      part.memory.keep(caught_at, starts, me.position);
      part.memory.keep(aside, starts,
                       side_of(me.rows.get(me.columns.facing), way, perpendicular(way)));
      part.memory.start_clock(backing_clock, starts);
    }
    const Lanes leg = part.memory.number(leg_seconds);
    const float about_turn = 180 / me.kind.turn_rate_in(D);
    const Lanes flown = backed - about_turn;
    const Vectors<D> side = part.memory.template vector<D>(aside);
    const Mask watches = part.memory.number(sees_cause) > 0.0F;
    const Mask going_on =
        moves & (backed > 0.0F) &
        (flown < leg * select(watches & is_going(me, side), Lanes(1 + watchful_legs_aside), 2.0F));
    const Lanes past_the_place =
        dot(part.memory.template vector<D>(caught_at) - me.position, way) + cone * 3.0F;
    backing = starts | (going_on & !is_open(me, going_on & watches & me.every(0.14F),
                                            larger(past_the_place, cone)));
    pivoting = backing & (flown < 0.0F);
    part.memory.stop_clock(backing_clock, (backed > 0.0F) & !backing);

    way = select(backing, select(flown < leg, direction(side * 0.2F - way), side), way);
    trusts_route = trusts_route & !backing;
  }
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
