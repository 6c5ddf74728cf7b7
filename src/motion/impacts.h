// Notices those that have run into a wall or their target, in the states that ask.
#pragma once

#include "agents/columns/states.h"
#include "agents/columns/target_choice.h"
#include "agents/targets.h"
#include "motion/sweep_view.h"

namespace beset::internal {

struct ImpactView : SweepView,
                    ViewPart<const TargetChoice>,
                    ViewPart<const Targets>,
                    ViewPart<StateColumns> {
  ImpactView(auto& world, const Tick& now)
      : SweepView(world, now),
        ViewPart<const TargetChoice>(world),
        ViewPart<const Targets>(world),
        ViewPart<StateColumns>(world) {}
};

// After every move, and before the sort.
void feel_impacts(const ImpactView& view, SteeringColumns& steering);

}  // namespace beset::internal
