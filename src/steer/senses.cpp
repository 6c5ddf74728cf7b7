#include "steer/senses.h"

#include "steer/behaviour.h"

namespace beset::internal {

bool Senses::refresh(const Horde& horde, const Targets& targets) {
  if (!wall_ranges_.resize(horde.kinds.size()) || !sums_.resize(targets.slots.used()) ||
      !leans_.resize(targets.slots.used())) {
    return false;
  }
  needs_packs_ = false;
  needs_walls_ = false;
  for (size_t index = 0; index < horde.kinds.size(); ++index) {
    const Kind& kind = horde.kinds[index];
    wall_ranges_[index] = 0;
    for (const Steer& steer : kind.steering()) {
      const Behaviour& behaviour = behaviours()[steer.behaviour];
      needs_packs_ = needs_packs_ || behaviour.needs_pack;
      if (behaviour.wall_range) {
        needs_walls_ = true;
        wall_ranges_[index] =
            std::max(wall_ranges_[index], values_of(steer, kind)[*behaviour.wall_range]);
      }
    }
  }
  return true;
}

void Senses::sum_packs(Horde& horde, Targets& targets) {
  if (!needs_packs_) {
    return;
  }
  std::fill(sums_.begin(), sums_.end(), Sum{});
  const Columns& columns = horde.columns;
  const uint32_t count = horde.count();
  for (uint32_t row = 0; row < count;) {
    const uint32_t target = columns.target[row];
    // Neighbours mostly share a target, and a run of them is summed in registers.
    Sum sum = target == no_target ? Sum{} : sums_[target];
    for (; row < count && columns.target[row] == target; ++row) {
      const Vec position = columns.position.get(row);
      horde.scratch.pack_rank[row] = sum.count;
      sum = {sum.x + position.x, sum.y + position.y, sum.z + position.z, sum.count + 1};
    }
    if (target != no_target) {
      sums_[target] = sum;
    }
  }
  targets.for_each([&](uint32_t slot) {
    const Sum& sum = sums_[slot];
    const auto mean = [&](double total) {
      return static_cast<float>(total / std::max(sum.count, 1U));
    };
    targets.quarries[slot].pack_centre = {mean(sum.x), mean(sum.y), mean(sum.z)};
    targets.quarries[slot].pack_size = static_cast<float>(sum.count);
  });
}

void Senses::sum_crowds(const Horde& horde, Targets& targets, const Tick& tick, bool routed) {
  std::fill(leans_.begin(), leans_.end(), LeanSum{});
  sum_leans(horde, targets, tick, routed, leans_);
  targets.for_each([&](uint32_t slot) { targets.quarries[slot].crowd_lean = leans_[slot].mean(); });
}

void Senses::feel_walls(Horde& horde, const Walls& walls) const {
  if (!needs_walls_) {
    return;
  }
  const Columns& columns = horde.columns;
  const uint32_t count = horde.count();
  horde.scratch.wall_normal.for_each(
      [&](Buffer<float>& axis) { std::fill_n(axis.data(), count, 0.0F); });
  std::fill_n(horde.scratch.wall_gap.data(), count, 0.0F);
  for (uint32_t row = 0; row < count && walls.has_any(); ++row) {
    const float range = wall_ranges_[columns.kind[row]];
    if (columns.clearance[row] < range) {
      const Gap gap = walls.nearest(columns.position.get(row), columns.radius[row] + range);
      horde.scratch.wall_normal.set(row, gap.normal);
      horde.scratch.wall_gap[row] = gap.distance - columns.radius[row];
    }
  }
}

}  // namespace beset::internal
