// Every built-in behaviour, in the order that the API lists them. Add a new one at the end.
//
// The behaviour NAME is NAME-inl.h, with a `table` and a `steer` in a namespace of that name. The
// build reads this list, and compiles each unit's behaviours together. A unit is named for the
// helpers that they share, which are then compiled once.
#pragma once

// clang-format off
#define BESET_EACH_BEHAVIOUR(X) \
  X(seek, press)                \
  X(flank, press)               \
  X(offset, goals)              \
  X(angle, press)               \
  X(random_angle, press)        \
  X(surround, goals)            \
  X(ring, goals)                \
  X(stand_off, goals)           \
  X(patrol, goals)              \
  X(cross, probes)              \
  X(intercept, goals)           \
  X(flee, probes)               \
  X(wander, press)              \
  X(hold, goals)                \
  X(align, press)               \
  X(cohere, press)              \
  X(spread, press)              \
  X(separate, press)            \
  X(repel, press)               \
  X(avoid_walls, probes)        \
  X(encircle, goals)            \
  X(ray_cone, probes)           \
  X(charge, press)              \
  X(strafe, press)              \
  X(search, goals)              \
  X(waypoints, goals)
// clang-format on
