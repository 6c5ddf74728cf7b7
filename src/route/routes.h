// Every route that enemies have lately asked for, and the grids that they lie on.
#pragma once

#include "horde/horde.h"
#include "horde/tick.h"
#include "route/flood.h"
#include "route/route.h"
#include "route/searches.h"

namespace beset::internal {

class Routes {
 public:
  // Past this many pairs of a destination and a radius, the rest go straight. Only so many of them
  // can cover the whole level.
  static constexpr uint32_t most_routes = 1024;
  static constexpr uint32_t most_whole_routes = 64;

  explicit Routes(const Allocator& allocator)
      : allocator_(&allocator), grids_(allocator), routes_(allocator), searches_(allocator) {}

  void clear();
  // Of walls or ground. Returns how far from it routes follow at once.
  float note_change(const Box& change);
  void feel_crowds(const Horde& horde, const Tick& tick);
  // Spends up to the budget, in cells, on the fields that enemies have asked for.
  void follow_targets(const Targets& targets, const Tick& tick, uint32_t budget);

  // For the enemy in that row. Null if there is no room for it.
  Route* route_to(const Destination& destination, Vec anchor, const Horde& horde, uint32_t row,
                  const Scenery& scenery, const Tick& tick);
  // The same, but only one that is there already.
  [[nodiscard]] const Route* known_route(const Destination& destination, const Horde& horde,
                                         uint32_t row) const;
  NavGrid& grid_of(const Route& route) { return grids_[route.grid]; }
  [[nodiscard]] const NavGrid& grid_of(const Route& route) const { return grids_[route.grid]; }
  Way way_from(Route& route, Vec position) {
    return route.way_from(grid_of(route), position, sites_);
  }

  // Starts the flood on a grid for that gait, which it returns. With no memory for either, it
  // returns null and changes nothing.
  NavGrid* start_flood(Flood& flood, Gait gait, const Ball& anchor, float range,
                       const Scenery& scenery, const Tick& tick);
  // Ahead of note_change, for such a search between steps.
  void forget_nodes(const Box& change);

  // The detour of one enemy on its way to a fixed place.
  Vec detour_to(Vec place, const Horde& horde, uint32_t row, const Scenery& scenery,
                const Tick& tick);

 private:
  friend class Carrier;

  // That one route offers at once.
  static constexpr size_t most_searches_each = 6;

  Route* add_route(const Destination& destination, Vec anchor, Gait gait, const Scenery& scenery,
                   const Tick& tick);
  void share_out_whole_fields(const Tick& tick);
  // A grid that `admit` refuses is neither returned nor added.
  template <class Admit>
  std::optional<uint32_t> grid_for(Gait gait, Vec anchor, const Scenery& scenery, const Tick& tick,
                                   Admit admit);

  const Allocator* allocator_;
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
