#include "nav/grid/routes.h"

#include "agents/batches.h"
#include "nav/grid/escapes.h"
#include "nav/grid/tracing.h"

namespace beset::internal {
namespace {

// Raise it with any change to what is stored here, or to what the cache would make of that.
constexpr uint32_t routes_version = 4;

AgentProfile first_profile(const Tiling& tiling, const Errand& errand) {
  const float usual = std::max(errand.kind.route_radius, errand.kind.largest_radius());
  return {tiling.shared_radius(usual, errand.body.radius), errand.filter};
}

// What it would have if its kind shared with no other.
float own_radius(const Tiling& tiling, const Errand& errand) {
  return tiling.shared_radius(errand.kind.largest_radius(), errand.body.radius);
}

// The size that a body leaves this one for, or zero. A rung that is barely above its own size would
// use up the room to spare that it has in a gap.
float smaller_radius(const Terrain& terrain, const Tiling& tiling, const Errand& errand) {
  const float gap = terrain.gap_for(errand.body.radius);
  const float own = own_radius(tiling, errand);
  return gap > own && rung_below(gap) <= rung_below(own) + 1 ? own : gap;
}

bool is_nearby(const Lattice& lattice, const Errand& errand) {
  return length_squared(errand.anchor.centre - errand.body.centre) < square(lattice.near_length());
}

bool keeps_from(const Enclosures::Finding& found, const Lattice& lattice, const Errand& errand) {
  return found.tiles &&
         Sources::tiles_round(lattice, errand.anchor.centre).within(*found.tiles).is_empty();
}

}  // namespace

Routes::Routes(const Allocator& allocator, const Scenery& scenery)
    : Router(allocator, scenery),
      sizes_(pool_.allocator()),
      reach_test_(pool_.allocator()),
      changes_(pool_.allocator()) {}

void Routes::clear() {
  sizes_.clear();
  changes_.clear();
  patches_.clear();
  cache_ = {};
}

NavCache* Routes::cache() {
  if (cache_ == nullptr) {
    cache_ = make_owned<NavCache>(source_, source_);
  }
  return cache_.get();
}

bool Routes::begin_reach_test(const Kind& kind, const Spot& anchor, float range) {
  const Lattice lattice(sizes_.list.empty() ? Tiling(scenery_.walls) : tiling_,
                        {kind.largest_radius(), kind.filter()});
  return cache() != nullptr && reach_test_.start(*cache_, scenery_, lattice, anchor, range);
}

void Routes::preview_change(const Box& change, Changed /*what*/) {
  if (cache_ != nullptr) {
    cache_->forget(change);
  }
}

float Routes::absorb(const Box& change, Changed what) {
  preview_change(change, what);
  if (sizes_.list.empty()) {
    return 0;
  }
  float reach = 0;
  for (Size& size : sizes_) {
    const Lattice& lattice = size.terrain.lattice;
    reach = std::max(reach, lattice.near_length());
    size.terrain.forget(lattice.tiles_that_feel(change));
    for (Route& route : size.routes) {
      route.note_change(size.terrain, change);
    }
  }
  // A door that slides keeps its place in the list.
  constexpr float places_per_reach = 8;
  Change* old = std::ranges::find_if(changes_, [&](const Change& any) {
    return length(any.box.low - change.low) + length(any.box.high - change.high) <
           reach / places_per_reach;
  });
  old = old == changes_.end() && changes_.size() == most_changes ? changes_.begin() : old;
  if (old != changes_.end()) {
    std::rotate(old, old + 1, changes_.end());
    changes_.truncate(changes_.size() - 1);
  }
  (void)changes_.push({change, ++edition_});
  return reach;
}

void Routes::feel_crowds(const RouteView& view) {
  for_each_jammed(view, [&](const Spot& body, float blockage) {
    for (Size& size : sizes_) {
      Terrain& terrain = size.terrain;
      if (terrain.domain.holds(terrain.lattice.cell_at(body.centre))) {
        terrain.crowding.add(terrain.lattice, body, blockage);
      }
    }
  });
  for (Size& size : sizes_) {
    Terrain& terrain = size.terrain;
    for (const Obstruction& each : obstructions_due(view.tick)) {
      if (terrain.domain.holds(terrain.lattice.cell_at(each.body.centre))) {
        const auto has_route = [&](RoutePurpose purpose) {
          return size.routes.find(key_for({each.target, {}}, purpose)) != nullptr;
        };
        terrain.crowding.block(terrain.lattice, each.body,
                               each.target.generation != 0 && (has_route(RoutePurpose::nearby) ||
                                                               has_route(RoutePurpose::distant)));
      }
    }
    terrain.crowding.fade(view.tick.number);
  }
}

void Routes::sweep(const Tick& tick) {
  sizes_.erase_if([&](Size& size) {
    size.terrain.forget_unused(tick.number);
    size.routes.erase_if([&](Route& route) {
      route.sweep(*cache_, tick.number);
      return tick.number - route.last_asked > lapse::route;
    });
    return tick.number - size.last_used > lapse::size;
  });
  cache_->sweep();
}

template <class Wants>
bool Routes::take_turns(const Tick& tick, Wants wants) {
  bool has_worked = false;
  in_turn(sizes_.list, tick.number, budget_, [&](Size& size) {
    in_turn(size.routes.list, joint_key(tick.number, 0), budget_, [&](Route& route) {
      if (const int64_t most = route.is_busy() ? wants(route) : 0; most > 0) {
        Workshop shop = workshop_for(size, tick);
        has_worked = route.advance(shop, most) || has_worked;
      }
    });
  });
  return has_worked;
}

void Routes::search(const Tick& tick) {
  const auto search_nearby = [&] {
    return take_turns(tick, [](const Route& route) {
      return route.purpose == RoutePurpose::nearby ? INT64_MAX : 0;
    });
  };
  const auto search_distant = [&] {
    const bool has_kept_pace =
        take_turns(tick, [&](const Route& route) { return route.pace(tick); });
    return take_turns(tick, [](const Route& route) { return route.is_urgent() ? INT64_MAX : 0; }) ||
           has_kept_pace;
  };
  share_searching(search_nearby, search_distant);
}

void Routes::begin_tick(const RouteView& view, uint32_t most_cells) {
  const Tick& tick = view.tick;
  open_tick(view, most_cells);
  if (cache_ == nullptr && (sizes_.list.empty() || cache() == nullptr)) {
    return;
  }
  if (tick.number % lapse::ticks_between_sweeps == 0) {
    sweep(tick);
  }
  for (Size& size : sizes_) {
    size.terrain.domain = size.terrain.lattice.domain(scenery_);
    Workshop shop = workshop_for(size, tick);
    size.terrain.review_gaps(shop, budget_.building, tick.number);
    for (Route& route : size.routes) {
      if (const beset_target target = route.destination.target; view.targets.slots.holds(target)) {
        const TargetState& state = view.targets.states[target.slot];
        route.anchor = {state.position, state.radius};
      }
      route.review(shop);
    }
  }
  if (!sizes_.list.empty()) {
    feel_crowds(view);
    search(tick);
  }
}

uint64_t Routes::key_for(const Destination& destination, RoutePurpose purpose) {
  const beset_target target = destination.target;
  // A target's slot is under 2^16, and a place has no generation.
  return target.generation != 0
             ? pair_key(target.generation, target.slot << 8U | static_cast<uint32_t>(purpose))
             : joint_key(pair_key(destination.place.x, destination.place.y),
                         static_cast<uint64_t>(purpose));
}

// A body leaves the size that it shares for a smaller one once a gap is seen that parts them.
Routes::Size* Routes::size_for(const Errand& errand, const Tick& tick) {
  if (sizes_.list.empty()) {
    tiling_ = Tiling(scenery_.walls);
  }
  AgentProfile profile = first_profile(tiling_, errand);
  for (;;) {
    Size* size = cache() != nullptr ? sizes_.find(key_for(profile)) : nullptr;
    if (size == nullptr) {
      size = cache_ != nullptr ? sizes_.add({pool_.allocator(), {tiling_, profile}}) : nullptr;
      if (size == nullptr) {
        return nullptr;
      }
      size->terrain.domain = size->terrain.lattice.domain(scenery_);
    }
    size->last_used = tick.number;
    const float smaller = smaller_radius(size->terrain, tiling_, errand);
    if (smaller == 0 || smaller >= profile.radius) {
      return size;
    }
    profile.radius = smaller;
  }
}

Route* Routes::route_for(Size& size, const Errand& errand, const Destination& destination,
                         RoutePurpose purpose, const std::optional<CellBox>& enclosure) {
  uint64_t key = key_for(destination, purpose);
  if (enclosure) {
    key = joint_key(joint_key(key, tile_key(enclosure->low)), tile_key(enclosure->high));
  }
  Route* route = size.routes.find(key);
  if (route == nullptr) {
    Route made(pool_.allocator(), key, purpose, destination);
    made.anchor = errand.anchor;
    made.enclosure = enclosure;
    route = size.routes.add(std::move(made));
  }
  return route;
}

Guidance Routes::guide(const Errand& errand, bool was_cut_off, uint32_t& choice, const Tick& tick) {
  Size* size = size_for(errand, tick);
  if (size == nullptr) {
    return {};
  }
  const Lattice& lattice = size->terrain.lattice;
  const CellBox& domain = size->terrain.domain;
  // Going straight leads into the domain. But where a crowd that is cut off reaches beyond it,
  // those outside are as cut off as those at its edge, and must not push through them.
  if (const Cell cell = lattice.cell_at(errand.body.centre); !domain.holds(cell)) {
    if (std::ranges::find(size->routes, RoutePurpose::gathering, &Route::purpose) ==
        size->routes.end()) {
      return {Guidance::Status::open, {}};
    }
    Errand from_edge = errand;
    from_edge.body.centre = lattice.centre({std::clamp(cell.x, domain.low.x, domain.high.x),
                                            std::clamp(cell.y, domain.low.y, domain.high.y)});
    return {guide_in(*size, from_edge, was_cut_off, choice, tick).status, {}};
  }
  const Guidance guidance = guide_in(*size, errand, was_cut_off, choice, tick);
  // A larger size may miss a gap that it barely fits, so only a kind's own can say there is no way.
  const bool must_ask_again = guidance.status == Guidance::Status::cut_off &&
                              size->terrain.part_from(own_radius(tiling_, errand));
  return must_ask_again ? Guidance{} : guidance;
}

Guidance Routes::guide_in(Size& size, const Errand& errand, bool was_cut_off, uint32_t& choice,
                          const Tick& tick) {
  using enum Guidance::Status;
  const Lattice& lattice = size.terrain.lattice;
  const Cell cell = lattice.cell_at(errand.body.centre);
  Workshop shop = workshop_for(size, tick);
  shop.is_cut_off = was_cut_off;
  const auto ask = [&](RoutePurpose purpose, const std::optional<CellBox>& enclosure = {}) {
    Route* route = route_for(size, errand, purpose, enclosure);
    return route != nullptr ? route->guide(shop, cell, errand.body, choice) : Guidance{};
  };
  const auto gather = [&](const std::optional<CellBox>& enclosure) {
    return Guidance{cut_off, ask(RoutePurpose::gathering, enclosure).value_or(Guidance{}).detour};
  };
  const auto enclosure = [&](bool may_look) {
    return size.terrain.enclosures.round(shop, cell, errand.body.centre, may_look);
  };
  const auto shuts_out = [&](const Enclosures::Finding& found) {
    return keeps_from(found, lattice, errand);
  };
  if (const Enclosures::Finding found = was_cut_off ? enclosure(false) : Enclosures::Finding();
      shuts_out(found)) {
    return gather(found.tiles);
  }
  if (errand.target.generation != 0 && is_nearby(lattice, errand)) {
    // Lures draw only those near them, and most never need a distant route.
    const uint32_t old_choice = choice;
    if (const std::optional<Guidance> nearby = ask(RoutePurpose::nearby);
        nearby &&
        (nearby->status != unknown ||
         size.routes.find(key_for(destination_of(errand), RoutePurpose::distant)) == nullptr)) {
      return *nearby;
    }
    choice = old_choice;
  }
  Route* route = route_for(size, errand, RoutePurpose::distant);
  const std::optional<Guidance> distant =
      route != nullptr ? route->guide(shop, cell, errand.body, choice) : Guidance{};
  const bool is_waiting = distant && distant->status == unknown && !was_cut_off;
  if (distant && (is_waiting ? route == nullptr || !route->has_looked_well_past(lattice, cell)
                             : distant->status != unknown)) {
    return *distant;
  }
  const Enclosures::Finding found = enclosure(true);
  if (is_waiting && !shuts_out(found)) {
    return {};
  }
  return found.is_known ? gather(found.tiles) : Guidance{was_cut_off ? unknown : cut_off, {}};
}

std::optional<float> Routes::distance(const Errand& errand, bool is_cut_off, uint32_t choice,
                                      float most, const Tick& tick) {
  Size* size = size_for(errand, tick);
  if (size == nullptr) {
    return std::nullopt;
  }
  const Lattice& lattice = size->terrain.lattice;
  const Cell cell = lattice.cell_at(errand.body.centre);
  const float straight = length(errand.anchor.centre - errand.body.centre);
  if (!size->terrain.domain.holds(cell)) {
    return straight;
  }
  Workshop shop = workshop_for(*size, tick);
  shop.is_cut_off = is_cut_off;
  if (is_cut_off &&
      keeps_from(size->terrain.enclosures.round(shop, cell, errand.body.centre, false), lattice,
                 errand)) {
    return infinity;
  }
  std::optional<float> cells = infinity;
  float least = straight;
  const bool is_near = is_nearby(lattice, errand);
  if (is_near) {
    Route* route = route_for(*size, errand, RoutePurpose::nearby);
    const std::optional<Guidance> way =
        route != nullptr ? route->guide(shop, cell, errand.body, choice) : Guidance{};
    if (way && way->status == Guidance::Status::unknown) {
      return std::nullopt;
    }
    cells = way && way->status == Guidance::Status::open ? way->distance : infinity;
    // Portals alone would miss an obstruction in its own tile.
    least = way ? least : std::max(least, route->farthest(shop) * lattice.spacing);
  }
  if (cells == infinity && (!is_near || most > lattice.near_length())) {
    Route* route = route_for(*size, errand, RoutePurpose::distant);
    cells = route != nullptr ? route->distance_from(shop, errand.body, most * lattice.per_length)
                             : std::nullopt;
  }
  return cells ? std::optional(std::max(*cells * lattice.spacing, least)) : std::nullopt;
}

std::optional<Vec> Routes::way_out(const Errand& errand, const Tick& tick) {
  Size* size = size_for(errand, tick);
  if (size == nullptr ||
      !size->terrain.domain.holds(size->terrain.lattice.cell_at(errand.anchor.centre)) ||
      !needs_escape_route(walls_for(errand), size->terrain.lattice, errand)) {
    return std::nullopt;
  }
  // Fixed threats that are in one cell share a route.
  const Lattice& lattice = size->terrain.lattice;
  Route* route = route_for(*size, errand,
                           {errand.target, lattice.centre(lattice.cell_at(errand.anchor.centre))},
                           RoutePurpose::escape);
  Workshop shop = workshop_for(*size, tick);
  return route != nullptr ? escape_direction(shop, *route, errand.body) : std::nullopt;
}

void Routes::trace(const Errand& errand, std::optional<uint32_t> back_way, float most,
                   RouteTracer& tracer) {
  AgentProfile profile = first_profile(tiling_, errand);
  Size* size = cache() != nullptr ? sizes_.find(key_for(profile)) : nullptr;
  for (Size* smaller = size; smaller != nullptr;) {
    size = smaller;
    profile.radius = smaller_radius(size->terrain, tiling_, errand);
    smaller = profile.radius < size->terrain.lattice.profile.radius ? sizes_.find(key_for(profile))
                                                                    : nullptr;
  }
  if (size == nullptr) {
    return;
  }
  Tiles tiles(*cache_, scenery_, size->terrain.lattice);
  const auto route_of = [&](RoutePurpose purpose) {
    return size->routes.find(key_for(destination_of(errand), purpose));
  };
  Route* ways = back_way ? route_of(RoutePurpose::back_ways) : nullptr;
  trace_way(tiles, errand.body.centre,
            ways != nullptr ? ways->windows.find(back_way.value_or(0)) : nullptr,
            {route_of(RoutePurpose::nearby), route_of(RoutePurpose::distant)}, most, tracer);
}

void Routes::serialize(Serializer& serializer) {
  serializer.derived_field("grid_routes", routes_version, [&] { serialize_all(serializer); });
}

void Routes::serialize_all(Serializer& serializer) {
  const auto is_scale = [](float size) {
    return size >= limits::smallest_length / 1e4F && size <= vast;
  };
  serializer(edition_, is_near_first_);
  budget_.serialize(serializer);
  const uint32_t changes = serializer.length(changes_.size(), most_changes);
  if (!serializer.allocated(!serializer.reads() || changes_.resize(changes))) {
    return;
  }
  for (Change& change : changes_) {
    serializer(change.box, change.edition);
  }
  const uint32_t sizes = serializer.length(sizes_.list.size(), UINT32_MAX, 16);
  if (sizes > 0) {
    serializer(tiling_.origin, tiling_.size, tiling_.is_whole);
    serializer.require(tiling_.size == 0 || is_scale(tiling_.size), "a route's tiles");
  }
  for (uint32_t index = 0; index < sizes && !serializer.failed(); ++index) {
    AgentProfile profile =
        serializer.reads() ? AgentProfile() : sizes_.list[index].terrain.lattice.profile;
    serializer(profile.radius, profile.filter);
    if (serializer.reads() &&
        !(serializer.require(is_scale(profile.radius) && sizes_.find(key_for(profile)) == nullptr,
                             "a size of route") &&
          serializer.allocated(sizes_.add({pool_.allocator(), {tiling_, profile}}) != nullptr))) {
      return;
    }
    Size& size = sizes_.list[index];
    serializer(size.last_used);
    size.terrain.serialize(serializer);
    Buffer<Route>& routes = size.routes.list;
    const uint32_t count = serializer.length(routes.size(), UINT32_MAX, 64);
    serializer.allocated(!serializer.reads() || routes.reserve(count));
    for (uint32_t place = 0; place < count && !serializer.failed(); ++place) {
      if (serializer.reads()) {
        routes.push_reserved({pool_.allocator(), 0, {}, {}});
      }
      routes[place].serialize(serializer);
    }
    serializer.allocated(!serializer.reads() || size.routes.reindex());
  }
}

}  // namespace beset::internal
