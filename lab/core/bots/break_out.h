// How a bot that has no plan gets out of a corridor or a corner in which the horde has it pinned.
#pragma once

#include "core/bots/bot.h"
#include "core/bots/walk_map.h"

namespace beset::lab {

class BreakOut {
 public:
  // Each time that the bot thinks. `heading` is the way that it chose, and `width` is that of the
  // place where it is. Returns a point to run to whatever the cost, while it is breaking out.
  std::optional<Vec> goal(const Perception& perception, Vec heading, float width);

 private:
  // Its time in one narrow place.
  struct Spell {
    Vec heading;  // since it last turned back
    int turns = 0;
    int touches = 0;  // thoughts at which an enemy was on it
  };

  void run_for_open_ground(const Perception& perception);

  Spell spell_;
  std::optional<WalkMap> map_;  // most runs never need one
  Vec refuge_;
  double until_ = 0;
};

}  // namespace beset::lab
