#include "route/routes.h"

#include <bit>

#include "horde/batches.h"

namespace beset::internal {
namespace {

// A route that nobody has asked for in this long may be given to another target.
constexpr float idle_seconds = 1;
// A crowd that is held up less than this is flowing.
constexpr float jammed_above = 0.3F;

bool is_idle(const Route& route, const Tick& tick) {
  return static_cast<float>(tick.number - route.last_used) * tick.seconds > idle_seconds;
}

// Enemies of many sizes share a few routes: those for the largest that their kind draws, and for
// sizes that differ from that in steps.
Gait gait_of(const Horde& horde, uint32_t row) {
  constexpr float step = 1.5F;
  const Kind& kind = horde.kind_of(row);
  const float own = horde.columns.radius[row];
  float radius = kind.largest_radius();
  while (radius < own) {
    radius *= step;
  }
  while (radius / step >= own) {
    radius /= step;
  }
  return {radius, kind.flies_over};
}

uint32_t hash_of(const Destination& destination, Gait gait) {
  uint32_t hash = destination.target.slot ^ gait.flies_over << 16U;
  for (const float number : {destination.place.x, destination.place.y, gait.radius}) {
    hash = (std::rotl(hash, 15) ^ std::bit_cast<uint32_t>(number)) * 0x9E3779B9U;
  }
  return hash >> 16U;
}

}  // namespace

void Routes::clear() {
  routes_.clear();
  grids_.clear();
  hints_ = {};
}

void Routes::forget_nodes(const Box& change) {
  for (NavGrid& grid : grids_) {
    (void)grid.forget(change);
  }
}

float Routes::note_change(const Box& change) {
  float reach = 0;
  for (NavGrid& grid : grids_) {
    reach = std::max(reach, static_cast<float>(grid.near_cells()) * grid.spacing());
    if (!grid.forget(change)) {
      roams_ = true;
      clear();
      break;
    }
  }
  ++edition_;
  // A door that slides keeps its site.
  Site* site = std::ranges::find_if(sites_, [&](const Site& old) {
    return old.edition > 0 && length(old.place - change.middle()) < reach / 8;
  });
  if (site == sites_.end()) {
    site = std::ranges::min_element(sites_, {}, &Site::edition);
    site->place = change.middle();
  }
  site->edition = edition_;
  for (Route& route : routes_) {
    route.near_edition = change.squared_distance_to(route.anchor) < square(2 * reach)
                             ? edition_
                             : route.near_edition;
  }
  return reach;
}

void Routes::feel_crowds(const Horde& horde, const Tick& tick) {
  if (grids_.empty()) {
    return;
  }
  const Columns& columns = horde.columns;
  const auto is_counted = [&](size_t row) {
    return (columns.held_up[row] > jammed_above
                ? (static_cast<uint32_t>(tick.number) + columns.slot[row]) % Crowding::period
                : 1) == 0;
  };
  for_each_row_that(horde, is_counted, [&](uint32_t row) {
    // With the gaps between bodies.
    const float area = 3.7F * square(columns.radius[row]) * columns.held_up[row];
    for (NavGrid& grid : grids_) {
      if (const Cell cell = grid.cell_at(columns.position.get(row)); grid.holds(cell)) {
        grid.crowding.add(cell, area / square(grid.spacing()));
      }
    }
  });
  for (NavGrid& grid : grids_) {
    grid.crowding.fade(tick.number);
  }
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
  using enum Recipe::Purpose;
  share_out_whole_fields(tick);
  const auto search = [&](int64_t most, auto for_each_field) {
    for (Route& route : routes_) {
      const beset_target target = route.destination.target;
      if (!targets.slots.holds(target) && target.generation != 0) {
        continue;
      }
      const Quarry* quarry = target.generation != 0 ? &targets.quarries[target.slot] : nullptr;
      const Recipe usual{whole, quarry != nullptr ? quarry->position : route.anchor,
                         quarry != nullptr ? quarry->radius : 0, edition_};
      for_each_field(route, usual, [&](FollowingField& field, const Recipe& recipe) {
        searches_.offer(field, grid_of(route), recipe, tick);
      });
    }
    return searches_.run(tick, most);
  };
  const int64_t spent = search(budget / 2, [&](Route& route, const Recipe& usual, auto offer) {
    offer(route.nearby, {nearby, usual.anchor, usual.anchor_radius, route.near_edition});
    for (size_t site = 0; site < most_sites; ++site) {
      offer(route.patches[site],
            {patch, sites_[site].place, 0, sites_[site].edition, 0, route.whole.finished()});
    }
  });
  search(budget - spent, [&](Route& route, const Recipe& usual, auto offer) {
    offer(route.whole, usual);
    offer(route.gathering, {gathering, usual.anchor, 0, edition_});
    for (uint32_t side = 0; side < route.back_ways.size(); ++side) {
      offer(route.back_ways[side],
            {back_way, usual.anchor, usual.anchor_radius, route.near_edition, side});
    }
  });
}

template <class Admit>
std::optional<uint32_t> Routes::grid_for(Gait gait, Vec anchor, const Scenery& scenery,
                                         const Tick& tick, Admit admit) {
  uint32_t index = 0;
  for (; index < grids_.count(); ++index) {
    if (grids_[index].gait() == gait && grids_[index].serves(anchor)) {
      return admit(grids_[index]) ? std::optional(index) : std::nullopt;
    }
  }
  NavGrid grid(*allocator_, scenery, gait, anchor, roams_);
  if (!grid.allocate() || !grids_.reserve_more(1) || !admit(grid)) {
    return std::nullopt;
  }
  // It takes the place of one that is no longer in use.
  const auto is_in_use = [&](const Route& route) {
    return route.grid == index && !is_idle(route, tick);
  };
  for (index = 0; index < grids_.count() && (grids_[index].kept_until > tick.number ||
                                             std::ranges::any_of(routes_, is_in_use));) {
    ++index;
  }
  for (Route& route : routes_) {
    if (route.grid == index) {
      route = Route(*allocator_, {{UINT32_MAX, 1}, {}}, index);
    }
  }
  grids_.put_reserved(index, std::move(grid));
  return index;
}

NavGrid* Routes::start_flood(Flood& flood, Gait gait, const Ball& anchor, float range,
                             const Scenery& scenery, const Tick& tick) {
  constexpr float kept_seconds = 60;
  const std::optional<uint32_t> index =
      grid_for(gait, anchor.centre, scenery, tick,
               [&](const NavGrid& grid) { return flood.reserve(grid, range); });
  if (!index) {
    return nullptr;
  }
  grids_[*index].kept_until = tick.number + tick.period(kept_seconds);
  flood.start(grids_[*index], anchor, range);
  return &grids_[*index];
}

Route* Routes::add_route(const Destination& destination, Vec anchor, Gait gait,
                         const Scenery& scenery, const Tick& tick) {
  if (full_until_ > tick.number) {
    return nullptr;
  }
  Route* idle = std::ranges::find_if(routes_, [&](const Route& old) { return is_idle(old, tick); });
  if (idle == routes_.end() && routes_.count() == most_routes) {
    full_until_ = tick.number + 1;
    return nullptr;
  }
  const std::optional<uint32_t> grid = grid_for(gait, anchor, scenery, tick, [&](const NavGrid&) {
    return searches_.reserve((routes_.size() + 1) * most_searches_each);
  });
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

Route* Routes::route_to(const Destination& destination, Vec anchor, const Horde& horde,
                        uint32_t row, const Scenery& scenery, const Tick& tick) {
  const Gait gait = gait_of(horde, row);
  const auto matches = [&](const Route& route) {
    return route.destination == destination && grid_of(route).gait() == gait &&
           grid_of(route).serves(anchor);
  };
  uint16_t& hint = hints_[hash_of(destination, gait) % hints_.size()];
  if (hint >= routes_.size() || !matches(routes_[hint])) {
    Route* found = std::ranges::find_if(routes_, matches);
    found = found != routes_.end() ? found : add_route(destination, anchor, gait, scenery, tick);
    if (found == nullptr) {
      return nullptr;
    }
    hint = static_cast<uint16_t>(found - routes_.begin());
  }
  Route& route = routes_[hint];
  route.last_used = tick.number;
  route.anchor = anchor;
  return &route;
}

const Route* Routes::known_route(const Destination& destination, const Horde& horde,
                                 uint32_t row) const {
  const Gait gait = gait_of(horde, row);
  const Route* found = std::ranges::find_if(routes_, [&](const Route& route) {
    return route.destination == destination && grid_of(route).gait() == gait;
  });
  return found != routes_.end() ? found : nullptr;
}

Vec Routes::detour_to(Vec place, const Horde& horde, uint32_t row, const Scenery& scenery,
                      const Tick& tick) {
  Route* route = route_to({{}, place}, place, horde, row, scenery, tick);
  return route != nullptr ? way_from(*route, horde.columns.position.get(row)).detour : Vec{};
}

}  // namespace beset::internal
