// Every route that enemies have lately asked for, and the grids that they lie on.
#pragma once

#include "nav/grid/flood.h"
#include "nav/grid/route.h"
#include "nav/grid/searches.h"

namespace beset::internal {

// Enemies of many sizes share a few routes: those for the largest that their kind draws, and for
// sizes that differ from that in steps.
AgentProfile profile_of(const Kind& kind, float radius);

class RouteCache {
 public:
  // Past this many pairs of a destination and a radius, the rest go straight. Only so many of them
  // can cover the whole level.
  static constexpr uint32_t most_routes = 1024;
  static constexpr uint32_t most_whole_routes = 64;

  RouteCache(const Allocator& allocator, const Scenery& scenery)
      : allocator_(&allocator),
        scenery_(scenery),
        grids_(allocator),
        routes_(allocator),
        searches_(allocator) {}

  void clear();
  // Of walls or ground. Returns how far from it routes follow at once.
  float note_change(const Box& change);
  void feel_crowds(const RouteView& view, const Tick& tick);
  // Spends up to the budget, in cells, on the fields that enemies have asked for.
  void follow_targets(const Targets& targets, const Tick& tick, uint32_t budget);

  // Null if there is no room for it.
  Route* route_to(const Destination& destination, Vec anchor, AgentProfile profile,
                  const Tick& tick);
  // The same, but only one that is there already.
  [[nodiscard]] const Route* known_route(const Destination& destination,
                                         AgentProfile profile) const;
  NavGrid& grid_of(const Route& route) { return grids_[route.grid]; }
  [[nodiscard]] const NavGrid& grid_of(const Route& route) const { return grids_[route.grid]; }
  Guidance guidance_from(Route& route, Vec position) {
    return route.guidance_from(grid_of(route), position, sites_);
  }

  // Starts the flood on a grid for that profile, which it returns. With no memory for either, it
  // returns null and changes nothing.
  NavGrid* start_flood(Flood& flood, AgentProfile profile, const Ball& anchor, float range,
                       const Tick& tick);
  // Ahead of note_change, for such a search between steps.
  void forget_nodes(const Box& change);

  void serialize(Serializer& serializer, uint64_t tick);

 private:
  // That one route offers at once.
  static constexpr size_t most_searches_each = 6;

  Route* add_route(const Destination& destination, Vec anchor, AgentProfile profile,
                   const Tick& tick);
  void serialize_all(Serializer& serializer, uint64_t tick);
  void share_out_whole_fields(const Tick& tick);
  // A grid that `accepts` refuses is neither returned nor added.
  template <class Accepts>
  std::optional<uint32_t> grid_for(AgentProfile profile, Vec anchor, const Tick& tick,
                                   Accepts accepts);

  const Allocator* allocator_;
  const Scenery& scenery_;
  Buffer<NavGrid> grids_;
  Buffer<Route> routes_;
  Searches searches_;
  std::array<Site, most_sites> sites_{};
  uint64_t edition_ = 0;     // counts the changes
  bool roams_ = false;       // walls have come beyond a grid, as they do in an endless world
  uint64_t full_until_ = 0;  // no route is idle before this tick
  std::array<uint16_t, size_t{2} * most_routes> hints_{};  // by hash: where such a route last was
};

}  // namespace beset::internal
