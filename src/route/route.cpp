#include "route/route.h"

namespace beset::internal {
namespace {

// How far a target moves, in cells, before its field is rebuilt: after a rest, and at once. The
// second keeps the whole field's anchor well inside the near field.
constexpr float least_move = 0.5F;
constexpr float urgent_move = Route::near_cells / 2;

struct Waypoint {
  const Field::Entry* entry;
  Vec position;
};

// Of the nodes round a body, the one nearest the target that it can step to. A body that heads for
// it keeps it in view, so each choice is at least as good as the last and there is no going round
// in circles. Failing that, the closest node in view.
std::optional<Waypoint> best_waypoint(NavGrid& grid, const Field& field, Cell cell, Vec position) {
  std::array<Waypoint, steps.size() + 1> all;
  Waypoint* end = all.data();
  for (uint32_t step = 0; step <= steps.size(); ++step) {
    const Cell other = step < steps.size() ? cell + steps[step] : cell;
    if (const Field::Entry* entry = field.find(other)) {
      *end++ = {entry, grid.position(other)};
    }
  }
  const auto first_that = [&](auto rank, auto accepts) -> std::optional<Waypoint> {
    // Picked one by one, since the first usually does, and a sort would not settle ties portably.
    for (Waypoint* next = all.data(); next != end; ++next) {
      std::iter_swap(next, std::ranges::min_element(next, end, {}, rank));
      if (accepts(next->position)) {
        return *next;
      }
    }
    return std::nullopt;
  };
  const auto best = first_that([](const Waypoint& way) { return way.entry->distance; },
                               [&](Vec node) { return grid.passable(position, node); });
  return best ? best
              : first_that(
                    [&](const Waypoint& way) { return length_squared(way.position - position); },
                    [&](Vec node) { return grid.walls().is_clear(position, node, 0); });
}

// Among walls, the way from a cell's node may not suit a body that is elsewhere in the cell.
std::optional<Vec> way_among_walls(NavGrid& grid, const Field& field, Cell cell, Vec position) {
  const Field::Entry* own = field.find(cell);
  // Keeping parallel to the node's way, where there is room, keeps a crowd abreast.
  const Vec parallel = own != nullptr ? own->aim() * grid.spacing() : Vec{};
  const auto has_room = [&] {
    return parallel != Vec{} && grid.walls().is_clear(position, position + parallel,
                                                      sweep_radius(position, grid.radius()));
  };
  if (grid.is_plain() && has_room()) {
    return parallel;
  }
  const std::optional<Waypoint> waypoint = best_waypoint(grid, field, cell, position);
  if (!waypoint) {
    return std::nullopt;
  }
  // A body that is already on the way from that node carries on.
  const bool is_last = waypoint->entry->is_source();
  const Vec after = is_last ? field.anchor().value_or(position)
                            : waypoint->position + waypoint->entry->aim() * grid.spacing();
  const float astray = length(position - nearest_on_segment(position, waypoint->position, after));
  const bool on_the_way =
      astray < grid.radius() * (1 - brush_share) &&
      (is_last || grid.walls().is_clear(position, after, 0.9F * brush_share * grid.radius()));
  if (on_the_way && is_last) {
    return Vec{};
  }
  const Vec way = (on_the_way ? after : waypoint->position) - position;
  const bool agrees = dot(way, parallel) > 0.5F * length(way) * length(parallel);
  return agrees && !grid.is_plain() && has_room() ? parallel : way;
}

}  // namespace

int64_t FollowingField::advance(NavGrid& grid, Vec anchor, float anchor_radius, const Tick& tick,
                                int64_t budget) {
  const std::optional<Vec>& old = fields_[newest_].anchor();
  const float moved = old ? length(*old - anchor) / grid.spacing() : infinity;
  const bool rested = static_cast<float>(tick.number - started_) * tick.seconds >= rest_seconds_;
  if (wanted_ && moved > (rested ? least_move : urgent_move) && budget > 0 &&
      !fields_[newest_].busy() && fields_[0].reserve(grid) && fields_[1].reserve(grid)) {
    newest_ = old ? 1 - newest_ : newest_;
    fields_[newest_].start(grid, anchor, anchor_radius);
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
  const bool is_near = length(anchor - position) < near_cells * nodes.spacing();
  for (FollowingField* following : {&nearby, &whole}) {
    if (following == &nearby && !is_near) {
      continue;
    }
    if (following == &whole) {
      // Lures draw only those near them, and most never need the large field.
      wants_whole = wants_whole || !is_near || nearby.has_finished_one();
      if (!has_whole) {
        break;
      }
    }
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
