#include "move/drive.h"

#include "horde/batches.h"
#include "math/trig.h"

#define HWY_TARGET_INCLUDE "move/drive.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "horde/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// The most that a body among others adds to its move each tick, in radii. How hard bodies press
// sets how far they overlap, so this makes a crowd equally calm at any speed and tick rate.
constexpr float crowded_gain = 0.014F;

template <uint32_t D>
HWY_INLINE Vectors<D> turned_towards(const Vectors<D>& facing, const Vectors<D>& wanted, float sine,
                                     float cosine) {
  const Vectors<D> sideways = across(wanted, facing);
  const Lanes off = length(sideways);
  // By the chord, which unlike the cosine stays precise for the smallest turns.
  const Vectors<D> chord = wanted - facing;
  const Mask out_of_reach = dot(chord, chord) > square(sine) + square(1 - cosine);
  const Vectors<D> side = select(off > 1e-6F, sideways * inverse(off), perpendicular(facing));
  return select(out_of_reach & (dot(facing, facing) > 0.0F),
                direction(facing * cosine + side * sine), wanted);
}

template <uint32_t D>
void drive_batch(Horde& horde, const Tick& tick, const Batch& batch) {
  Columns& columns = horde.columns;
  const Kind& kind = batch.kind;
  const float turns = kind.turn_rate * tick.seconds / 360;
  const bool turns_slowly = turns < 0.5F;
  const SineCosine turn = turns_slowly ? sine_cosine(turns) : SineCosine{};
  const float gain = kind.speed_gain_per_second() * tick.seconds;

  for (uint32_t first = batch.first; first < batch.end; first += lane_count) {
    const Rows<D> rows(batch.list, first, batch.end);
    const Vectors<D> last_facing = rows.get(columns.last_facing);
    Vectors<D> pull = rows.get(horde.scratch.pull);
    const Lanes strength = length(pull);
    Vectors<D> facing = pull * inverse(strength);
    if (turns_slowly) {
      facing = turned_towards(last_facing, facing, static_cast<float>(turn.sine),
                              static_cast<float>(turn.cosine));
      // It runs the way it faces, and slows for a tight turn instead of orbiting its goal.
      pull = facing * larger(dot(facing, pull), 0.0F);
    }
    rows.set(columns.facing, select(strength > least_pull, facing, last_facing));
    const Lanes gentle = smaller(rows.get(columns.radius) * (crowded_gain * tick.rate), gain);
    const Lanes allowed = select(rows.get(columns.held_up) > 0.0F, gentle, gain);
    const Vectors<D> velocity = rows.get(columns.velocity);
    rows.set(horde.scratch.next_velocity, velocity + capped(pull * kind.speed - velocity, allowed));
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void drive(Horde& horde, const Tick& tick) {
  std::swap(horde.columns.facing, horde.columns.last_facing);
  const auto kernel = BESET_KERNEL(drive_batch, tick.simd, horde.dimensions);
  for_each_batch(horde, [&](const Batch& batch) { kernel(horde, tick, batch); });
}

}  // namespace beset::internal
#endif
