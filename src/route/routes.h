// The route stage: which way round the walls each enemy should go.
#pragma once

#include "horde/horde.h"
#include "horde/tick.h"
#include "route/route.h"

namespace beset::internal {

class Routes {
 public:
  // Past this many pairs of a destination and a radius, the rest go straight. Only so many of them
  // can cover the whole level.
  static constexpr uint32_t most_routes = 1024;
  static constexpr uint32_t most_whole_routes = 64;

  explicit Routes(const Allocator& allocator)
      : allocator_(&allocator), grids_(allocator), routes_(allocator) {}

  void clear();

  // Spends the budget, in cells, on the fields that enemies have asked for.
  void follow_targets(const Targets& targets, const Tick& tick, uint32_t budget);

  // Fills the detour column.
  void find_detours(Horde& horde, const Targets& targets, const Walls& walls, const Tick& tick);

  // The same for one enemy on its way to a fixed place.
  Vec detour_to(Vec place, const Horde& horde, uint32_t row, const Walls& walls, const Tick& tick);

 private:
  Route* route_to(const Destination& destination, float radius, const Walls& walls,
                  const Tick& tick);
  Route* add_route(const Destination& destination, float radius, const Walls& walls,
                   const Tick& tick);
  void share_out_whole_fields(const Tick& tick);
  std::optional<uint32_t> grid_for(float radius, const Walls& walls);

  const Allocator* allocator_;
  Buffer<NavGrid> grids_;
  Buffer<Route> routes_;
  uint64_t full_until_ = 0;                                // no route is idle before this tick
  std::array<uint16_t, size_t{2} * most_routes> hints_{};  // by hash: where such a route last was
};

}  // namespace beset::internal
