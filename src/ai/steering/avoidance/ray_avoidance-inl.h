// Casting the cones of the ships in the lanes. A 2D world's are flat, and use the same code.
#if defined(BESET_AI_STEERING_AVOIDANCE_RAY_AVOIDANCE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_AVOIDANCE_RAY_AVOIDANCE_INL_H
#undef BESET_AI_STEERING_AVOIDANCE_RAY_AVOIDANCE_INL_H
#else
#define BESET_AI_STEERING_AVOIDANCE_RAY_AVOIDANCE_INL_H
#endif

#include "ai/steering/avoidance/cones.h"
#include "ai/steering/view.h"
#include "core/simd/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

struct ShipCones {
  Mask on;
  Mask minds_walls;  // those of a 2D world
  Lanes most_bulk;   // a solid with more is left to its route
  Words slots;
  Vectors<3> position, nose, up;
  Vectors<3> preferred;  // of two rays that are as good, it takes the one nearer this
  Lanes radius;          // of a ray
  Lanes full_length;
  Lanes length;            // no longer than that
  Lanes ticks_per_length;  // of its flight; zero if it does not lead what moves
  const ConeShape* shape;
  const char* behaviour;
};

// All but the first mean nothing in a lane that is not `hit`.
struct ConeHits {
  Mask hit;
  Vectors<3> direction;  // the ray to take
  Lanes free;            // how far that one runs
  Lanes ahead;           // how far the middle one does
  Lanes share;           // of the rays that hit
  Vectors<3> danger;     // the sum of those rays' directions, in the ship's own axes
};

ConeHits cast_cones(const SteeringView& view, const ShipCones& ships);

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
