// Getting out of hazards and blasts.
//
// To an enemy outside, they are walls, so routes, behaviours and the sweep keep it out with no code
// of their own. What is left is for those that are inside, or must cross.
#pragma once

#include "agents/columns/effects.h"
#include "agents/columns/routes.h"
#include "agents/columns/target_choice.h"
#include "agents/targets.h"
#include "geometry/neighbours/neighbour_grid.h"
#include "motion/sweep_view.h"

namespace beset::internal {

// For one that anything but its own steps has moved, or whose ground has changed.
void note_hazards(const SweepView& view, uint32_t row);

struct HazardView : SweepView,
                    ViewPart<const Effects>,
                    ViewPart<const RouteColumns>,
                    ViewPart<const TargetChoice>,
                    ViewPart<const Targets>,
                    ViewPart<const NeighbourGrid> {
  HazardView(auto& world, const Tick& now)
      : SweepView(world, now),
        ViewPart<const Effects>(world),
        ViewPart<const RouteColumns>(world),
        ViewPart<const TargetChoice>(world),
        ViewPart<const Targets>(world),
        ViewPart<const NeighbourGrid>(world) {}
};

class HazardEscapes {
 public:
  explicit HazardEscapes(const Allocator& allocator) : leavers_(allocator) {}

  [[nodiscard]] bool reserve(const Agents& agents) { return leavers_.reserve(agents.room()); }

  // Has the last word on where those inside go, and on those in their way.
  void steer(const HazardView& view, SteeringColumns& columns);

 private:
  void make_room(const HazardView& view, SteeringColumns& columns);

  Buffer<uint32_t> leavers_;  // rows
};

}  // namespace beset::internal
