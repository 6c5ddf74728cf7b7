#include "move/drive.h"

#include "math/trig.h"

#define HWY_TARGET_INCLUDE "move/drive.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "horde/flight-inl.h"
#include "horde/rows-inl.h"
#include "simd/quads-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// The most that a body among others adds to its move each tick, in radii. How hard bodies press
// sets how far they overlap, so this makes a crowd equally calm at any speed and tick rate.
constexpr float crowded_gain = 0.014F;
// With a weaker pull than this, an enemy that watches its target shuffles without turning away.
constexpr float shuffle = 0.25F;

struct Engines {
  Lanes acceleration, turn_sine, turn_cosine, hardness, grip, rounding_rate, roll_sine, roll_cosine;
};

// Nearly always, the lanes are of one kind.
template <uint32_t D>
HWY_INLINE Engines engines_of(const Horde& horde, const Rows<D>& rows) {
  const Words kinds = only(rows.live(), shifted_down<state_bits>(rows.get(horde.columns.role)));
  if (const uint32_t first = first_lane(kinds); !any(rows.live() & !(kinds == first))) {
    const Engine& engine = horde.scratch.engines[first];
    return {engine.acceleration, engine.turn_sine,     engine.turn_cosine, engine.hardness,
            engine.grip,         engine.rounding_rate, engine.roll_sine,   engine.roll_cosine};
  }
  const Engine& all = horde.scratch.engines[0];
  const EachLane<uint32_t> places = each_lane(kinds);
  const auto [acceleration, sine, cosine, hardness] =
      gather_quads<8>(&all.acceleration, places.data());
  const Quads rest = gather_quads<8>(&all.grip, places.data());
  return {acceleration, sine, cosine, hardness, rest.first, rest.second, rest.third, rest.fourth};
}

struct Turn {
  Lanes sine, cosine;
};

// The most that it turns in this tick.
HWY_INLINE Turn turn_of(const Engines& engine, Words marks) {
  const Mask gentle = has(marks, mark::gentle) & (engine.turn_cosine > 0.0F);
  if (!any(gentle)) {
    return {engine.turn_sine, engine.turn_cosine};
  }
  const Lanes unused = to_lanes(shifted_down<mark::gentle_shift>(marks & mark::gentle)) * 0.125F;
  const Lanes sine = engine.turn_sine * (1.0F - unused);
  return {select(gentle, sine, engine.turn_sine),
          select(gentle, sqrt(1.0F - sine * sine), engine.turn_cosine)};
}

// The speed that a body wants along its nose: the part of its pull that lies that way. With room to
// spare it sweeps round instead, and with too little it slows further.
template <uint32_t D>
HWY_INLINE Lanes forward_speed(const Vectors<D>& nose, const Vectors<D>& pull, Lanes speed,
                               Lanes to_go, Mask has_room, Lanes rounding_rate) {
  constexpr float sweeping = 0.7F;
  const Lanes strength = length(pull);
  const Vectors<D> way = pull * inverse(strength);
  const Lanes share = larger(dot(nose, way), only(has_room & (to_go < infinity), Lanes(sweeping)));
  return smaller(smaller(strength, 1.0F) * share * speed,
                 rounding_speed(nose, way, to_go, rounding_rate));
}

// The change of velocity of a body that can push only along its nose.
template <uint32_t D>
HWY_INLINE Vectors<D> flown(const Vectors<D>& velocity, const Vectors<D>& nose, Lanes wanted,
                            Lanes speed, Lanes gain, Lanes grip) {
  const Lanes forward = dot(velocity, nose);
  const Lanes thrust = clamp(wanted - forward, 0.0F - gain, gain);
  const Vectors<D> next = velocity + nose * thrust - (velocity - nose * forward) * grip;
  return capped(next, larger(speed, length(velocity) - gain)) - velocity;
}

HWY_INLINE void carry_up(Horde& horde, const Rows<3>& rows, const Engines& engine,
                         const Vectors<3>& last_facing, const Vectors<3>& facing) {
  Vectors<3> up = carried(rows.get(horde.columns.up), last_facing, facing);
  if (const Mask starts = rows.live() & is_zero(last_facing); any(starts)) {
    up = select(starts, first_up(facing, horde.upright), up);
  }
  if (const Mask rolls = engine.roll_sine > 0.0F; any(rolls)) {
    const Vectors<3> upright = side_of(Vectors<3>(horde.upright), facing, up);
    up = select(rolls,
                turned_towards(up, upright, cross_product(up, facing), engine.roll_sine,
                               engine.roll_cosine),
                up);
  }
  rows.set(horde.columns.up, up);
}

