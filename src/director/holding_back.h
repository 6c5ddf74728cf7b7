// The hunters of a player who is spared circle it at a distance, and keep out of its way.
//
// This is context steering (Fray, Game AI Pro 2). A few times a second, each scores a fan of
// headings by where they lead. Standing still is not among them, so where walls stop one from
// circling, it paces in and out instead. If a runner among walls is still hit, they go to corners.
#pragma once

#include "agents/columns/effects.h"
#include "agents/columns/host_control.h"
#include "director/director.h"
#include "geometry/neighbours/neighbour_grid.h"
#include "nav/nav_query.h"

namespace beset::internal {

struct HoldColumns : ColumnGroup {
  explicit HoldColumns(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  static constexpr ColumnSpec direction(const char* name) {
    return {name, Lifetime::durable, Keyed::by_slot, Holds::other, 0, Bodies::unit};
  }

  // The stamp of the last tick on which it held back.
  Column<uint32_t> held_at{*this, {"held_at", Lifetime::durable, Keyed::by_slot}};
  // The steering that it has chosen, and what it has so far eased to.
  Column<Vec> chosen{*this, direction("hold_chosen")};
  Column<Vec> eased{*this, direction("hold_eased")};
};
BESET_VIEW_PART(HoldColumns, holds);

using HoldView = View<const Agents, const Bodies, const TargetChoice, const CrowdColumns,
                      const Effects, const HazardColumns, const Targets, const NeighbourGrid,
                      const Director, NavQuery, SteeringColumns, HostControl, HoldColumns>;

class HoldingBack {
 public:
  // What the hunters of one player share.
  struct Ring {
    float berth = 1;          // multiplies the gap that they keep
    float width_squared = 0;  // of a disc round the player that has room for them all to walk
    float open_share = 1;     // of the ground round the player, with no wall in the way
    Vec veered_course;        // the player's, if it goes on turning
  };

  explicit HoldingBack(const Allocator& allocator) : rings_(allocator) {}

  [[nodiscard]] bool reserve(const Targets& targets) { return rings_.resize(targets.slots.used()); }
  // After steering.
  void steer(const HoldView& view);

 private:
  Buffer<Ring> rings_;  // by target
};

}  // namespace beset::internal
