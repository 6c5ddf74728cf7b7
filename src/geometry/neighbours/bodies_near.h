// The bodies round one place, found a vector at a time.
#pragma once

#include <functional>

#include "core/simd/instruction_set.h"
#include "geometry/neighbours/neighbour_grid.h"

namespace beset::internal {

// The centres that are within `distance` of a point, plus so many of their own radii.
struct Vicinity {
  Vec point;
  float distance;
  float radii;
  float moved = 0;  // the most that any has since the grid was sorted
};

// Steps through the rows in one. Rounding errs towards yes.
class BodiesNear {
 public:
  BodiesNear(const NeighbourGrid& grid, const Bodies& all, const Agents& agents,
             const Vicinity& round)
      : bodies(all),
        vicinity(round),
        runs(grid.runs_within(round.point, round.distance + round.moved, round.radii)),
        agents_(agents) {}

  // Some more, until it `is_done`.
  std::span<const uint32_t> next();

  static constexpr uint32_t at_once = 64;

  const Bodies& bodies;
  Vicinity vicinity;
  CellRuns runs;  // `first` is the next row to look at
  bool is_done = false;
  std::array<uint32_t, at_once + widest_lanes> rows;

 private:
  const Agents& agents_;
};

// The view has the grid, the bodies and the agents.
template <class Visit>
void for_each_body_near(const auto& view, const Vicinity& vicinity, Visit visit) {
  for (BodiesNear near(view.grid, view.bodies, view.agents, vicinity); !near.is_done;) {
    std::ranges::for_each(near.next(), std::ref(visit));
  }
}

}  // namespace beset::internal
