#include "move/drive.h"

#include "math/trig.h"

#define HWY_TARGET_INCLUDE "move/drive.cpp"
#include "simd/each_target.h"
// Once an instruction set:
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

template <uint32_t D>
HWY_INLINE Vectors<D> turned_towards(const Vectors<D>& facing, const Vectors<D>& wanted, Lanes sine,
                                     Lanes cosine) {
  const Vectors<D> sideways = across(wanted, facing);
  const Lanes off = length(sideways);
  // By the chord, which unlike the cosine stays precise for the smallest turns.
  const Vectors<D> chord = wanted - facing;
  const Mask out_of_reach = dot(chord, chord) > sine * sine + (1.0F - cosine) * (1.0F - cosine);
  const Vectors<D> side = select(off > 1e-6F, sideways * inverse(off), perpendicular(facing));
  return select(out_of_reach & (dot(facing, facing) > 0.0F),
                direction(facing * cosine + side * sine), wanted);
}

// Nearly always, the lanes are of one kind.
template <uint32_t D>
HWY_INLINE Quads engines_of(const Horde& horde, const Rows<D>& rows) {
  const Words kinds = only(rows.live(), shifted_down<state_bits>(rows.get(horde.columns.role)));
  if (const uint32_t first = first_lane(kinds); !any(rows.live() & !(kinds == first))) {
    const Engine& engine = horde.scratch.engines[first];
    return {engine.acceleration, engine.turn_sine, engine.turn_cosine, engine.hardness};
  }
  return gather_quads(&horde.scratch.engines.data()->acceleration, each_lane(kinds).data());
}

template <uint32_t D>
void drive_all(Horde& horde, const Tick& tick) {
  Columns& columns = horde.columns;
  const uint32_t count = horde.count();
  for (uint32_t first = 0; first < count; first += lane_count) {
    const Rows<D> rows(first, count);
    const auto [acceleration, sine, cosine, hardness] = engines_of(horde, rows);
    const Vectors<D> last_facing = rows.get(columns.last_facing);
    Vectors<D> pull = rows.get(horde.scratch.pull);
    const Lanes strength = length(pull);
    Vectors<D> facing = pull * inverse(strength);
    Mask turns_now = strength > least_pull;
    const Mask shuffles = (strength < shuffle) & has(rows.get(columns.marks), mark::watching);
    if (any(shuffles & rows.live())) {
      const Vectors<D> look = rows.get(horde.scratch.next_velocity);
      facing = select(shuffles, look, facing);
      turns_now = select(shuffles, !is_zero(look), turns_now);
    }
    if (const Mask turns_slowly = sine > 0.0F; any(turns_slowly)) {
      facing = select(turns_slowly, turned_towards(last_facing, facing, sine, cosine), facing);
      // It runs the way it faces, and slows for a tight turn instead of orbiting its goal.
      pull = select(turns_slowly & !shuffles, facing * larger(dot(facing, pull), 0.0F), pull);
    }
    rows.set(columns.facing, select(turns_now, facing, last_facing));
    const Lanes radius = rows.get(columns.radius);
    const Lanes speed = rows.get(columns.speed);
    const Lanes gain = acceleration_at(acceleration, pace_of(speed, radius)) * tick.seconds;
    const Lanes gentle = smaller(radius * (crowded_gain * tick.rate), gain);
    const Lanes allowed = select(rows.get(columns.held_up) > 0.0F, gentle, gain);
    const Vectors<D> velocity = rows.get(columns.velocity);
    rows.set(horde.scratch.next_velocity, velocity + capped(pull * speed - velocity, allowed));
    if (!horde.scratch.core.empty()) {
      rows.set(horde.scratch.core, radius * hardness);
    }
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void prepare_engines(Horde& horde, float tick_seconds) {
  for (size_t index = 0; index < horde.kinds.size(); ++index) {
    const Kind& kind = horde.kinds[index];
    const float turns = kind.turn_rate * tick_seconds / 360;
    const SineCosine turn = turns < 0.5F ? sine_cosine(turns) : SineCosine{};
    horde.scratch.engines[index] = {kind.signed_acceleration(), static_cast<float>(turn.sine),
                                    static_cast<float>(turn.cosine), 1 - kind.overlap};
  }
}

void drive(Horde& horde, const Tick& tick) {
  std::swap(horde.columns.facing, horde.columns.last_facing);
  BESET_KERNEL(drive_all, tick.simd, horde.dimensions)(horde, tick);
}

}  // namespace beset::internal
#endif
