#include "move/reins.h"

#include "horde/batches.h"

namespace beset::internal {

namespace {

// A goal is new when it has moved this many radii, and this share of its distance.
constexpr float goal_slack_in_radii = 2;
constexpr float goal_slack_share = 0.2F;
// With no place to make for, its goal is where it would be after this long.
constexpr float goal_seconds = 1;

void settle_goal(Horde& horde, uint32_t row, const Targets& targets) {
  Columns& columns = horde.columns;
  Reins& reins = horde.reins[columns.slot[row]];
  const Vec position = columns.position.get(row);
  const bool is_hunting =
      columns.target[row] != no_target &&
      (columns.marks[row] & (mark::pursuing | mark::pressing | mark::placing)) != 0;
  const Quarry* quarry = is_hunting ? &targets.quarries[columns.target[row]] : nullptr;
  if (!reins.has_goal) {
    reins.goal = quarry != nullptr
                     ? quarry->position
                     : position + horde.scratch.pull.get(row) * (columns.speed[row] * goal_seconds);
  }
  const float height = quarry != nullptr ? quarry->height : horde.height_of(row);
  const bool changes_floor =
      std::abs(std::exchange(reins.goal_height, height) - height) >= horde.floor_gap;
  const float slack = std::max(goal_slack_in_radii * columns.radius[row],
                               goal_slack_share * length(reins.goal - position));
  if (!reins.flagged || changes_floor || length(reins.goal - *reins.flagged) > slack) {
    reins.flagged = reins.goal;
    reins.correction = {};
    columns.status[row] |= status::new_goal;
  }
}

}  // namespace

void take_directions(Horde& horde, const Targets& targets) {
  Columns& columns = horde.columns;
  for_each_with(horde, status::driven, [&](uint32_t row) {
    Reins& reins = horde.reins[columns.slot[row]];
    uint32_t& bits = columns.status[row];
    reins.has_goal = false;
    bits &= ~status::led_round;
    if (columns.target[row] == no_target) {
      return;
    }
    const Quarry& quarry = targets.quarries[columns.target[row]];
    const bool is_told = (bits & status::sight_given) != 0;
    if (!horde.is_on_floor(row, quarry.height) ||
        (is_told ? (bits & status::sight_denied) != 0 : reins.route != Vec{})) {
      bits |= status::led_round;
      columns.marks[row] |= mark::way_blocked;
      columns.detour.set(
          row, direction_or(reins.route,
                            direction_or(quarry.position - columns.position.get(row), {1, 0})));
    } else if (is_told) {
      columns.marks[row] &= ~mark::way_blocked;
      columns.detour.set(row, {});
    }
  });
}

void give_free_rein(Horde& horde) {
  constexpr float least_gain = 0.3F;
  Columns& columns = horde.columns;
  for_each_with(horde, status::driven, [&](uint32_t row) {
    Vec pull = horde.scratch.pull.get(row);
    // Whatever its tactic, a hunter must gain on the engine's route.
    if ((columns.status[row] & status::led_round) != 0 &&
        (columns.marks[row] & mark::pursuing) != 0 &&
        dot(pull, columns.detour.get(row)) < least_gain * length(pull)) {
      pull = columns.detour.get(row) * length(pull);
    }
    horde.scratch.next_velocity.set(row, capped(pull, 1) * columns.speed[row]);
  });
}

void hold_in_place(Horde& horde, const Targets& targets, const Tick& tick) {
  Columns& columns = horde.columns;
  for_each_with(horde, status::driven, [&](uint32_t row) {
    const uint32_t slot = columns.slot[row];
    horde.reins[slot].wanted =
        columns.velocity.get(row) +
        horde.conditions[slot].knock * horde.kind_of(row).knock_kept(tick.seconds);
    // Contacts left the old values in the spare columns.
    columns.position.set(row, columns.last_position.get(row));
    columns.velocity.set(row, horde.scratch.next_velocity.get(row));
    settle_goal(horde, row, targets);
  });
}

}  // namespace beset::internal
