// What the enemies that encircle one target all know: where it is going, and who takes which side.
//
// Ranking them by bearing would need a sort. Instead they are counted into sectors, and an enemy's
// rank is read off the running total. That is as good for five as for a hundred thousand, and never
// jumps.
#pragma once

#include "ai/steering/view.h"

namespace beset::internal {

struct EncirclementPlan {
  static constexpr uint32_t sectors = 32;
  static constexpr uint32_t moments = 8;
  static constexpr uint32_t one_enemy = 256;  // in `counts`
  // Under full pressure, each cycle has a surge and then a lull. It is long because a horde that
  // has fallen in behind can need 9 s to fan out again.
  static constexpr float cycle_seconds = 36;

  // By where an enemy is round the target, as place_round gives it: the bearing that it should
  // close in from, in turns. The last entry is the first again, a turn on.
  // In 3D it is the angle from `axis`, which is the horde's mean direction from the target.
  std::array<float, sectors + 1> bearing;
  Vec axis;
  Vec open_side;  // in 3D, added to each side, since a wall guards its own
  // Where the target will be, from where it is, after each of so many even steps of time.
  std::array<Vec, moments + 1> path;
  float step_seconds;
  float farthest;  // that any of those is

  float phase;  // of the cycle, from 0 up to 1
  // The share of the cycle that a surge at half pressure gets on top, since it is slow to bite.
  float allowance;
  // In a lull, the side to gather on so that a trapped target can leave. It is zero for one that
  // has not lately run.
  Vec rally;
  float headway;  // the target's speed, with any dithering smoothed out

  std::array<uint64_t, sectors + 1> counts;
  double total_distance;
  bool has_lull;
  bool has_contact;
};

class Encirclements {
 public:
  explicit Encirclements(const Allocator& allocator) : list(allocator) {}

  [[nodiscard]] bool reserve(const Targets& targets) { return list.reserve(targets.room()); }
  // Of the view's targets, it changes only what they keep of their surges.
  void plan(const SteeringView& view, Targets& targets);

  Buffer<EncirclementPlan> list;  // by target
};

}  // namespace beset::internal
