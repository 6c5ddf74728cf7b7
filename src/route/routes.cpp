#include "route/routes.h"

namespace beset::internal {
namespace {

// A route that nobody has asked for in this long may be given to another target.
constexpr float idle_seconds = 1;

// The sight column holds the target that was tested, and the answer in its lowest bit.
uint32_t sight_record(uint32_t target, bool seen) { return (target + 1) << 1U | (seen ? 1U : 0U); }

// A sweep costs more the longer it is, and matters less, so far enemies look less often. They
// take turns by slot, which keeps ticks even.
bool sees_target(Columns& columns, uint32_t row, const Quarry& quarry, const Walls& walls,
                 const Tick& tick) {
  const Vec position = columns.position.get(row);
  const float radius = columns.radius[row];
  const uint32_t target = columns.target[row];
  const bool is_far = length_squared(quarry.position - position) > square(48 * radius);
  const bool is_due = ((tick.number + columns.slot[row]) & (is_far ? 31U : 7U)) == 0;
  uint32_t& sight = columns.sight[row];
  if (is_due || (sight | 1U) != sight_record(target, true)) {
    sight = sight_record(target,
                         in_plain_reach(walls, position, radius, quarry.position, quarry.radius));
  }
  return (sight & 1U) != 0;
}

}  // namespace

void Routes::clear() {
  routes_.clear();
  grids_.clear();
}

void Routes::follow_targets(const Targets& targets, const Tick& tick, uint32_t budget) {
  // Starting from a different route each tick shares the budget out.
  const auto spend = [&](FollowingField Route::* field, int64_t cells) {
    for (size_t turn = 0; turn < routes_.size(); ++turn) {
      Route& route = routes_[(tick.number + turn) % routes_.size()];
      if (targets.slots.holds(route.target)) {
        cells = (route.*field)
                    .advance(grids_[route.grid], targets.quarries[route.target.slot], tick, cells);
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

Route* Routes::route_to(beset_target target, float radius, const Walls& walls, const Tick& tick) {
  Route* idle = nullptr;
  for (Route& route : routes_) {
    if (route.target.slot == target.slot && route.target.generation == target.generation &&
        grids_[route.grid].radius() == radius) {
      route.last_used = tick.number;
      return &route;
    }
    if (static_cast<float>(tick.number - route.last_used) * tick.seconds > idle_seconds) {
      idle = &route;
    }
  }
  if (idle == nullptr && routes_.count() == most_routes) {
    return nullptr;
  }
  const std::optional<uint32_t> grid = grid_for(radius, walls);
  if (!grid) {
    return nullptr;
  }
  Route route(*allocator_, target, *grid);
  route.last_used = tick.number;
  if (idle != nullptr) {
    *idle = std::move(route);
    return idle;
  }
  return routes_.push(std::move(route)) ? &routes_[routes_.size() - 1] : nullptr;
}

void Routes::find_detours(Horde& horde, const Targets& targets, const Walls& walls,
                          const Tick& tick) {
  Columns& columns = horde.columns;
  Route* route = nullptr;
  for (uint32_t row = 0; row < horde.count(); ++row) {
    const uint32_t target = columns.target[row];
    Vec detour;
    if (target != no_target && !sees_target(columns, row, targets.quarries[target], walls, tick)) {
      const float radius = columns.radius[row];
      if (route == nullptr || route->target.slot != target ||
          grids_[route->grid].radius() != radius) {
        route = route_to(targets.slots.handle<beset_target>(target), radius, walls, tick);
      }
      detour = route == nullptr ? Vec{}
                                : route->way_from(grids_[route->grid], columns.position.get(row));
    }
    horde.scratch.detour.set(row, detour);
  }
}

}  // namespace beset::internal
