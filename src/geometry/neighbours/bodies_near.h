// The bodies round one place, found a vector at a time.
#pragma once

#include <functional>

#include "core/simd/instruction_set.h"
#include "geometry/neighbours/neighbour_grid.h"

namespace beset::internal {

// Steps through the rows whose centres are within `distance` of a point, plus so many of their own
// radii. Rounding errs towards yes. The grid is up to date.
class BodiesNear {
 public:
  BodiesNear(const NeighbourGrid& grid, const Bodies& all, const Agents& agents, Vec place,
             float within, float in_radii)
      : bodies(all),
        point(place),
        distance(within),
        radii(in_radii),
        runs(grid.runs_within(place, within, in_radii)),
        agents_(agents) {}

  // Some more, until it `is_done`.
  std::span<const uint32_t> next();

  static constexpr uint32_t at_once = 64;

  const Bodies& bodies;
  Vec point;
  float distance;
  float radii;
  CellRuns runs;  // `first` is the next row to look at
  bool is_done = false;
  std::array<uint32_t, at_once + widest_lanes> rows;

 private:
  const Agents& agents_;
};

// The view has the grid, the bodies and the agents.
template <class Visit>
void for_each_body_near(const auto& view, Vec point, float distance, float radii, Visit visit) {
  for (BodiesNear near(view.grid, view.bodies, view.agents, point, distance, radii);
       !near.is_done;) {
    std::ranges::for_each(near.next(), std::ref(visit));
  }
}

}  // namespace beset::internal
