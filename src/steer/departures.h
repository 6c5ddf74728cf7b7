// Enemies that have crossed the far edge. Steering lists them, and they go once all have moved.
#pragma once

#include "horde/horde.h"
#include "horde/targets.h"
#include "horde/tick.h"

namespace beset::internal {

class Departures {
 public:
  explicit Departures(const Allocator& allocator) : list_(allocator) {}

  [[nodiscard]] bool reserve(const Horde& horde) { return list_.reserve(horde.row_of_slot.size()); }

  // It comes back `jump` away, or with no jump, leaves the world.
  void add(uint32_t slot, Vec jump);

  // Returns whether any has jumped, and so may be in a wall. Without the memory for the events,
  // they go on a later tick instead.
  bool carry_out(Horde& horde, const Targets& targets, const Tick& tick,
                 Buffer<beset_event>& events);

 private:
  struct Departure {
    uint32_t slot;
    Vec jump;
  };

  Buffer<Departure> list_;
};

}  // namespace beset::internal
