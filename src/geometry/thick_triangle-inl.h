// A triangle grown by the radius of a ray: a plate, with a rod along each edge.
#if defined(BESET_GEOMETRY_THICK_TRIANGLE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_GEOMETRY_THICK_TRIANGLE_INL_H
#undef BESET_GEOMETRY_THICK_TRIANGLE_INL_H
#else
#define BESET_GEOMETRY_THICK_TRIANGLE_INL_H
#endif

#include "geometry/casts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// The rays start at the origin, which is further than `radius` from the triangle.

// An edge, with a ball at its start. `per_size` is one over its length.
HWY_INLINE Lanes distance_to_rod(const Vectors<3>& direction, const Vectors<3>& from,
                                 const Vectors<3>& to, Lanes per_size, Lanes radius) {
  const Vectors<3> along = (to - from) * per_size;
  const Lanes start = dot(from, along);
  const Vectors<3> aside = from - along * start;
  const Lanes outside = dot(aside, aside) - radius * radius;
  const Lanes slant = dot(direction, along);
  const Lanes closing = dot(direction, aside);
  // From the volume that the three span, which stays precise for a thin rod a long way off.
  const Lanes miss = dot(cross_product(direction, along), aside);
  const Lanes room = (1.0F - slant * slant) * radius * radius - miss * miss;
  const Lanes distance = outside / larger(closing + sqrt(larger(room, 0.0F)), negligible);
  const Lanes place = distance * slant;
  const Mask meets = (outside > 0.0F) & (closing > 0.0F) & (room >= 0.0F) & (place > start) &
                     (place < dot(to, along));
  return smaller(select(meets, distance, no_hit), distance_to_ball(direction, from, radius));
}

// How far a ray passes inside an edge. Two triangles work out the edge that they share alike but
// for its sign, so no thin ray slips between them.
HWY_INLINE Lanes inside_edge(const Vectors<3>& direction, const Vectors<3>& from,
                             const Vectors<3>& to) {
  // Twice from x to, in a form that stays precise for a short edge a long way off.
  return dot(direction, cross_product(from + to, to - from));
}

// The flat part, lifted `radius` towards the origin.
HWY_INLINE Lanes distance_to_plate(const Vectors<3>& direction, const Vectors<3>& a,
                                   const Vectors<3>& b, const Vectors<3>& c,
                                   const Vectors<3>& normal, Lanes radius) {
  const Lanes side = sign_if(dot(a, normal) >= 0.0F);
  const Lanes height = abs(dot(a, normal)) - radius;
  const Lanes closing = dot(direction, normal) * side;
  const Vectors<3> lift = normal * (radius * side);
  const Lanes within = smaller(smaller(inside_edge(direction, a - lift, b - lift) * side,
                                       inside_edge(direction, b - lift, c - lift) * side),
                               inside_edge(direction, c - lift, a - lift) * side);
  return select((within >= 0.0F) & (closing > negligible) & (height >= 0.0F),
                height / larger(closing, negligible), no_hit);
}

// What holds a triangle that has been thickened: the part of a ball that lies in a slab.
class Disc {
 public:
  HWY_INLINE Disc(const Vectors<3>& centre, const Vectors<3>& normal, Lanes radius, Lanes thickness)
      : centre_(centre),
        normal_(normal),
        height_(dot(centre, normal)),
        // The share that is taken off covers rounding.
        outside_(dot(centre, centre) * (1 - 2e-6F) - (radius + thickness) * (radius + thickness)),
        thickness_(thickness) {}

  [[nodiscard]] HWY_INLINE Mask may_meet(const Vectors<3>& direction, Lanes length) const {
    const Lanes nearest = dot(direction, centre_);
    const Lanes room = nearest * nearest - outside_;
    const Lanes half = sqrt(larger(room, 0.0F));
    const Lanes enters = larger(nearest - half, 0.0F);
    const Lanes leaves = smaller(nearest + half, length);
    const Lanes climb = dot(direction, normal_);
    return (enters < leaves) & (smaller(enters * climb, leaves * climb) <= height_ + thickness_) &
           (larger(enters * climb, leaves * climb) >= height_ - thickness_);
  }

 private:
  Vectors<3> centre_, normal_;
  Lanes height_, outside_, thickness_;
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
