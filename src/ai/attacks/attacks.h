// Winding up and striking.
//
// The attackers of one target take turns. Their cooldowns add up to a rate, and attacks on it begin
// evenly at a little over that. So one alone never waits, and a horde never fires as one.
#pragma once

#include "agents/columns/attacks.h"
#include "agents/columns/effects.h"
#include "agents/columns/senses.h"
#include "agents/columns/states.h"
#include "agents/columns/tokens.h"
#include "nav/nav_query.h"

namespace beset::internal {

using AttackView =
    View<const Agents, const Bodies, const TargetChoice, const SenseColumns, const Effects,
         NavQuery, Targets, StateColumns, TokenColumns, AttackColumns>;

class Attacks {
 public:
  static constexpr size_t most_events_each = 2;  // in a tick

  explicit Attacks(const Allocator& allocator) : ready_(allocator), rates_(allocator) {}

  [[nodiscard]] bool reserve(const Agents& agents, const Targets& targets) {
    return ready_.reserve(agents.room()) && rates_.reserve(targets.room());
  }

  // After tokens are dealt, and before states change, so that a blow is struck before the touch
  // that it needs can end its state. `events` has room.
  void carry_out(const AttackView& view, Buffer<beset_event>& events);

 private:
  // By target, then whoever has waited longest, then the nearest.
  struct Ready {
    uint32_t target;
    uint32_t began_at;
    float squared;
    uint32_t row;

    auto operator<=>(const Ready&) const = default;
  };

  void enlist(const AttackView& view, uint32_t row, const Attack& attack,
              Buffer<beset_event>& events);

  Buffer<Ready> ready_;
  Buffer<float> rates_;  // by target: attacks a second, from all that have it in range
};

// After steering: one that winds up slows down, and keeps its eyes on its target.
void steer_wind_ups(const Agents& agents, const StateColumns& states, SteeringColumns& steering);

}  // namespace beset::internal
