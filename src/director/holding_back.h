// The hunters of a player who is spared circle it at a distance, and keep out of its way.
//
// This is context steering (Fray, Game AI Pro 2). A few times a second, each scores a fan of
// headings by where they lead. Standing still is not among them, so where walls stop one from
// circling, it paces in and out instead.
#pragma once

#include "agents/columns/effects.h"
#include "agents/columns/host_control.h"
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

using HoldView =
    View<const Agents, const Bodies, const TargetChoice, const CrowdColumns, const Effects,
         const HazardColumns, const Targets, NavQuery, SteeringColumns, HostControl, HoldColumns>;

class HoldingBack {
 public:
  explicit HoldingBack(const Allocator& allocator) : squared_radii_(allocator) {}

  [[nodiscard]] bool reserve(const Targets& targets) {
    return squared_radii_.resize(targets.slots.used());
  }
  // After steering. `gap` is what they keep between the bodies, or 0 for the usual.
  void steer(const HoldView& view, float gap);

 private:
  Buffer<float> squared_radii_;  // by target, summed over its hunters
};

}  // namespace beset::internal
