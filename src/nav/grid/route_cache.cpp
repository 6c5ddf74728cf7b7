#include "nav/grid/route_cache.h"

#include <bit>

#include "agents/batches.h"

namespace beset::internal {
namespace {

// A route that nobody has asked for in this long may be given to another target.
constexpr float idle_seconds = 1;
// A crowd that is blocked less than this is flowing.
constexpr float jammed_above = 0.3F;

bool is_idle(const Route& route, const Tick& tick) {
  return static_cast<float>(tick.number - route.last_used) * tick.seconds > idle_seconds;
}

uint32_t hash_of(const Destination& destination, AgentProfile profile) {
  uint32_t hash = destination.target.slot ^ profile.flies_over << 16U;
  for (const float number : {destination.place.x, destination.place.y, profile.radius}) {
    hash = (std::rotl(hash, 15) ^ std::bit_cast<uint32_t>(number)) * 0x9E3779B9U;
  }
  return hash >> 16U;
}

}  // namespace

AgentProfile profile_of(const Kind& kind, float radius) {
  constexpr float step = 1.5F;
  float shared = kind.largest_radius();
  while (shared < radius) {
    shared *= step;
  }
  while (shared / step >= radius) {
    shared /= step;
  }
  return {shared, kind.flies_over};
}

void RouteCache::clear() {
  routes_.clear();
  grids_.clear();
  hints_ = {};
}

void RouteCache::forget_nodes(const Box& change) {
  for (NavGrid& grid : grids_) {
    (void)grid.forget(change);
  }
}

float RouteCache::note_change(const Box& change) {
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
  constexpr float sites_per_reach = 8;
  Site* site = std::ranges::find_if(sites_, [&](const Site& old) {
    return old.edition > 0 && length(old.place - change.middle()) < reach / sites_per_reach;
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

void RouteCache::feel_crowds(const RouteView& view, const Tick& tick) {
  if (grids_.empty()) {
    return;
  }
  const auto is_counted = [&](size_t row) {
    return (view.crowd.blockage[row] > jammed_above
                ? (static_cast<uint32_t>(tick.number) + view.agents.slot[row]) % Crowding::period
                : 1) == 0;
  };
  for_each_row_that(view.agents, is_counted, [&](uint32_t row) {
    // With the gaps between bodies.
    constexpr float area_per_squared_radius = 3.7F;
    const float area =
        area_per_squared_radius * square(view.bodies.radius[row]) * view.crowd.blockage[row];
    for (NavGrid& grid : grids_) {
      if (const Cell cell = grid.cell_at(view.bodies.position.get(row)); grid.holds(cell)) {
        grid.crowding.add(cell, area / square(grid.spacing()));
      }
    }
  });
  for (NavGrid& grid : grids_) {
    grid.crowding.fade(tick.number);
  }
}

void RouteCache::share_out_whole_fields(const Tick& tick) {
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

void RouteCache::follow_targets(const Targets& targets, const Tick& tick, uint32_t budget) {
  using enum Recipe::Purpose;
  share_out_whole_fields(tick);
  const auto search = [&](int64_t most, auto for_each_field) {
    for (Route& route : routes_) {
      const beset_target target = route.destination.target;
      if (!targets.slots.holds(target) && target.generation != 0) {
        continue;
      }
      const TargetState* target_state =
          target.generation != 0 ? &targets.states[target.slot] : nullptr;
      const Recipe usual{whole, target_state != nullptr ? target_state->position : route.anchor,
                         target_state != nullptr ? target_state->radius : 0, edition_};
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

template <class Accepts>
std::optional<uint32_t> RouteCache::grid_for(AgentProfile profile, Vec anchor, const Tick& tick,
                                             Accepts accepts) {
  uint32_t index = 0;
  for (; index < grids_.count(); ++index) {
    if (grids_[index].profile() == profile && grids_[index].serves(anchor)) {
      return accepts(grids_[index]) ? std::optional(index) : std::nullopt;
    }
  }
  NavGrid grid(*allocator_, scenery_, profile, anchor, roams_);
  if (!grid.allocate() || !grids_.reserve_more(1) || !accepts(grid)) {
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

NavGrid* RouteCache::start_flood(Flood& flood, AgentProfile profile, const Ball& anchor,
                                 float range, const Tick& tick) {
  constexpr float kept_seconds = 60;
  const std::optional<uint32_t> index =
      grid_for(profile, anchor.centre, tick,
               [&](const NavGrid& grid) { return flood.reserve(grid, range); });
  if (!index) {
    return nullptr;
  }
  grids_[*index].kept_until = tick.number + tick.period(kept_seconds);
  flood.start(grids_[*index], anchor, range);
  return &grids_[*index];
}

Route* RouteCache::add_route(const Destination& destination, Vec anchor, AgentProfile profile,
                             const Tick& tick) {
  if (full_until_ > tick.number) {
    return nullptr;
  }
  Route* idle = std::ranges::find_if(routes_, [&](const Route& old) { return is_idle(old, tick); });
  if (idle == routes_.end() && routes_.count() == most_routes) {
    full_until_ = tick.number + 1;
    return nullptr;
  }
  const std::optional<uint32_t> grid = grid_for(profile, anchor, tick, [&](const NavGrid&) {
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

Route* RouteCache::route_to(const Destination& destination, Vec anchor, AgentProfile profile,
                            const Tick& tick) {
  const auto matches = [&](const Route& route) {
    return route.destination == destination && grid_of(route).profile() == profile &&
           grid_of(route).serves(anchor);
  };
  uint16_t& hint = hints_[hash_of(destination, profile) % hints_.size()];
  if (hint >= routes_.size() || !matches(routes_[hint])) {
    Route* found = std::ranges::find_if(routes_, matches);
    found = found != routes_.end() ? found : add_route(destination, anchor, profile, tick);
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

const Route* RouteCache::known_route(const Destination& destination, AgentProfile profile) const {
  const Route* found = std::ranges::find_if(routes_, [&](const Route& route) {
    return route.destination == destination && grid_of(route).profile() == profile;
  });
  return found != routes_.end() ? found : nullptr;
}

}  // namespace beset::internal
