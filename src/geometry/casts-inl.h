// What kernels cast bundles of rays with. Every result is a minimum, so order never shows in it.
#if defined(BESET_GEOMETRY_CASTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_GEOMETRY_CASTS_INL_H
#undef BESET_GEOMETRY_CASTS_INL_H
#else
#define BESET_GEOMETRY_CASTS_INL_H
#endif

#include "core/simd/vectors-inl.h"
#include "geometry/casts.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

inline constexpr float no_hit = 1e30F;

// The radius of a ray that starts `gap` from a surface.
HWY_INLINE float thickness_at(float gap, float radius) {
  return std::clamp(gap * 0.98F, 0.0F, radius);
}

HWY_INLINE Vectors<3> directions_of(const Bundle& rays, uint32_t first) {
  return {load(rays.x + first), load(rays.y + first), load(rays.z + first)};
}

HWY_INLINE void shorten(const Bundle& rays, uint32_t first, Lanes distance) {
  store(smaller(load(rays.lengths + first), distance), rays.lengths + first);
}

// How far a ray from the origin goes to a ball that does not hold the origin.
HWY_INLINE Lanes distance_to_ball(const Vectors<3>& direction, const Vectors<3>& centre,
                                  Lanes radius) {
  const Lanes nearest = dot(direction, centre);
  const Vectors<3> aside = centre - direction * nearest;
  const Lanes room = radius * radius - dot(aside, aside);
  return select((nearest > 0.0F) & (room >= 0.0F), larger(nearest - sqrt(larger(room, 0.0F)), 0.0F),
                no_hit);
}

// `centre` is in the bundle's axes, and measured from its origin.
HWY_INLINE void cast_at_ball(const Bundle& rays, Vec centre, float radius) {
  const float gap = length(centre) - radius;
  const Vectors<3> at(centre);
  const Lanes reach = radius + thickness_at(gap, rays.radius);
  for (uint32_t first = 0; first < rays.count; first += lane_count) {
    shorten(rays, first, gap < 0 ? 0.0F : distance_to_ball(directions_of(rays, first), at, reach));
  }
}

void cast_at(const Bundle& rays, const Solid& solid);
void cast_at_bounds(const Bundle& rays, const Box& bounds, uint32_t dimensions);
// The walls of a 2D world, as far as they lie in `region`.
void cast_at_faces(const Bundle& rays, const Walls& walls, const Face& region);

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
