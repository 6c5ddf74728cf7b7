#include "steer/effects.h"

#include "horde/batches.h"
#include "steer/probes.h"

namespace beset::internal {

namespace {

void show(Horde& horde, uint32_t row, uint32_t bit, uint32_t ticks) {
  uint32_t& bits = horde.columns.status[row];
  bits = ticks > 0 ? bits | bit : bits & ~bit;
}

uint32_t extended(uint32_t ticks, uint32_t added) { return added > 0 ? std::max(ticks, added) : 0; }

uint32_t count_down(uint32_t& ticks) {
  ticks -= ticks > 0 && ticks != for_ever ? 1 : 0;
  return ticks;
}

Vec way_to_run(const Horde& horde, uint32_t row, const Targets& targets, const Walls& walls) {
  constexpr float sight_in_radii = 8;
  const Columns& columns = horde.columns;
  std::optional<Vec> threat = horde.conditions[columns.slot[row]].threat;
  if (!threat && columns.target[row] != no_target) {
    threat = targets.quarries[columns.target[row]].position;
  }
  if (!threat) {
    return {};
  }
  const Vec position = columns.position.get(row);
  const float radius = columns.radius[row];
  const Vec away = direction_or(position - *threat, {1, 0});
  if (horde.dimensions == 3 || !walls.has_any() ||
      columns.clearance[row] > sight_in_radii * radius) {
    return away;
  }
  return best_escape(walls.flying_over(horde.kind_of(row).flies_over), position, radius, *threat,
                     sight_in_radii * radius)
      .value_or(away);
}

// What it was doing is forgotten, so that the others close the gap.
void take_over(Horde& horde, uint32_t row, Vec pull) {
  horde.scratch.pull.set(row, pull);
  horde.columns.marks[row] &= ~((mark::from_behaviours & ~mark::passing) | mark::getting_past);
  if (!horde.scratch.to_go.empty()) {
    horde.scratch.to_go[row] = infinity;
  }
  if (!horde.reins.empty()) {
    horde.reins[horde.columns.slot[row]].has_goal = false;
  }
}

}  // namespace

void slow(Horde& horde, uint32_t row, Slow added) {
  auto& slows = horde.conditions[horde.columns.slot[row]].slows;
  const auto outdoes = [](Slow a, Slow b) { return a.factor <= b.factor && a.ticks >= b.ticks; };
  for (Slow& old : slows) {
    old = added.ticks == 0 || outdoes(added, old) ? Slow{} : old;
  }
  if (added.ticks > 0 &&
      std::ranges::none_of(slows, [&](Slow old) { return outdoes(old, added); })) {
    *std::ranges::min_element(slows, {}, &Slow::ticks) = added;
  }
  show(horde, row, status::slowed, added.ticks);
}

void stun(Horde& horde, uint32_t row, uint32_t ticks) {
  Condition& condition = horde.conditions[horde.columns.slot[row]];
  condition.stun_ticks = extended(condition.stun_ticks, ticks);
  show(horde, row, status::stunned, ticks);
}

void frighten(Horde& horde, uint32_t row, std::optional<Vec> threat, uint32_t ticks) {
  Condition& condition = horde.conditions[horde.columns.slot[row]];
  condition.fear_ticks = extended(condition.fear_ticks, ticks);
  condition.threat = threat;
  show(horde, row, status::frightened, ticks);
}

void apply_effects(Horde& horde, const Targets& targets, const Walls& walls) {
  Columns& columns = horde.columns;
  VectorColumn& pull = horde.scratch.pull;
  for_each_with(horde, status::slowed | status::out_of_formation, [&](uint32_t row) {
    Condition& condition = horde.conditions[columns.slot[row]];
    if (condition.stun_ticks > 0) {
      take_over(horde, row, {});
    } else if (condition.fear_ticks > 0) {
      const bool is_dodging = (columns.marks[row] & (mark::avoiding | mark::backing_out)) != 0;
      take_over(horde, row, is_dodging ? pull.get(row) : way_to_run(horde, row, targets, walls));
    } else if ((columns.status[row] & status::attacking) != 0) {
      // It pushes past those that wait, and keeps to the target whose tokens it has.
      const uint32_t shoves = (columns.marks[row] & mark::pressing) != 0 ? mark::outreached : 0;
      columns.marks[row] = (columns.marks[row] & ~mark::belonging) | mark::attached | shoves;
    }
    float factor = 1;
    uint32_t longest = 0;
    for (Slow& any : condition.slows) {
      factor = std::min(factor, any.ticks > 0 ? any.factor : 1);
      longest = std::max(longest, count_down(any.ticks));
    }
    pull.set(row, pull.get(row) * factor);
    show(horde, row, status::slowed, longest);
    show(horde, row, status::stunned, count_down(condition.stun_ticks));
    show(horde, row, status::frightened, count_down(condition.fear_ticks));
  });
}

}  // namespace beset::internal
