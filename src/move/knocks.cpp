#include "move/knocks.h"

#include "horde/batches.h"
#include "move/contacts.h"
#include "move/planes.h"
#include "space/casts.h"

namespace beset::internal {

namespace {

// A knock is over at this share of the body's pace.
constexpr float faintest_knock = 0.02F;
// Each carries a knock at least one body further into a crowd.
constexpr int passing_rounds = 2;

bool can_collide(const Horde& horde, uint32_t row, uint32_t other) {
  const Kind& own = horde.kind_of(row);
  const Kind& theirs = horde.kind_of(other);
  return ((own.passes_through & theirs.layers) | (theirs.passes_through & own.layers)) == 0 &&
         horde.is_on_floor(other, horde.height_of(row));
}

// The two share momentum until they would close no more than the gap between them.
void collide(Horde& horde, uint32_t row, uint32_t other, const Walls& walls, const Tick& tick) {
  const Columns& columns = horde.columns;
  const Vec offset = columns.position.get(other) - columns.position.get(row);
  const Vec closing =
      horde.conditions[columns.slot[row]].knock - horde.conditions[columns.slot[other]].knock;
  const float touch = columns.radius[row] + columns.radius[other];
  const Vec normal = direction_or(offset, {});
  const float excess = dot(closing, normal) - std::max(length(offset) - touch, 0.0F) * tick.rate;
  if (excess <= 0 || length(cross_product(offset, direction_or(closing, {}))) >= touch ||
      !can_collide(horde, row, other) ||
      !is_in_sight(walls, columns.position.get(row), columns.position.get(other), tick.simd)) {
    return;
  }
  const Vec impulse = normal * (excess / (1 / horde.mass_of(row) + 1 / horde.mass_of(other)));
  knock(horde, other, impulse);
  knock(horde, row, impulse * -1);
}

void fly(Horde& horde, uint32_t row, const Walls& walls, const Tick& tick) {
  Columns& columns = horde.columns;
  const Kind& kind = horde.kind_of(row);
  Vec& velocity = horde.conditions[columns.slot[row]].knock;
  velocity = velocity * kind.knock_kept(tick.seconds);
  if (!kind.driven) {
    const Vec from = columns.position.get(row);
    const Vec to = from + velocity * tick.seconds;
    const Vec end = slid(walls, from, to, columns.radius[row],
                         (columns.marks[row] & mark::unbounded) == 0, [](Vec, float, Planes&) {});
    velocity = end == to ? velocity : capped((end - from) * tick.rate, length(velocity));
    columns.position.set(row, end);
    columns.clearance[row] = std::min(columns.clearance[row], 0.0F);
  }
  if (length(velocity) < faintest_knock * pace_of(kind.speed, columns.radius[row])) {
    velocity = {};
    columns.status[row] &= ~status::knocked;
  }
}

}  // namespace

void knock(Horde& horde, uint32_t row, Vec impulse) {
  Vec& velocity = horde.conditions[horde.columns.slot[row]].knock;
  velocity = capped(velocity + impulse * (1 / horde.mass_of(row)), limits::speed);
  horde.columns.status[row] |= status::knocked;
}

void carry_knocks(Horde& horde, const NeighbourGrid& grid, const Walls& walls, const Tick& tick) {
  const Columns& columns = horde.columns;
  const auto walls_of = [&](uint32_t row) {
    return walls.flying_over(horde.kind_of(row).flies_over);
  };
  // The grid has them where they were before their own moves.
  const float slack = fastest_shove * horde.fastest_pace * tick.seconds;
  for (int round = 0; round < passing_rounds; ++round) {
    for_each_with(horde, status::knocked, [&](uint32_t row) {
      const float stride = length(horde.conditions[columns.slot[row]].knock) * tick.seconds;
      const Walls own = walls_of(row);
      grid.for_each_near(columns.position.get(row), columns.radius[row] + stride + slack,
                         [&](uint32_t other) { collide(horde, row, other, own, tick); });
    });
  }
  for_each_with(horde, status::knocked,
                [&](uint32_t row) { fly(horde, row, walls_of(row), tick); });
}

}  // namespace beset::internal
