// Finds places to spawn at, round one target.
#pragma once

#include "math/random.h"
#include "route/flood.h"
#include "route/routes.h"
#include "space/neighbour_grid.h"

namespace beset::internal {

// All that spawning may look at or change.
struct Surroundings {
  Horde& horde;
  const Targets& targets;
  const Scenery& scenery;
  const NeighbourGrid& grid;
  Routes& routes;
  Flood& flood;
  const Tick& tick;
};

// Targets are taken to be where the game last put them, which is what the coming frame shows.
bool is_in_any_view(const Targets& targets, const Ball& body);
// From just outside the target's view, or failing one, from about a screen away.
beset_range usual_distance(const Quarry& quarry, float radius);

class Placer {
 public:
  // A `distance` of zero is the usual one.
  Placer(const Surroundings& round, const Kind& kind, uint32_t target, beset_range distance,
         uint64_t seed);

  // Nothing, if many tries fail. `taken` are places that no enemy stands on yet.
  std::optional<Vec> next(beset_side side, std::span<const beset_vec3> taken = {});

  bool lacks_memory = false;

 private:
  [[nodiscard]] bool is_unseen(Vec place) const;
  [[nodiscard]] bool is_free(Vec place, std::span<const beset_vec3> taken) const;
  bool has_a_way(Vec place);

  const Surroundings& round_;
  Walls walls_;
  Gait gait_;
  const Target& target_;
  const Quarry& quarry_;
  beset_range distance_;
  Random random_;
  NavGrid* nodes_ = nullptr;  // once a place has needed the flood
};

}  // namespace beset::internal
