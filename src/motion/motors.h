// Turns each enemy towards its steering, and works out its preferred velocity. Its kind has one of
// these motion models:
//
//   planar       it turns at once, and accelerates in any direction
//   flight       it turns at a rate, and pushes only along its nose
//   host-driven  an engine moves it
#pragma once

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "agents/columns/courses.h"
#include "agents/columns/crowd.h"
#include "agents/columns/steering.h"
#include "agents/columns/target_choice.h"
#include "agents/targets.h"
#include "core/tick.h"

namespace beset::internal {
using MotorView = View<const Agents, const TargetChoice, const SteeringColumns, const Targets,
                       const Courses, Bodies, CrowdColumns>;

// What a kind can do in one tick, as two records of four floats.
struct Motor {
  float acceleration;  // signed, as the kind gives it
  float turn_sine;     // of the most that it turns; 0 for no limit
  float turn_cosine;
  float min_speed;
  float grip;  // the share of its sideways slip that it loses
  float rounding_rate;
  float roll_sine;  // of the most that it rolls upright
  float roll_cosine;
};

class Motors {
 public:
  explicit Motors(const Allocator& allocator) : by_kind_(allocator) {}

  // After a change to the kinds or the tick rate. False when there is no memory.
  [[nodiscard]] bool prepare(const Agents& agents, float tick_seconds);

  void accelerate(const MotorView& view) const;

 private:
  Buffer<Motor> by_kind_;
};

}  // namespace beset::internal