// Without `MayFly`, no kind turns slowly.
template <uint32_t D, bool MayFly>
void drive_rows(Horde& horde, const Tick& tick, Stretch stretch) {
  Columns& columns = horde.columns;
  for (uint32_t first = stretch.first; first < stretch.end; first += lane_count) {
    const Rows<D> rows(first, stretch.end);
    const Engines engine = engines_of(horde, rows);
    const Vectors<D> last_facing = rows.get(columns.last_facing);
    const Lanes speed = rows.get(columns.speed);
    const Mask crowded = rows.get(columns.held_up) > 0.0F;
    const Vectors<D> velocity = rows.get(columns.velocity);
    const Words marks = rows.get(columns.marks);
    const Mask turns_slowly = engine.turn_sine > 0.0F;
    Vectors<D> pull = rows.get(horde.scratch.pull);
    if (MayFly && any(turns_slowly)) {
      // It points into its slip, as a pilot would, or with little drag it would circle for ever.
      // A dodge is measured from the nose, which would then never stop turning.
      const Mask corrects =
          turns_slowly & !crowded & !has(marks, mark::watching | mark::avoiding | mark::gentle);
      pull = select(corrects, pull - across(velocity, last_facing) * inverse(speed), pull);
    }
    const Lanes strength = length(pull);
    Vectors<D> facing = pull * inverse(strength);
    Mask turns_now = strength > least_pull;

    const Mask shuffles = (strength < shuffle) & has(marks, mark::watching);
    if (any(shuffles & rows.live())) {
      const Vectors<D> look = rows.get(horde.scratch.next_velocity);
      facing = select(shuffles, look, facing);
      turns_now = select(shuffles, !is_zero(look), turns_now);
    }
    const Lanes radius = rows.get(columns.radius);
    const Lanes gain = acceleration_at(engine.acceleration, pace_of(speed, radius)) * tick.seconds;
    const Lanes gentle = smaller(radius * (crowded_gain * tick.rate), gain);
    Vectors<D> change = pull * speed - velocity;
    Lanes allowed = select(crowded, gentle, gain);
    facing = select(turns_now, facing, last_facing);
    if (MayFly && any(turns_slowly)) {
      const Turn turn = turn_of(engine, marks);
      const Vectors<D> about = D == 3 ? rows.get(columns.up) : perpendicular(last_facing);
      facing = select(turns_slowly,
                      turned_towards(last_facing, facing, about, turn.sine, turn.cosine), facing);
      const Mask flies = turns_slowly & !shuffles;
      const Mask has_room = all_if(!tick.routed) & !crowded;
      const Lanes wanted = forward_speed(facing, pull, speed, rows.get(horde.scratch.to_go),
                                         has_room, engine.rounding_rate);
      change = select(flies, flown(velocity, facing, wanted, speed, gain, engine.grip), change);
      allowed =
          select(flies, select(crowded, radius * (crowded_gain * tick.rate), infinity), allowed);
    }
    rows.set(columns.facing, facing);
    if constexpr (D == 3) {
      carry_up(horde, rows, engine, last_facing, facing);
    }
    rows.set(horde.scratch.next_velocity, velocity + capped(change, allowed));
    if (!horde.scratch.core.empty()) {
      rows.set(horde.scratch.core, radius * engine.hardness);
    }
  }
}

template <uint32_t D>
void drive_all(Horde& horde, const Tick& tick, Stretch stretch) {
  (horde.scratch.to_go.empty() ? drive_rows<D, false> : drive_rows<D, true>)(horde, tick, stretch);
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void prepare_engines(Horde& horde, float tick_seconds) {
  for (size_t index = 0; index < horde.kinds.size(); ++index) {
    const Kind& kind = horde.kinds[index];
    const float turns = kind.turn_rate_in(horde.dimensions) * tick_seconds / 360;
    const SineCosine turn = turns < 0.5F ? sine_cosine(turns) : SineCosine{};
    const SineCosine roll = sine_cosine(std::min(kind.righting * tick_seconds / 360, 0.25F));
    horde.scratch.engines[index] = {kind.signed_acceleration(),
                                    static_cast<float>(turn.sine),
                                    static_cast<float>(turn.cosine),
                                    1 - kind.overlap,
                                    1 - 1 / (1 + kind.drag * tick_seconds),
                                    kind.rounding_rate(horde.dimensions),
                                    static_cast<float>(roll.sine),
                                    static_cast<float>(roll.cosine)};
  }
}

void drive(Horde& horde, const Tick& tick) {
  std::swap(horde.columns.facing, horde.columns.last_facing);
  tick.workers.share(0, horde.count(), [&](const Stretch& stretch) {
    BESET_KERNEL(drive_all, tick.simd, horde.dimensions)(horde, tick, stretch);
  });
}

}  // namespace beset::internal
#endif
