#include "move/wall_sweep.h"

#include "horde/batches.h"
#include "move/planes.h"

namespace beset::internal {
namespace {

constexpr float most_pieces = 16;
// How far past its move a body looks. Until it has gone that far it needs no more tests.
constexpr float look_ahead_in_radii = 6;

void slide(Columns& columns, uint32_t row, const Walls& walls, const Tick& tick, float distance) {
  const float radius = columns.radius[row];
  const Vec start = columns.last_position.get(row);
  // Half, which leaves room for the rounding of a long run of small moves.
  if (const float open = (walls.open_ground(start) - radius - distance) / 2;
      open > look_ahead_in_radii * radius) {
    columns.clearance[row] = open;
    return;
  }
  const float pieces =
      std::clamp(std::ceil(distance / (longest_piece_in_radii * radius)), 1.0F, most_pieces);
  const Vec piece = (columns.position.get(row) - start) * (1 / pieces);
  const float slop = slop_at(start, radius);
  const float reach = distance / pieces + slop;
  // A body that was at a wall last tick probably still is, so it does not look further.
  const float range = reach + (columns.clearance[row] > 0 ? look_ahead_in_radii * radius : reach);

  const bool bounded = (columns.marks[row] & mark::unbounded) == 0;

  Vec position = start;
  bool hindered = false;
  for (int done = 0; done < static_cast<int>(pieces); ++done) {
    Planes planes(reach);
    float clearance = range;
    walls.for_each_gap(
        position, radius + range,
        [&](const Gap& gap) {
          clearance = std::min(clearance, gap.distance - radius);
          planes.add({gap.normal, gap.distance - radius});
        },
        bounded);
    const Vec move = planes.allowed(piece, slop);
    hindered = hindered || move != piece;
    position = position + move;
    columns.clearance[row] = std::max(clearance - reach, 0.0F);
  }
  if (hindered) {
    columns.position.set(row, position);
    columns.velocity.set(row, (position - start) * tick.rate);
  }
}

// One that has left the bounds, or started outside, is free of them until it is wholly inside.
void note_whether_outside(Columns& columns, uint32_t row, const Walls& walls) {
  const std::optional<Box>& bounds = walls.bounds();
  const bool outside =
      bounds && !bounds->widened(-columns.radius[row]).contains(columns.position.get(row));
  columns.marks[row] = (columns.marks[row] & ~mark::outside) | (outside ? mark::outside : 0);
  // Its move was tested without the bounds.
  columns.clearance[row] =
      std::min(columns.clearance[row],
               outside ? 0 : walls.room_in_bounds(columns.position.get(row)) - columns.radius[row]);
  columns.clearance[row] = std::max(columns.clearance[row], 0.0F);
}

void slide_rows(Horde& horde, const Walls& walls, const Tick& tick, Stretch stretch) {
  Columns& columns = horde.columns;
  const VectorColumn& to = columns.position;
  const VectorColumn& from = columns.last_position;
  float* clearance = columns.clearance.data();
  // What is left of its clearance, or what it had, negated, when the move must be tested.
  for (size_t row = stretch.first; row < stretch.end; ++row) {
    const Vec move{to.x[row] - from.x[row], to.y[row] - from.y[row],
                   horde.dimensions == 3 ? to.z[row] - from.z[row] : 0};
    const float left = clearance[row] - length(move);
    clearance[row] = left > 0 ? left : -clearance[row];
  }
  for_each_row_that(
      stretch, [&](size_t row) { return clearance[row] <= 0; },
      [&](uint32_t row) {
        clearance[row] = -clearance[row];
        if (const float distance = length(to.get(row) - from.get(row)); distance > 0) {
          slide(columns, row, walls.flying_over(horde.kind_of(row).flies_over), tick, distance);
        }
        if ((columns.marks[row] & mark::unbounded) != 0) {
          note_whether_outside(columns, row, walls);
        }
      });
}

}  // namespace

void slide_along_walls(Horde& horde, const Walls& walls, const Tick& tick) {
  tick.workers.share(0, horde.count(),
                     [&](const Stretch& stretch) { slide_rows(horde, walls, tick, stretch); });
}

bool free_from_walls(Horde& horde, const Walls& all) {
  Columns& columns = horde.columns;
  bool has_moved_one = false;
  for (uint32_t row = 0; row < horde.count(); ++row) {
    if (columns.clearance[row] != unchecked_clearance) {
      continue;
    }
    const Walls walls = all.flying_over(horde.kind_of(row).flies_over);
    if ((columns.marks[row] & mark::unbounded) != 0) {
      note_whether_outside(columns, row, walls);
    }
    const Vec position = columns.position.get(row);
    const float radius = columns.radius[row];
    const bool may_stay = (columns.marks[row] & mark::outside) != 0 &&
                          !walls.in_outline(position) &&
                          walls.nearest(position, radius, false).distance >= radius;
    if (!may_stay && !horde.kind_of(row).driven) {
      columns.position.set(row, nearest_free_place(walls, position, radius).value_or(position));
    }
    columns.clearance[row] = 0;
    has_moved_one = has_moved_one || columns.position.get(row) != position;
  }
  return has_moved_one;
}

void slow_on_ground(Horde& horde, const Walls& walls) {
  VectorColumn& pull = horde.scratch.pull;
  const Box area = walls.scenery().grounds.extent();
  const VectorColumn& position = horde.columns.position;
  const auto is_near = [&](size_t row) {
    return area.squared_distance_to({position.x[row], position.y[row]}) == 0;
  };
  for_each_row_that(horde, is_near, [&](uint32_t row) {
    const float speed =
        walls.flying_over(horde.kind_of(row).flies_over).footing_at(position.get(row)).speed;
    if (speed < 1) {
      pull.set(row, pull.get(row) * speed);
    }
  });
}

}  // namespace beset::internal
