// Tracks stand in for what is no target of the game's: an enemy that is hunted, or a place that is
// remembered.
//
// For one tick, each is an entry at the end of the lists of targets, and its hunters have that
// index for their target. So every behaviour, condition and route serves for them as it is, and the
// hunters of one prey share its ring and its pile.
#pragma once

#include "agents/agents.h"
#include "agents/columns/senses.h"
#include "core/memo.h"
#include "nav/nav_query.h"

namespace beset::internal {

using TrackView =
    View<const Agents, const Bodies, const SenseColumns, NavQuery, TargetChoice, Targets>;

class Tracks {
 public:
  explicit Tracks(const Allocator& allocator) : of_prey_(allocator), grounds_(allocator) {}

  [[nodiscard]] bool reserve(const Agents& agents, Targets& targets);

  // After all have chosen. Every prey is alive.
  void lay(const TrackView& view);
  // At the end of the tick.
  static void clear(const Agents& agents, TargetChoice& choice, Targets& targets);

 private:
  uint32_t track_of_prey(const TrackView& view, uint32_t slot);

  // By slot. It is never cleared: an entry counts only if its track is of that prey.
  Buffer<uint32_t> of_prey_;
  Memo<Spot, Spot> grounds_;  // under places that are remembered
};

}  // namespace beset::internal
