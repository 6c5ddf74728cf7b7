// The route stage: which way round the walls each enemy should go.
#pragma once

#include "horde/horde.h"
#include "horde/tick.h"
#include "route/route.h"

namespace beset::internal {

class Routes {
 public:
  // Past this many pairs of a target and a radius, the rest go straight.
  static constexpr uint32_t most_routes = 64;

  explicit Routes(const Allocator& allocator)
      : allocator_(&allocator), grids_(allocator), routes_(allocator) {}

  void clear();

  // Spends the budget, in cells, on the fields that enemies have asked for.
  void follow_targets(const Targets& targets, const Tick& tick, uint32_t budget);

  // Fills the detour column.
  void find_detours(Horde& horde, const Targets& targets, const Walls& walls, const Tick& tick);

 private:
  Route* route_to(beset_target target, float radius, const Walls& walls, const Tick& tick);
  std::optional<uint32_t> grid_for(float radius, const Walls& walls);

  const Allocator* allocator_;
  Buffer<NavGrid> grids_;
  Buffer<Route> routes_;
};

}  // namespace beset::internal
