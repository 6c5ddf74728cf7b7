// Keeps the routes: their sizes, their jams, their turns at the budget, and their snapshots.
#include "nav/surface/surface_router.h"

namespace beset::internal {

SurfaceRouter::SurfaceRouter(const Allocator& allocator, const Scenery& scenery)
    : Router(allocator, scenery), sizes_(pool_.allocator()), reach_test_(pool_.allocator()) {}

void SurfaceRouter::clear() {
  sizes_.clear();
  patches_.clear();
  cache_ = {};
}

WalkerProfile SurfaceRouter::profile_for(const Kind& kind, AgentProfile body) const {
  constexpr float spacing_in_radii = 1.5F;
  // Or tiny bodies would need countless nodes.
  constexpr float least_in_headrooms = 1.0F / 12;
  return {body, kind.is_driven() ? 0 : kind.links,
          std::max(spacing_in_radii * body.radius, least_in_headrooms * scenery_.surface.headroom)};
}

NodeMap* SurfaceRouter::map_for(const WalkerProfile& profile) {
  if (cache_ == nullptr) {
    cache_ = make_owned<Cache>(source_, source_);
  }
  if (cache_ == nullptr) {
    return nullptr;
  }
  Cache::Entry* entry = cache_->maps.find(profile.key());
  if (entry == nullptr) {
    const Allocator& allocator = cache_->pool.allocator();
    Owned<NodeMap> made = make_owned<NodeMap>(allocator, allocator, profile);
    entry = made != nullptr ? cache_->maps.add({profile.key(), std::move(made)}) : nullptr;
  }
  if (entry == nullptr) {
    return nullptr;
  }
  entry->map->idle_sweeps = 0;
  return entry->map.get();
}

std::optional<SurfaceRouter::Kit> SurfaceRouter::kit_for(Size& size) {
  NodeMap* map = map_for(size.profile);
  if (map == nullptr) {
    return std::nullopt;
  }
  return Kit{size, {scenery_, *map, &budget_, &size.paid, &size.crowding}};
}

std::optional<SurfaceRouter::Kit> SurfaceRouter::kit_for(const WalkerProfile& profile,
                                                         const Tick& tick) {
  Size* size = sizes_.find(profile.key());
  size = size != nullptr ? size : sizes_.add({pool_.allocator(), profile});
  if (size == nullptr) {
    return std::nullopt;
  }
  size->last_used = tick.number;
  return kit_for(*size);
}

void SurfaceRouter::preview_change(const Box& change, Changed what) {
  if (cache_ != nullptr) {
    for (const Cache::Entry& entry : cache_->maps) {
      entry.map->forget(entry.map->tiles_that_feel(scenery_, change), what);
    }
  }
}

float SurfaceRouter::absorb(const Box& change, Changed what) {
  preview_change(change, what);
  float reach = 0;
  for (Size& size : sizes_) {
    // An empty one costs nothing, and so cannot fail.
    const NodeMap map(pool_.allocator(), size.profile);
    const CellBox tiles = map.tiles_that_feel(scenery_, change);
    reach = std::max(reach, map.lattice.near_length());
    size.paid.erase_if([&](PaidTile paid) { return tiles.holds(tile_with(paid.key)); });
    for (SurfaceRoute& route : size.routes) {
      route.note_change(tiles, what);
    }
  }
  return reach;
}

void SurfaceRouter::feel_crowds(const RouteView& view) {
  for (Size& size : sizes_) {
    const std::optional<Kit> kit = kit_for(size);
    if (!kit) {
      continue;
    }
    const Lattice& lattice = kit->shop.map.lattice;
    for_each_jammed(view, [&](const Spot& body, float blockage) {
      size.crowding.add(lattice, body, blockage, kit->shop.band_of(body.height));
    });
    for (const Obstruction& each : obstructions_due(view.tick)) {
      const bool is_hunted =
          each.target.generation != 0 &&
          std::ranges::any_of(size.routes, [&](const SurfaceRoute& route) {
            return route.target.slot == each.target.slot && route.target.generation != 0;
          });
      size.crowding.block(lattice, each.body, is_hunted, kit->shop.band_of(each.body.height));
    }
    size.crowding.fade(view.tick.number);
  }
}

bool SurfaceRouter::search(const Tick& tick, bool is_nearby) {
  bool has_worked = false;
  in_turn(sizes_.list, tick.number, budget_, [&](Size& size) {
    in_turn(size.routes.list, joint_key(tick.number, 0), budget_, [&](SurfaceRoute& route) {
      const int64_t most = (route.purpose == Purpose::nearby) == is_nearby ? route.wants(tick) : 0;
      if (std::optional<Kit> kit = most > 0 ? kit_for(size) : std::nullopt) {
        has_worked = route.advance(kit->shop, obstructions_, most, tick) || has_worked;
      }
    });
  });
  return has_worked;
}

void SurfaceRouter::sweep(const Tick& tick) {
  sizes_.erase_if([&](Size& size) {
    size.routes.erase_if(
        [&](const SurfaceRoute& route) { return tick.number - route.last_asked > lapse::route; });
    size.surroundings.erase_if(
        [&](Surroundings known) { return tick.number - known.looked > lapse::route; });
    return tick.number - size.last_used > lapse::size;
  });
  if (cache_ != nullptr) {
    cache_->maps.erase_if([](const Cache::Entry& entry) {
      return ++entry.map->idle_sweeps > lapse::size / lapse::ticks_between_sweeps;
    });
  }
}

void SurfaceRouter::begin_tick(const RouteView& view, uint32_t most_cells) {
  const Tick& tick = view.tick;
  open_tick(view, most_cells);
  if (tick.number % lapse::ticks_between_sweeps == 0) {
    sweep(tick);
  }
  for (Size& size : sizes_) {
    const std::optional<Kit> kit = kit_for(size);
    for (SurfaceRoute& route : size.routes) {
      if (view.targets.slots.holds(route.target)) {
        route.anchor = view.targets.spot(route.target.slot);
      } else if (!scenery_.surface.holds(route.anchor.triangle)) {
        route.anchor.triangle = no_triangle;
      }
      if (kit) {
        route.review(kit->shop, tick);
      }
    }
  }
  feel_crowds(view);
  share_searching([&] { return search(tick, true); }, [&] { return search(tick, false); });
}

bool SurfaceRouter::begin_reach_test(const Kind& kind, const Spot& anchor, float range) {
  // Stairs may be a long way round.
  constexpr float walk_in_ranges = 2;
  tested_ = profile_for(kind, {kind.largest_radius(), kind.filter()});
  tested_range_ = walk_in_ranges * range / tested_.spacing;
  NodeMap* map = map_for(tested_);
  if (map == nullptr) {
    return false;
  }
  FieldShop shop{scenery_, *map};
  reach_test_.start(shop, {FieldGoal::Sort::anchor, 0, anchor}, nullptr);
  return !shop.lacked_memory;
}

std::optional<bool> SurfaceRouter::is_reachable(const Spot& place) {
  const std::optional<float> walk = walk_from(place);
  return walk ? std::optional(*walk < infinity) : std::nullopt;
}

std::optional<float> SurfaceRouter::walk_from(const Spot& place) {
  constexpr int64_t work_between_looks = 1024;
  NodeMap* map = map_for(tested_);
  if (map == nullptr) {
    return std::nullopt;
  }
  FieldShop shop{scenery_, *map};
  // It searches only as far as it must to answer.
  std::optional<float> walk = FieldReader(shop, reach_test_).distance(place);
  while (!walk && !shop.lacked_memory &&
         reach_test_.advance(shop, tested_range_, work_between_looks) > 0) {
    walk = FieldReader(shop, reach_test_).distance(place);
  }
  return shop.lacked_memory ? std::nullopt
                            : std::optional(walk.value_or(infinity) * tested_.spacing);
}

void SurfaceRouter::serialize_size(Serializer& serializer, uint32_t index) {
  const auto is_scale = [](float size) {
    return size >= limits::smallest_length / 1e4F && size <= vast;
  };
  WalkerProfile profile = serializer.reads() ? WalkerProfile() : sizes_.list[index].profile;
  serializer(profile.body.radius, profile.body.filter, profile.links, profile.spacing);
  if (serializer.reads() &&
      !(serializer.require(is_scale(profile.body.radius) && is_scale(profile.spacing) &&
                               profile.spacing >= profile.body.radius &&
                               sizes_.find(profile.key()) == nullptr,
                           "a size of route") &&
        serializer.allocated(sizes_.add({pool_.allocator(), profile}) != nullptr))) {
    return;
  }
  Size& size = sizes_.list[index];
  serializer(size.last_used);
  serializer.array(size.paid.list, UINT32_MAX);
  serializer.array(size.surroundings.list, UINT32_MAX);
  size.crowding.serialize(serializer);
  serialize_routes(serializer, size.routes, pool_.allocator());
  serializer.allocated(!serializer.reads() || (size.paid.reindex() && size.surroundings.reindex()));
}

void SurfaceRouter::serialize(Serializer& serializer) {
  // Raise it with any change to what is stored here, or to the nodes that a level has.
  constexpr uint32_t version = 2;
  serializer.derived_field("surface_routes", version, [&] {
    serializer(is_near_first_);
    budget_.serialize(serializer);
    const uint32_t count = serializer.length(sizes_.list.size(), UINT32_MAX, 16);
    for (uint32_t index = 0; index < count && !serializer.failed(); ++index) {
      serialize_size(serializer, index);
    }
  });
}

}  // namespace beset::internal
