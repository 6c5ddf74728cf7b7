// Rays against a mesh. Each stage leaves less for the next: the mesh's wrap, with a slab a lane;
// its tree, with a ray a lane; the discs in a leaf; and last the pairs of a ray and a triangle.
#if defined(BESET_GEOMETRY_MESH_CASTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_GEOMETRY_MESH_CASTS_INL_H
#undef BESET_GEOMETRY_MESH_CASTS_INL_H
#else
#define BESET_GEOMETRY_MESH_CASTS_INL_H
#endif

#include "core/simd/quads-inl.h"
#include "geometry/thick_triangle-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

template <size_t Count>
HWY_INLINE Vectors<3> load(const VecArray<Count>& points, uint32_t first) {
  return {load(&points.x[first]), load(&points.y[first]), load(&points.z[first])};
}

HWY_INLINE Lanes safe_inverse(Lanes a) { return 1.0F / select(abs(a) < 1e-20F, 1e-20F, a); }

// Narrows a stretch of a ray to where it lies in a slab.
HWY_INLINE void clip(Lanes low, Lanes high, Lanes per_length, Lanes& enters, Lanes& leaves) {
  enters = larger(enters, smaller(low * per_length, high * per_length));
  leaves = smaller(leaves, larger(low * per_length, high * per_length));
}

// A ray's radius, and a little to cover rounding.
HWY_INLINE float padded_radius(const Mesh& mesh, Vec origin, float radius) {
  return radius + (length(origin) + mesh.radius) * 2e-5F;
}

// The mesh's wrap, seen from where rays start.
class WrapTest {
 public:
  HWY_INLINE WrapTest(const Mesh& mesh, Vec origin, float radius) : wrap_(mesh.wrap) {
    const float thickness = padded_radius(mesh, origin, radius);
    for (uint32_t first = 0; first < Wrap::slabs; first += lane_count) {
      const Lanes height = dot(load(wrap_.normal, first), Vectors<3>(origin));
      store(load(&wrap_.low[first]) - height - thickness, &low_[first]);
      store(load(&wrap_.high[first]) - height + thickness, &high_[first]);
    }
  }

  [[nodiscard]] HWY_INLINE bool may_meet(Vec direction, float length) const {
    Lanes enters = 0.0F;
    Lanes leaves = length;
    for (uint32_t first = 0; first < Wrap::slabs; first += lane_count) {
      clip(load(&low_[first]), load(&high_[first]),
           safe_inverse(dot(load(wrap_.normal, first), Vectors<3>(direction))), enters, leaves);
    }
    return !any(leaves < most(enters));
  }

 private:
  const Wrap& wrap_;
  std::array<float, Wrap::slabs> low_, high_;
};

// With a triangle in each lane.
HWY_INLINE Lanes distance_to_facets(const Mesh& mesh, const uint32_t* facets,
                                    const Vectors<3>& origin, const Vectors<3>& direction,
                                    float radius) {
  constexpr size_t stride = sizeof(Facet) / sizeof(float);
  const Facet& all = mesh.facets[0];
  const Quads one = gather_quads<stride>(&all.a.x, facets);
  const Quads two = gather_quads<stride>(&all.b.x, facets);
  const Quads three = gather_quads<stride>(&all.c.x, facets);
  const Quads normal = gather_quads<stride>(&all.normal.x, facets);
  const Vectors<3> a = Vectors<3>{one.first, one.second, one.third} - origin;
  const Vectors<3> b = Vectors<3>{two.first, two.second, two.third} - origin;
  const Vectors<3> c = Vectors<3>{three.first, three.second, three.third} - origin;
  Lanes distance =
      distance_to_plate(direction, a, b, c, {normal.first, normal.second, normal.third}, radius);
  if (radius > 0) {
    distance = smaller(distance, distance_to_rod(direction, a, b, one.fourth, radius));
    distance = smaller(distance, distance_to_rod(direction, b, c, two.fourth, radius));
    distance = smaller(distance, distance_to_rod(direction, c, a, three.fourth, radius));
  }
  return distance;
}

