// Where a target is at each moment. It takes no notice of walls or enemies.
#pragma once

#include "core/scenario/scenario.h"

namespace beset::lab {

class Trajectory {
 public:
  // `middle` is the centre of the arena.
  Trajectory(const TargetSpec& spec, Vec middle);

  // `seconds` count from when the target appears.
  [[nodiscard]] Vec at(double seconds) const;
  // Points that span the trajectory.
  [[nodiscard]] std::vector<Vec> outline() const;
  // Of the circle bot's circle, else zero.
  [[nodiscard]] float radius() const { return length(spoke_); }

 private:
  double speed_;
  size_t loop_start_;
  Vec hub_;    // a circle's centre, at the height of its start
  Vec spoke_;  // from there to the start
  // The start, the path, and the loop's first point again, timed by the distance walked to each.
  Recording stops_;
  std::shared_ptr<const Recording> recording_;  // instead of all those
};

}  // namespace beset::lab
