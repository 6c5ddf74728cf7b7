// Rays against a mesh. The tree is tested a ray a lane, and its leaves a triangle a lane.
#if defined(BESET_SPACE_MESH_CASTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_SPACE_MESH_CASTS_INL_H
#undef BESET_SPACE_MESH_CASTS_INL_H
#else
#define BESET_SPACE_MESH_CASTS_INL_H
#endif

#include "space/casts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// In what follows, the rays start at the origin, which is further than `radius` from the mesh.

// An edge as a rod, with a ball at its start.
class Rod {
 public:
  HWY_INLINE Rod(const Vectors<3>& from, const Vectors<3>& to, Lanes radius)
      : from_(from),
        size_(length(to - from)),
        along_((to - from) * inverse(size_)),
        start_(dot(from, along_)),
        aside_(from - along_ * start_),
        outside_(dot(aside_, aside_) - radius * radius),
        radius_(radius) {}

  [[nodiscard]] HWY_INLINE Lanes distance(const Vectors<3>& way) const {
    const Lanes slant = dot(way, along_);
    const Lanes closing = dot(way, aside_);
    const Lanes room = closing * closing - (1.0F - slant * slant) * outside_;
    const Lanes distance = outside_ / larger(closing + sqrt(larger(room, 0.0F)), negligible);
    const Lanes place = distance * slant - start_;
    const Mask meets =
        (outside_ > 0.0F) & (closing > 0.0F) & (room >= 0.0F) & (place >= 0.0F) & (place <= size_);
    return smaller(select(meets, distance, no_hit), distance_to_ball(way, from_, radius_));
  }

 private:
  Vectors<3> from_;
  Lanes size_;
  Vectors<3> along_;
  Lanes start_;
  Vectors<3> aside_;
  Lanes outside_;
  Lanes radius_;
};

// A triangle's flat part, lifted `radius` towards the origin. Two triangles work out the edge that
// they share alike but for its sign, so no thin ray slips between them.
class Plate {
 public:
  HWY_INLINE Plate(const Vectors<3>& a, const Vectors<3>& b, const Vectors<3>& c, Lanes radius)
      : normal_(direction(cross_product(b - a, c - a))), height_(dot(a, normal_)) {
    const Lanes side = sign_if(height_ >= 0.0F);
    normal_ = normal_ * side;
    height_ = abs(height_) - radius;
    const Vectors<3> lift = normal_ * radius;
    first_ = edge_plane(a - lift, b - lift) * side;
    second_ = edge_plane(b - lift, c - lift) * side;
    third_ = edge_plane(c - lift, a - lift) * side;
  }

  [[nodiscard]] HWY_INLINE Lanes distance(const Vectors<3>& way) const {
    const Lanes closing = dot(way, normal_);
    const Lanes within = smaller(dot(way, first_), smaller(dot(way, second_), dot(way, third_)));
    return select((within >= 0.0F) & (closing > negligible) & (height_ >= 0.0F),
                  height_ / larger(closing, negligible), no_hit);
  }

 private:
  // Twice from x to, in a form that stays precise for a short edge a long way off.
  HWY_INLINE static Vectors<3> edge_plane(const Vectors<3>& from, const Vectors<3>& to) {
    return cross_product(from + to, to - from);
  }

  Vectors<3> normal_;
  Lanes height_;
  Vectors<3> first_, second_, third_;
};

class MeshCast {
 public:
  // `rays` is in the mesh's own axes and units.
  HWY_INLINE MeshCast(const Bundle& rays, const Mesh& mesh) : rays_(rays), mesh_(mesh) {
    for (uint32_t first = 0; first < rays.count; first += lane_count) {
      const Vectors<3> way = directions_of(rays, first);
      store(safe_inverse(way.x), &per_x_[first]);
      store(safe_inverse(way.y), &per_y_[first]);
      store(safe_inverse(way.z), &per_z_[first]);
    }
  }

  HWY_INLINE void run() {
    for (BoxTree::Walk walk(mesh_.tree, rays_.origin); walk.node() != nullptr;) {
      const BoxTree::Node& node = *walk.node();
      const bool enters = list_rays_in(node.box, node.count > 0);
      if (enters && node.count > 0) {
        for (uint32_t first = 0; first < node.count; first += lane_count) {
          cast_at_triangles(mesh_.patches[node.first / widest_lanes], first);
        }
      }
      walk.next(enters);
    }
  }

