// Knockback: a second velocity, which steering and top speeds know nothing of.
#pragma once

#include "agents/columns/effects.h"
#include "agents/columns/traits.h"
#include "geometry/neighbours/neighbour_grid.h"
#include "motion/sweep_view.h"

namespace beset::internal {
// The effects are enabled.
void knock(const Agents& agents, const Traits& traits, Effects& effects, uint32_t row, Vec impulse);

struct KnockView : SweepView,
                   ViewPart<const Traits>,
                   ViewPart<const NeighbourGrid>,
                   ViewPart<Effects> {
  KnockView(auto& world, const Tick& now)
      : SweepView(world, now),
        ViewPart<const Traits>(world),
        ViewPart<const NeighbourGrid>(world),
        ViewPart<Effects>(world) {}
};

// Whether the two bodies stop each other.
bool can_collide(const KnockView& view, uint32_t row, uint32_t other);

// Passes knocks on through the crowd, and moves the bodies along the walls by what they keep. It
// comes after their own moves.
void carry_knocks(const KnockView& view);

}  // namespace beset::internal
