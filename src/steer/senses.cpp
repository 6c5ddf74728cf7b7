#include "steer/senses.h"

namespace beset::internal {
namespace {

// A pile that a wall cuts into reaches about this much further.
constexpr float room_among_walls = 1.25F;

// The lean of a crowd that fills the open ground within `reach`. Beside a wall or in a corner that
// is not zero, and a crowd that leans just so has nowhere better to go.
Vec lean_of_open_ground(const Walls& walls, Vec centre, float reach) {
  constexpr std::array marks{-0.83F, -0.5F, -0.17F, 0.17F, 0.5F, 0.83F};
  const std::optional<Box>& bounds = walls.bounds();
  const bool flat = walls.dimensions == 2;
  if (std::min(walls.nearest(centre, reach).distance,
               walls.solids.nearest(centre, reach, false).distance) >= reach) {
    return {};
  }
  Vec total;
  float open = 0;
  for (size_t index = 0; index < (flat ? 36U : 216U); ++index) {
    const Vec offset{marks[index % 6], marks[index / 6 % 6], flat ? 0 : marks[index / 36]};
    const Vec point = centre + offset * reach;
    if (length_squared(offset) <= 1 && (!bounds || bounds->contains(point)) &&
        (!flat || walls.is_clear(centre, point, 0)) && !walls.solids.holds(point)) {
      total = total - direction_or(offset, {});
      ++open;
    }
  }
  return total * (1 / std::max(open, 1.0F));
}

}  // namespace

Vec Senses::centre_of(const Horde& horde) {
  Sum sum;
  for (uint32_t row = 0; row < horde.count(); ++row) {
    sum.add(horde.columns.position.get(row),
            (horde.status_of(row) & status::out_of_formation) == 0 ? 1 : 0);
  }
  return sum.mean();
}

void Senses::sum_packs(Horde& horde, Targets& targets) {
  std::fill(sums_.begin(), sums_.end(), Sum{});
  const Columns& columns = horde.columns;
  const uint32_t count = horde.count();
  for (uint32_t row = 0; row < count;) {
    const uint32_t target = columns.target[row];
    // Neighbours mostly share a target, and a run of them is summed in registers.
    Sum sum = target == no_target ? Sum{} : sums_[target];
    for (; row < count && columns.target[row] == target; ++row) {
      horde.scratch.pack_rank[row] = sum.count;
      sum.add(columns.position.get(row), (columns.marks[row] & mark::pursuing) / mark::pursuing);
    }
    if (target != no_target) {
      sums_[target] = sum;
    }
  }
  targets.for_each([&](uint32_t slot) {
    const Sum& sum = sums_[slot];
    targets.quarries[slot].pack_centre = sum.mean();
    targets.quarries[slot].pack_size = static_cast<float>(sum.count);
  });
}

void Senses::sum_crowds(const Horde& horde, Targets& targets, const Walls& walls,
                        const Tick& tick) {
  std::fill(leans_.begin(), leans_.end(), LeanSum{});
  sum_leans(horde, targets, tick, leans_);
  targets.for_each([&](uint32_t slot) {
    const LeanSum& sum = leans_[slot];
    Quarry& quarry = targets.quarries[slot];
    quarry.crowd_lean = sum.mean();
    quarry.crowd_opposed =
        static_cast<float>(sum.opposed) / static_cast<float>(std::max<int64_t>(sum.count, 1));
    quarry.crowd_radius = sum.pile_radius(horde.kinds.empty() ? 0 : horde.kinds[0].radius);
    if ((tick.walled || !walls.solids.empty()) && sum.count > 0) {
      const float reach = room_among_walls * quarry.crowd_radius;
      quarry.crowd_lean = quarry.crowd_lean - lean_of_open_ground(walls, quarry.position, reach);
    }
  });
}

}  // namespace beset::internal
