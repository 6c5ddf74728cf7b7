#include "route/route.h"

namespace beset::internal {
namespace {

// How far a target moves, in cells, before its field is rebuilt: after a rest, and at once.
constexpr float least_move = 0.5F;
constexpr float urgent_move = 8;

// For a body that cannot see its own cell's node, as behind a thin wall.
std::optional<Vec> way_to_a_neighbour(NavGrid& grid, const Field& field, Cell cell, Vec position) {
  std::optional<Vec> best;
  float shortest = infinity;
  for (const Cell step : steps) {
    const Field::Entry* entry = field.find(cell + step);
    if (entry == nullptr) {
      continue;
    }
    const Vec node = grid.position(cell + step);
    const float total = entry->distance * grid.spacing() + length(node - position);
    if (total < shortest && grid.walls().is_clear(position, node, grid.radius() * brush_share)) {
      shortest = total;
      best = node - position;
    }
  }
  return best;
}

// Among walls, the node's own way may not suit a body that is elsewhere in its cell.
std::optional<Vec> way_among_walls(NavGrid& grid, const Field& field, Cell cell, Vec position) {
  const Field::Entry* entry = field.find(cell);
  const Walls& walls = grid.walls();
  Vec node = grid.position(cell);
  // A little under what links allow, so that a body on a node can always take its link.
  const float brush = 0.9F * brush_share * grid.radius();
  if (entry == nullptr || !walls.is_clear(position, node, brush)) {
    return way_to_a_neighbour(grid, field, cell, position);
  }
  // The next node may lie on this cell's edge, so a body that has reached it moves on from there.
  for (;;) {
    if (entry == nullptr || entry->is_source()) {
      return Vec{};
    }
    if (length(node + entry->aim() * grid.spacing() - position) > brush / 2) {
      break;
    }
    cell = cell + entry->step();
    entry = field.find(cell);
    node = grid.position(cell);
  }
  // Keeping parallel to the node's way, where there is room, keeps a crowd abreast.
  const Vec step = entry->aim() * grid.spacing();
  if (walls.is_clear(position, position + step, grid.radius() * sweep_share)) {
    return step;
  }
  const Vec next = walls.is_clear(position, node + step, brush) ? node + step : node;
  return next - position;
}

}  // namespace

int64_t FollowingField::advance(NavGrid& grid, const Quarry& quarry, const Tick& tick,
                                int64_t budget) {
  const std::optional<Vec>& anchor = fields_[newest_].anchor();
  const float moved = anchor ? length(*anchor - quarry.position) / grid.spacing() : infinity;
  const bool rested = static_cast<float>(tick.number - started_) * tick.seconds >= rest_seconds_;
  if (wanted_ && moved > (rested ? least_move : urgent_move) && budget > 0 &&
      !fields_[newest_].busy() && fields_[0].reserve(grid) && fields_[1].reserve(grid)) {
    newest_ = anchor ? 1 - newest_ : newest_;
    fields_[newest_].start(grid, quarry.position, quarry.radius);
    started_ = tick.number;
  }
  wanted_ = false;
  return fields_[newest_].advance(grid, budget);
}

Vec Route::way_from(NavGrid& nodes, Vec position) {
  const Cell cell = nodes.cell_at(position);
  // No wall stands outside the grid, so going straight leads into it.
  if (!nodes.holds(cell)) {
    return {};
  }
  const bool tight = nodes.node(cell).tight;
  for (FollowingField* following : {&nearby, &whole}) {
    for (const Field* field : following->ask()) {
      if (field == nullptr) {
        continue;
      }
      if (!tight) {
        if (const Field::Entry* entry = field->find(cell)) {
          return entry->aim();
        }
      } else if (field->in_window(cell)) {
        if (const std::optional<Vec> way = way_among_walls(nodes, *field, cell, position)) {
          return *way;
        }
      }
    }
  }
  return {};
}

}  // namespace beset::internal
