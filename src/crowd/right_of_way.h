// Who makes way for whom.
//
// An enemy that is held up looks at the bodies in its lane. Behind its own sort it queues. Any that
// it outranks must make way, and takes on its rank to clear a way of its own, so a whole file backs
// out of a corridor. This is priority inheritance, as in Okumura and others' PIBT (2019).
#pragma once

#include "agents/columns/effects.h"
#include "geometry/neighbours/neighbour_grid.h"
#include "geometry/neighbours/same_floor.h"
#include "nav/nav_query.h"

namespace beset::internal {

// What crowd flags need to go with them. A plain chase in the open has none.
struct Disputes : ColumnGroup {
  explicit Disputes(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  // Its steering while it is yielding, or what it adds while it is edging.
  Column<Vec> way{*this,
                  {.name = "yield_way",
                   .lifetime = Lifetime::derived,
                   .keyed = Keyed::by_slot,
                   .sound = Bodies::unit}};
  Column<uint32_t> rank{*this, {"yield_rank", Lifetime::derived, Keyed::by_slot}};  // inherited
  Column<float> seconds_left{*this, {"yield_seconds", Lifetime::derived, Keyed::by_slot}};
  Column<float> seconds_stuck{*this, {"stuck_seconds", Lifetime::derived, Keyed::by_slot}};
  Column<Vec> stuck_at{*this, {"stuck_at", Lifetime::derived, Keyed::by_slot, Holds::place}};
  Column<Vec> lay_by{*this, {"lay_by", Lifetime::derived, Keyed::by_slot, Holds::place}};
  Column<float> lay_by_height{*this,
                              {"lay_by_height", Lifetime::derived, Keyed::by_slot, Holds::height}};
  // The tick of its promotion.
  Column<uint32_t> promotion{*this, {"promotion", Lifetime::derived, Keyed::by_slot}};
};
BESET_VIEW_PART(Disputes, disputes);

using RightOfWayView =
    View<const Agents, const Bodies, const Effects, const TargetChoice, const Targets,
         const RouteColumns, const Clearance, const HazardColumns, const NeighbourGrid,
         const Scenery, NavQuery, Navigator, SteeringColumns, CrowdColumns, Disputes>;

// Changes the steering of those that make way, or step round. The disputes are enabled.
void settle_right_of_way(const RightOfWayView& view);

}  // namespace beset::internal
