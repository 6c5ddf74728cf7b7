// Takes bodies along links. One that is on a link stays in the crowd, which makes room for it, but
// nothing moves it off its path.
#pragma once

#include "agents/columns/crowd.h"
#include "agents/columns/effects.h"
#include "geometry/neighbours/neighbour_grid.h"
#include "motion/ground.h"

namespace beset::internal {

struct TraversalView : SweepView,
                       ViewPart<const CrowdColumns>,
                       ViewPart<const NeighbourGrid>,
                       ViewPart<Effects>,
                       ViewPart<Traversals> {
  TraversalView(auto& world, const Tick& now)
      : SweepView(world, now),
        ViewPart<const CrowdColumns>(world),
        ViewPart<const NeighbourGrid>(world),
        ViewPart<Effects>(world),
        ViewPart<Traversals>(world) {}
};

// Room for an ordinary tick's.
inline constexpr size_t usual_link_events = 256;

// Moves those that are on links, and starts those that have come to theirs and have room. The
// traversals are enabled. Without the memory for an event, it waits for a later tick.
void traverse_links(const TraversalView& view, Buffer<beset_event>& events);

// From 0 to 1, by length. It is 0 for one on the ground.
float link_progress(const Agents& agents, const Traversals& traversals, uint32_t row);

}  // namespace beset::internal
