#include "move/solid_targets.h"

#include "math/random.h"
#include "move/contacts.h"

namespace beset::internal {
namespace {

void push_out(Columns& columns, uint32_t row, const Quarry& quarry, bool is_hunted,
              const Tick& tick) {
  const Vec position = columns.position.get(row);
  const float touch = columns.radius[row] + quarry.radius;
  Vec away = position - quarry.position;
  if (length_squared(away) >= square(touch)) {
    return;
  }
  // An enemy dead ahead of a running target would be carried along for ever, one on its very
  // centre has no way out, and one that runs square into a target that it does not hunt would stay
  // there. A lean of its own, the same every tick, settles all three.
  const Vec lean = Random(tick.seed, columns.slot[row], 0, Purpose::leave_target)
                       .direction(columns.position.dimensions);
  const float target_speed = length(quarry.velocity);
  const float depth = touch - length(away);
  away = direction_or(
      away + lean * (is_hunted ? std::min(target_speed * tick.seconds, depth) : depth), lean);

  const Vec velocity =
      capped(columns.velocity.get(row) + away * (depth * tick.rate),
             fastest_shove * pace_of(columns.speed[row], columns.radius[row]) + target_speed);
  columns.velocity.set(row, velocity);
  columns.position.set(row, columns.last_position.get(row) + velocity * tick.seconds);
}

}  // namespace

void push_out_of_targets(Horde& horde, const NeighbourGrid& grid, const Targets& targets,
                         const Tick& tick) {
  const float longest_move = fastest_shove * horde.fastest_pace * tick.seconds;
  targets.for_each([&](uint32_t slot) {
    const Quarry& quarry = targets.quarries[slot];
    if (targets.list[slot].solid) {
      grid.for_each_near(quarry.position, quarry.radius + longest_move, [&](uint32_t row) {
        if (horde.is_on_floor(row, quarry.height)) {
          push_out(horde.columns, row, quarry, horde.columns.target[row] == slot, tick);
        }
      });
    }
  });
}

}  // namespace beset::internal
