// Keeps the routes: their sizes, their turns at the budget, and their snapshots.
#include "nav/volume/volume_router.h"

namespace beset::internal {

// A reach test must answer within the tick, so a place that is any harder to find is passed over.
constexpr uint32_t most_nodes_tested = 12'000;
// Any way will do for it, and a greedy search finds one far sooner than the shortest.
constexpr float greed_of_tests = 4;

VolumeRouter::Size::Size(const Allocator& allocator, Gauge its_gauge, float its_turning_room)
    : key(key_of(its_gauge, its_turning_room)),
      gauge(its_gauge),
      turning_room(its_turning_room),
      paid(allocator),
      routes(allocator) {}

VolumeRouter::VolumeRouter(const Allocator& allocator, const Scenery& scenery)
    : source_(allocator),
      scenery_(scenery),
      pool_(allocator),
      sizes_(pool_.allocator()),
      reach_test_(pool_.allocator(), greed_of_tests) {}

void VolumeRouter::clear() {
  sizes_.clear();
  cache_ = {};
}

void VolumeRouter::inherit(Navigator& other) {
  cache_ = std::move(static_cast<VolumeRouter&>(other).cache_);
}

Octree* VolumeRouter::map_for(Gauge gauge) {
  if (cache_ == nullptr) {
    cache_ = make_owned<Cache>(source_, source_);
  }
  if (cache_ == nullptr) {
    return nullptr;
  }
  const uint64_t key = gauge.key();
  Cache::Entry* entry = cache_->maps.find(key);
  if (entry == nullptr) {
    const Allocator& allocator = cache_->pool.allocator();
    Owned<Octree> made = make_owned<Octree>(allocator, allocator, scenery_, gauge);
    entry = made != nullptr ? cache_->maps.add({key, std::move(made)}) : nullptr;
  }
  if (entry == nullptr) {
    return nullptr;
  }
  entry->map->move_to(scenery_);
  entry->map->idle_sweeps = 0;
  return entry->map.get();
}

void VolumeRouter::preview_change(const Box& change, Changed /*what*/) {
  if (cache_ != nullptr) {
    for (const Cache::Entry& entry : cache_->maps) {
      entry.map->forget(change);
    }
  }
}

void VolumeRouter::note_change(const RouteView& /*view*/, const Box& change, Changed what) {
  preview_change(change, what);
  for (Size& size : sizes_) {
    const VoxelLattice lattice(size.gauge, scenery_.origin);
    size.paid.erase_if(
        [&](PaidBlock paid) { return Octree::renumbers(lattice, paid.key, change); });
    for (VolumeRoute& route : size.routes) {
      route.note_change(lattice, change);
    }
  }
}

void VolumeRouter::sweep(const Tick& tick) {
  if (tick.number % lapse::ticks_between_sweeps != 0) {
    return;
  }
  sizes_.erase_if([&](Size& size) {
    size.routes.erase_if(
        [&](const VolumeRoute& route) { return tick.number - route.last_asked > lapse::route; });
    return tick.number - size.last_used > lapse::size;
  });
  if (cache_ != nullptr) {
    cache_->maps.erase_if([](const Cache::Entry& entry) {
      return ++entry.map->idle_sweeps > lapse::size / lapse::ticks_between_sweeps;
    });
  }
}

void VolumeRouter::begin_tick(const RouteView& view, uint32_t most_cells) {
  const Tick& tick = view.tick;
  budget_.renew(tick, view.agents.count(), most_cells);
  sweep(tick);
  in_turn(sizes_.list, tick.number, budget_, [&](Size& size) {
    Octree* map = size.routes.list.empty() ? nullptr : map_for(size.gauge);
    if (map == nullptr) {
      return;
    }
    Airspace space{*map, size.turning_room, &budget_, &size.paid};
    in_turn(size.routes.list, joint_key(tick.number, 0), budget_, [&](VolumeRoute& route) {
      if (view.targets.slots.holds(route.target)) {
        route.anchor = view.targets.spot(route.target.slot);
      }
      route.advance(space, view.agents.count(), tick);
    });
  });
}

bool VolumeRouter::begin_reach_test(const Kind& kind, const Spot& anchor, float /*range*/) {
  tested_ = {kind.largest_radius()};
  Octree* map = map_for(tested_);
  if (map == nullptr) {
    return false;
  }
  Airspace space{*map};
  reach_test_.start(space, anchor, {anchor.centre, anchor.centre});
  return !reach_test_.is_outdated();
}

std::optional<bool> VolumeRouter::is_reachable(const Spot& place) {
  const std::optional<float> walk = walk_from(place);
  return walk ? std::optional(*walk < infinity) : std::nullopt;
}

std::optional<float> VolumeRouter::walk_from(const Spot& place) {
  constexpr int64_t work_between_looks = 64 * VolumeField::cost_of_settling;
  Octree* map = map_for(tested_);
  if (map == nullptr) {
    return std::nullopt;
  }
  Airspace space{*map};
  std::optional<VolumeField::Foothold> found = reach_test_.foothold(*map, place.centre);
  if (!found && reach_test_.settled() < most_nodes_tested) {
    reach_test_.aim(space, {place.centre, place.centre});
  }
  while (!found && reach_test_.settled() < most_nodes_tested &&
         reach_test_.advance(space, vast, work_between_looks) > 0) {
    found = reach_test_.foothold(*map, place.centre);
  }
  return reach_test_.is_outdated() ? std::nullopt
                                   : std::optional(found ? found->distance : infinity);
}

bool VolumeRouter::is_shut_in(float range) {
  Octree* map = map_for(tested_);
  if (map == nullptr) {
    return false;
  }
  Airspace space{*map};
  const Ball goal = reach_test_.goal();
  reach_test_.start(space, goal, box_about(goal.centre, {range, range, range}));
  reach_test_.advance(space, range, most_nodes_tested * VolumeField::cost_of_settling);
  return reach_test_.is_whole();
}

void VolumeRouter::serialize_size(Serializer& serializer, uint32_t index) {
  Gauge gauge = serializer.reads() ? Gauge{} : sizes_.list[index].gauge;
  float turning_room = serializer.reads() ? 0 : sizes_.list[index].turning_room;
  serializer(gauge.radius, gauge.is_fine, turning_room);
  if (serializer.reads() &&
      !(serializer.require(gauge.radius >= limits::smallest_length / 1e4F && gauge.radius <= vast &&
                               sizes_.find(Size::key_of(gauge, turning_room)) == nullptr,
                           "a size of route") &&
        serializer.allocated(sizes_.add({pool_.allocator(), gauge, turning_room}) != nullptr))) {
    return;
  }
  Size& size = sizes_.list[index];
  serializer(size.last_used);
  serializer.array(size.paid.list, UINT32_MAX);
  serializer.require(
      std::ranges::all_of(
          size.paid,
          [](PaidBlock paid) { return Cube::with_key(paid.key).level <= Cube::root_level; }),
      "a route");
  serialize_routes(serializer, size.routes, pool_.allocator());
  serializer.allocated(!serializer.reads() || size.paid.reindex());
}

void VolumeRouter::serialize(Serializer& serializer) {
  // Raise it with any change to what is stored here, or to the nodes that a level has.
  constexpr uint32_t version = 1;
  serializer.derived_field("volume_routes", version, [&] {
    budget_.serialize(serializer);
    const uint32_t count = serializer.length(sizes_.list.size(), UINT32_MAX, 16);
    for (uint32_t index = 0; index < count && !serializer.failed(); ++index) {
      serialize_size(serializer, index);
    }
  });
}

}  // namespace beset::internal