 private:
  // Boxes and balls are widened by this share of their distance, to cover rounding.
  static constexpr float allowance = 1e-5F;

  HWY_INLINE static Lanes safe_inverse(Lanes a) {
    return 1.0F / select(abs(a) < 1e-20F, 1e-20F, a);
  }

  // Whether any ray meets the box. With `all`, they are listed.
  HWY_INLINE bool list_rays_in(const Box& box, bool all) {
    const Vec low = box.low - rays_.origin;
    const Vec high = box.high - rays_.origin;
    const Vec far_corner = highest(high, Vec{} - low);
    const float margin = rays_.radius + (far_corner.x + far_corner.y + far_corner.z) * allowance;
    listed_ = 0;
    for (uint32_t first = 0; first < rays_.count; first += lane_count) {
      Lanes enters = 0.0F;
      Lanes leaves = load(rays_.lengths + first);
      clip(low.x - margin, high.x + margin, load(&per_x_[first]), enters, leaves);
      clip(low.y - margin, high.y + margin, load(&per_y_[first]), enters, leaves);
      clip(low.z - margin, high.z + margin, load(&per_z_[first]), enters, leaves);
      if (!all && any(enters <= leaves)) {
        return true;
      }
      for (const uint32_t lane : LanesIn(enters <= leaves)) {
        limits_[listed_] = rays_.lengths[first + lane];
        list_[listed_++] = first + lane;
      }
    }
    return listed_ > 0;
  }

  HWY_INLINE static void clip(Lanes low, Lanes high, Lanes per_length, Lanes& enters,
                              Lanes& leaves) {
    enters = larger(enters, smaller(low * per_length, high * per_length));
    leaves = smaller(leaves, larger(low * per_length, high * per_length));
  }

  [[nodiscard]] HWY_INLINE Vectors<3> from_origin(const Patch::Points& points,
                                                  uint32_t first) const {
    return Vectors<3>{load(&points.x[first]), load(&points.y[first]), load(&points.z[first])} -
           Vectors<3>(rays_.origin);
  }

  [[nodiscard]] HWY_INLINE Vectors<3> way_of(uint32_t ray) const {
    return {rays_.x[ray], rays_.y[ray], rays_.z[ray]};
  }

  // Each lane's own ball decides whether it counts, so that the vector's width does not show.
  HWY_INLINE void cast_at_triangles(const Patch& patch, uint32_t first) {
    const Vectors<3> centre = from_origin(patch.centre, first);
    const Lanes away = length(centre);
    const Lanes reach = load(&patch.radius[first]) + rays_.radius + away * allowance;
    const Lanes tangent =
        select(away > reach, sqrt(larger((away - reach) * (away + reach), 0.0F)) - away * allowance,
               -no_hit);
    const auto may_meet = [&](uint32_t place) HWY_ATTR {
      return (dot(way_of(list_[place]), centre) >= tangent) & (away - reach < limits_[place]);
    };
    uint32_t place = 0;
    while (place < listed_ && !any(may_meet(place))) {
      ++place;
    }
    if (place == listed_) {
      return;
    }
    const Vectors<3> a = from_origin(patch.a, first);
    const Vectors<3> b = from_origin(patch.b, first);
    const Vectors<3> c = from_origin(patch.c, first);
    const Plate plate(a, b, c, rays_.radius);
    const Rod ab(a, b, rays_.radius);
    const Rod bc(b, c, rays_.radius);
    const Rod ca(c, a, rays_.radius);
    for (; place < listed_; ++place) {
      if (const Mask counts = may_meet(place); any(counts)) {
        const Vectors<3> way = way_of(list_[place]);
        Lanes distance = plate.distance(way);
        if (rays_.radius > 0) {
          distance = smaller(smaller(distance, ab.distance(way)),
                             smaller(bc.distance(way), ca.distance(way)));
        }
        float& length = rays_.lengths[list_[place]];
        length = std::min(length, least(select(counts, distance, no_hit)));
      }
    }
  }

  const Bundle& rays_;
  const Mesh& mesh_;
  std::array<float, Bundle::most_rays> per_x_, per_y_, per_z_;
  std::array<uint32_t, Bundle::most_rays> list_;
  std::array<float, Bundle::most_rays> limits_;  // their lengths when they were listed
  uint32_t listed_ = 0;
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
