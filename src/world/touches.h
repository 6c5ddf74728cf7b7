// Which enemies touch which targets, and the events when that changes.
#pragma once

#include "agents/targets.h"
#include "geometry/neighbours/neighbour_grid.h"
#include "geometry/neighbours/same_floor.h"

namespace beset::internal {

using TouchView =
    View<const Agents, const Bodies, const NeighbourGrid, const Scenery, const Targets>;

class Touches {
 public:
  explicit Touches(const Allocator& allocator) : before_(allocator), now_(allocator) {}

  // Room for the touches that bodies can make, and for their events over `ticks` beside
  // `other_events`.
  [[nodiscard]] bool reserve(const Agents& agents, const Targets& targets, uint32_t ticks,
                             size_t other_events, Buffer<beset_event>& events);

  // Appends the events of `tick`. Without the memory for them it appends none, and they come on a
  // later tick instead.
  void report(const TouchView& view, Buffer<beset_event>& events);

  void serialize(Serializer& serializer) { serializer.array_field("touches", before_, UINT32_MAX); }

 private:
  struct Touch {
    beset_target target;
    beset_enemy enemy;

    bool operator<(const Touch& other) const {
      return std::array{target.slot, target.generation, enemy.slot, enemy.generation} <
             std::array{other.target.slot, other.target.generation, other.enemy.slot,
                        other.enemy.generation};
    }
  };

  bool find(const TouchView& view);

  Buffer<Touch> before_;  // sorted
  Buffer<Touch> now_;
};

}  // namespace beset::internal
