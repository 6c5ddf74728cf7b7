// Enemies that have crossed the far edge. Steering lists them, and they go once all have moved.
#pragma once

#include "agents/columns/senses.h"
#include "agents/lifecycle.h"
#include "agents/targets.h"
#include "core/tick.h"

namespace beset::internal {
using DepartureView =
    View<const Agents, const TargetChoice, const Targets, const SenseColumns, Bodies, Lifecycle>;

class Departures {
 public:
  explicit Departures(const Allocator& allocator) : list_(allocator) {}

  [[nodiscard]] bool reserve(const Agents& agents) {
    return list_.reserve(std::min(agents.room(), usual));
  }

  // It comes back `jump` away, or with no jump, leaves the world.
  void add(uint32_t slot, Vec jump);

  // Returns whether any has jumped, and so may be in a wall. Without the memory for the events,
  // they go on a later tick instead.
  bool carry_out(const DepartureView& view, Buffer<beset_event>& events);

 private:
  // More in one tick make the list grow. Without the memory, the rest go on a later tick.
  static constexpr uint32_t usual = 1024;

  struct Departure {
    uint32_t slot;
    Vec jump;
  };

  Buffer<Departure> list_;
};

}  // namespace beset::internal
