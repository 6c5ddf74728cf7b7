// A kind with a `min_speed` cannot stop. It brushes past what it makes for and comes round again,
// circles when it has nowhere to go, and flies only where it will have room to turn. Where it finds
// itself with none, it taxies out like any other ship.
#pragma once

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "agents/columns/effects.h"
#include "agents/columns/steering.h"
#include "agents/columns/target_choice.h"
#include "agents/targets.h"
#include "geometry/scenery_part.h"

namespace beset::internal {

struct Evasions : ColumnGroup {
  explicit Evasions(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  // The way that it takes since its own leads nowhere that it could turn, or zero.
  Column<Vec> way{*this, {"evasion", Lifetime::derived, Keyed::by_slot}};
  // 1 from when it is held up with no room to turn, until its way is safe to fly.
  Column<uint32_t> taxies{*this, {"taxies", Lifetime::derived, Keyed::by_slot}};
};
BESET_VIEW_PART(Evasions, evasions);

using LeastSpeedView = View<const Agents, const Bodies, const Effects, const TargetChoice,
                            const Targets, const Scenery, SteeringColumns, Evasions>;

void keep_flying(const LeastSpeedView& view);

}  // namespace beset::internal
