#include "route/routes.h"

#include <bit>

#include "horde/batches.h"

namespace beset::internal {
namespace {

// A route that nobody has asked for in this long may be given to another target.
constexpr float idle_seconds = 1;

bool is_idle(const Route& route, const Tick& tick) {
  return static_cast<float>(tick.number - route.last_used) * tick.seconds > idle_seconds;
}

// Enemies of many sizes share a few routes: those for the largest that their kind draws, and for
// sizes that differ from that in steps.
float route_radius(const Horde& horde, uint32_t row) {
  constexpr float step = 1.5F;
  const Kind& kind = horde.kind_of(row);
  const float own = horde.columns.radius[row];
  float radius = kind.radius * kind.size_scale.high;
  while (radius < own) {
    radius *= step;
  }
  while (radius / step >= own) {
    radius /= step;
  }
  return radius;
}

uint32_t hash_of(const Destination& destination, float radius) {
  uint32_t hash = destination.target.slot;
  for (const float number : {destination.place.x, destination.place.y, radius}) {
    hash = (std::rotl(hash, 15) ^ std::bit_cast<uint32_t>(number)) * 0x9E3779B9U;
  }
  return hash >> 16U;
}

// A sweep costs more the longer it is, and matters less, so far enemies look less often. They
// take turns by slot, which keeps ticks even.
uint32_t ticks_past_turn(const Columns& columns, size_t row, const Tick& tick) {
  const uint32_t period = (columns.marks[row] & mark::far_off) != 0 ? 32 : 8;
  return (static_cast<uint32_t>(tick.number) + columns.slot[row]) & (period - 1);
}

bool sees_target(Columns& columns, uint32_t row, const Quarry& quarry, const Walls& walls,
                 const Tick& tick) {
  uint32_t& marks = columns.marks[row];
  if (ticks_past_turn(columns, row, tick) == 0 || (marks & mark::way_tested) == 0) {
    const Vec position = columns.position.get(row);
    const float radius = columns.radius[row];
    const bool is_far = length_squared(quarry.position - position) > square(48 * radius);
    const bool clear = in_plain_reach(walls, position, radius, quarry.position, quarry.radius);
    marks = (marks & ~(mark::way_blocked | mark::far_off)) | mark::way_tested |
            (clear ? 0 : mark::way_blocked) | (is_far ? mark::far_off : 0);
  }
  return (marks & mark::way_blocked) == 0;
}

}  // namespace

void Routes::clear() {
  routes_.clear();
  grids_.clear();
}

void Routes::share_out_whole_fields(const Tick& tick) {
  auto granted = std::ranges::count(routes_, true, &Route::has_whole);
  Route* donor = routes_.begin();
  for (Route& route : routes_) {
    if (!route.wants_whole || route.has_whole || is_idle(route, tick)) {
      continue;
    }
    if (granted == most_whole_routes) {
      donor = std::find_if(donor, routes_.end(), [&](const Route& other) {
        return other.has_whole && is_idle(other, tick);
      });
      if (donor == routes_.end()) {
        return;
      }
      *donor = Route(*allocator_, donor->destination, donor->grid);
      --granted;
    }
    route.has_whole = true;
    route.whole.ask();
    ++granted;
  }
}

void Routes::follow_targets(const Targets& targets, const Tick& tick, uint32_t budget) {
  share_out_whole_fields(tick);
  // Starting from a different route each tick shares the budget out.
  const auto spend = [&](FollowingField Route::* field, int64_t cells) {
    for (size_t turn = 0; turn < routes_.size(); ++turn) {
      Route& route = routes_[(tick.number + turn) % routes_.size()];
      const beset_target target = route.destination.target;
      if (targets.slots.holds(target)) {
        const Quarry& quarry = targets.quarries[target.slot];
        cells =
            (route.*field).advance(grids_[route.grid], quarry.position, quarry.radius, tick, cells);
      } else if (target.generation == 0) {
        cells = (route.*field).advance(grids_[route.grid], route.anchor, 0, tick, cells);
      }
    }
    return cells;
  };
  const int64_t unspent = spend(&Route::nearby, budget / 2);
  spend(&Route::whole, budget / 2 + std::max<int64_t>(unspent, 0));
}

std::optional<uint32_t> Routes::grid_for(float radius, const Walls& walls) {
  for (uint32_t index = 0; index < grids_.count(); ++index) {
    if (grids_[index].radius() == radius) {
      return index;
    }
  }
  NavGrid grid(*allocator_, walls, radius);
  if (!grid.allocate() || !grids_.push(std::move(grid))) {
    return std::nullopt;
  }
  return grids_.count() - 1;
}

Route* Routes::add_route(const Destination& destination, float radius, const Walls& walls,
                         const Tick& tick) {
  if (full_until_ > tick.number) {
    return nullptr;
  }
  Route* idle = std::ranges::find_if(routes_, [&](const Route& old) { return is_idle(old, tick); });
  if (idle == routes_.end() && routes_.count() == most_routes) {
    full_until_ = tick.number + 1;
    return nullptr;
  }
  const std::optional<uint32_t> grid = grid_for(radius, walls);
  if (!grid) {
    return nullptr;
  }
  Route route(*allocator_, destination, *grid);
  if (idle != routes_.end()) {
    *idle = std::move(route);
    return idle;
  }
  return routes_.push(std::move(route)) ? &routes_[routes_.size() - 1] : nullptr;
}

Route* Routes::route_to(const Destination& destination, float radius, const Walls& walls,
                        const Tick& tick) {
  const auto matches = [&](const Route& route) {
    return route.destination == destination && grids_[route.grid].radius() == radius;
  };
  uint16_t& hint = hints_[hash_of(destination, radius) % hints_.size()];
  if (hint >= routes_.size() || !matches(routes_[hint])) {
    Route* found = std::ranges::find_if(routes_, matches);
    found = found != routes_.end() ? found : add_route(destination, radius, walls, tick);
    if (found == nullptr) {
      return nullptr;
    }
    hint = static_cast<uint16_t>(found - routes_.begin());
  }
  routes_[hint].last_used = tick.number;
  return &routes_[hint];
}

void Routes::find_detours(Horde& horde, const Targets& targets, const Walls& walls,
                          const Tick& tick) {
  Columns& columns = horde.columns;
  horde.scratch.detour.for_each(
      [&](Buffer<float>& axis) { std::fill_n(axis.data(), horde.count(), 0.0F); });
  // Most have a clear way, and it is not their turn to look again.
  const auto has_work = [&](size_t row) {
    const uint32_t known = columns.marks[row] & (mark::way_tested | mark::way_blocked);
    const uint32_t turn = ticks_past_turn(columns, row, tick);
    return std::min(known == mark::way_tested ? turn : 0, 1U) +
               (columns.marks[row] & mark::waiting) ==
           0;
  };
  Route* route = nullptr;
  for_each_row_that(horde, has_work, [&](uint32_t row) {
    const uint32_t target = columns.target[row];
    if (target == no_target || !horde.state_of(row).plan.needs_route) {
      columns.marks[row] =
          (columns.marks[row] & ~mark::way_blocked) | mark::way_tested | mark::far_off;
    } else if (!sees_target(columns, row, targets.quarries[target], walls, tick)) {
      if (route == nullptr || route->destination.target.slot != target ||
          grids_[route->grid].radius() != columns.radius[row] || !horde.traits.empty()) {
        route = route_to({targets.handle_of(target), {}}, route_radius(horde, row), walls, tick);
      }
      if (route != nullptr) {
        route->anchor = targets.quarries[target].position;
        horde.scratch.detour.set(row,
                                 route->way_from(grids_[route->grid], columns.position.get(row)));
      }
    }
  });
}

Vec Routes::detour_to(Vec place, const Horde& horde, uint32_t row, const Walls& walls,
                      const Tick& tick) {
  Route* route = route_to({{}, place}, route_radius(horde, row), walls, tick);
  if (route == nullptr) {
    return {};
  }
  route->anchor = place;
  return route->way_from(grids_[route->grid], horde.columns.position.get(row));
}

}  // namespace beset::internal
