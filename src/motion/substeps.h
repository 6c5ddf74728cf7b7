// Bodies feel each other only from close by, so a crowd cannot move well in long ticks. A world
// with few ticks a second decides once in each, and moves in several substeps.
#pragma once

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "agents/columns/steering.h"

namespace beset::internal {

// Into how many a tick is cut.
uint32_t substeps_for(const Agents& agents, float tick_rate);

// Each substep sorts the rows, so what must outlast that is kept by slot.
struct Substeps : ColumnGroup {
  explicit Substeps(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  void begin(const Agents& agents, const Bodies& bodies, const SteeringColumns& steering);
  // After each sort.
  void resume(const Agents& agents, SteeringColumns& steering) const;
  // Makes the last position and facing those from before the whole tick.
  void end(const Agents& agents, Bodies& bodies) const;

  uint32_t count = 1;
  Column<Vec> position{*this, {"start_position", Lifetime::scratch, Keyed::by_slot}};
  Column<Vec> facing{*this, {"start_facing", Lifetime::scratch, Keyed::by_slot}};
  Column<Vec> vector{*this, {"start_steering", Lifetime::scratch, Keyed::by_slot}};
};

}  // namespace beset::internal