class MeshCast {
 public:
  // `rays` is in the mesh's own axes and units.
  HWY_INLINE MeshCast(const Bundle& rays, const Mesh& mesh)
      : rays_(rays),
        mesh_(mesh),
        thickness_(padded_radius(mesh, rays.origin, rays.radius)),
        above_(rays.origin + Vec{1, 1, 1} * thickness_),
        below_(rays.origin - Vec{1, 1, 1} * thickness_) {
    for (uint32_t first = 0; first < rays.count; first += lane_count) {
      const Vectors<3> direction = directions_of(rays, first);
      store(safe_inverse(direction.x), &per_length_.x[first]);
      store(safe_inverse(direction.y), &per_length_.y[first]);
      store(safe_inverse(direction.z), &per_length_.z[first]);
    }
  }

  // Rays are shortened, and so skip what lies behind a hit, at the same points at any vector width.
  HWY_INLINE void run() {
    uint32_t found = 0;
    for (BoxTree::Walk walk(mesh_.tree, rays_.origin); walk.node() != nullptr;) {
      const BoxTree::Node& node = *walk.node();
      const bool enters = list_rays_in(node.box, node.count > 0);
      for (uint32_t first = 0; enters && first < node.count; first += lane_count) {
        found += find_pairs(node, first);
      }
      if (found >= widest_lanes) {
        cast_pairs();
        found = 0;
      }
      walk.next(enters);
    }
    cast_pairs();
  }

 private:
  static constexpr uint32_t most_pairs = 64;

  // Whether any ray meets the box. With `all`, they are listed.
  HWY_INLINE bool list_rays_in(const Box& box, bool all) {
    const Vectors<3> low = Vectors<3>(box.low) - above_;
    const Vectors<3> high = Vectors<3>(box.high) - below_;
    listed_ = 0;
    for (uint32_t first = 0; first < rays_.count; first += lane_count) {
      const Vectors<3> per_length = load(per_length_, first);
      Lanes enters = 0.0F;
      Lanes leaves = load(rays_.lengths + first);
      clip(low.x, high.x, per_length.x, enters, leaves);
      clip(low.y, high.y, per_length.y, enters, leaves);
      clip(low.z, high.z, per_length.z, enters, leaves);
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

  // Returns how many.
  HWY_INLINE uint32_t find_pairs(const BoxTree::Node& leaf, uint32_t first) {
    const Patch& patch = mesh_.patches[leaf.first / widest_lanes];
    const Disc disc(load(patch.centre, first) - Vectors<3>(rays_.origin), load(patch.normal, first),
                    load(&patch.radius[first]), thickness_);
    const Mask live = first_lanes(leaf.count - first);
    uint32_t found = 0;
    for (uint32_t place = 0; place < listed_; ++place) {
      const uint32_t ray = list_[place];
      const Vectors<3> direction{rays_.x[ray], rays_.y[ray], rays_.z[ray]};
      for (const uint32_t lane : LanesIn(live & disc.may_meet(direction, limits_[place]))) {
        pair_rays_[pairs_] = ray;
        pair_facets_[pairs_++] = leaf.first + first + lane;
        ++found;
      }
      if (pairs_ >= most_pairs) {
        cast_pairs();
      }
    }
    return found;
  }

  HWY_NOINLINE void cast_pairs() {
    const Vectors<3> origin(rays_.origin);
    for (uint32_t first = 0; first < pairs_; first += lane_count) {
      const uint32_t* facets = &pair_facets_[first];
      const uint32_t* rays = &pair_rays_[first];
      const Vectors<3> direction{gather(rays_.x, rays), gather(rays_.y, rays),
                                 gather(rays_.z, rays)};
      const Lanes distance = distance_to_facets(mesh_, facets, origin, direction, rays_.radius);
      const EachLane<float> distances = each_lane(distance);
      for (uint32_t lane = 0; lane < std::min(pairs_ - first, lane_count); ++lane) {
        rays_.lengths[rays[lane]] = std::min(rays_.lengths[rays[lane]], distances[lane]);
      }
    }
    pairs_ = 0;
  }

  const Bundle& rays_;
  const Mesh& mesh_;
  float thickness_;
  Vectors<3> above_, below_;  // the rays' origin, moved by that on every axis
  VecArray<Bundle::most_rays> per_length_;

  std::array<uint32_t, Bundle::most_rays> list_;
  std::array<float, Bundle::most_rays> limits_;  // their lengths when they were listed
  uint32_t listed_ = 0;

  // Past the count, they still name a ray and a triangle.
  std::array<uint32_t, most_pairs + widest_lanes> pair_rays_{}, pair_facets_{};
  uint32_t pairs_ = 0;
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
