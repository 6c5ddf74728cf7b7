#include "geometry/casts.h"

#define HWY_TARGET_INCLUDE "geometry/casts.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "geometry/mesh_probes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// Those of a bundle's rays that meet the ball round a solid, in the solid's own axes and units.
// Most often they are a few at the edge of a cone, and fit in one vector.
class OwnRays {
 public:
  HWY_INLINE OwnRays(const Bundle& given, const Solid& solid)
      : rays{{}, 0, {}, ways_.x.data(), ways_.y.data(), ways_.z.data(), 0, lengths_.data()} {
    const Vec centre = given.axes.inward(solid.ball.centre - given.origin);
    const float reach = solid.ball.radius + given.radius + 1e-4F * length(centre);
    const bool starts_inside = length(centre) <= reach;
    uint32_t count = 0;
    for (uint32_t first = 0; first < given.count; first += lane_count) {
      const Lanes distance =
          starts_inside ? 0.0F
                        : distance_to_ball(directions_of(given, first), Vectors<3>(centre), reach);
      for (const uint32_t lane : LanesIn(distance < load(given.lengths + first))) {
        numbers_[count++] = first + lane;
      }
    }
    if (count == 0) {
      return;
    }
    rays.origin = solid.own_point(given.origin);
    const Axes turn = solid.axes.inverse().outward(given.axes);
    for (uint32_t index = 0; index < count; ++index) {
      const uint32_t ray = numbers_[index];
      ways_.set(index, turn.outward(Vec{given.x[ray], given.y[ray], given.z[ray]}));
      lengths_[index] = given.lengths[ray] / solid.scale;
    }
    rays.count =
        solid.mesh != nullptr
            ? keep_those_in(WrapTest(*solid.mesh, rays.origin, given.radius / solid.scale), count)
            : count;
    if (rays.count == 0) {
      return;
    }
    const uint32_t last = (rays.count - 1) / lane_count * lane_count;
    for (float* column : {&ways_.x[last], &ways_.y[last], &ways_.z[last], &lengths_[last]}) {
      store(select(first_lanes(rays.count - last), load(column), Bundle::padding), column);
    }
    const float sought = given.radius * 1.03F;
    const bool is_near = given.radius > 0 && length(centre) < solid.ball.radius + sought;
    const float gap =
        !is_near ? no_hit
        : solid.mesh != nullptr
            ? nearest_on_mesh(*solid.mesh, rays.origin, sought / solid.scale).distance * solid.scale
            : solid.gap_to_box(given.origin).distance;
    rays.radius = thickness_at(gap, given.radius) / solid.scale;
  }

  HWY_INLINE void hand_back(const Bundle& given, float scale) const {
    for (uint32_t index = 0; index < rays.count; ++index) {
      float& length = given.lengths[numbers_[index]];
      length =
          lengths_[index] < length / scale ? std::min(length, lengths_[index] * scale) : length;
    }
  }

 private:
  HWY_INLINE uint32_t keep_those_in(const WrapTest& wrap, uint32_t count) {
    uint32_t kept = 0;
    for (uint32_t index = 0; index < count; ++index) {
      const bool meets = wrap.may_meet(ways_[index], lengths_[index]);
      ways_.set(kept, ways_[index]);
      lengths_[kept] = lengths_[index];
      numbers_[kept] = numbers_[index];
      kept += meets ? 1 : 0;
    }
    return kept;
  }

  VecArray<Bundle::most_rays> ways_;
  std::array<float, Bundle::most_rays> lengths_;
  std::array<uint32_t, Bundle::most_rays> numbers_;

 public:
  Bundle rays;
};

// Newton's method on the distance, which for a convex shape never steps past the first touch.
void cast_at_rounded_box(const Bundle& rays, Vec half, float reach) {
  constexpr int most_steps = 24;
  const Vectors<3> origin(rays.origin);
  const Vectors<3> high(half);
  const Vectors<3> low(Vec{} - half);
  const float tolerance = 2e-6F * (length(rays.origin) + reach);
  for (uint32_t first = 0; first < rays.count; first += lane_count) {
    const Vectors<3> direction = directions_of(rays, first);
    const Lanes limit = load(rays.lengths + first);
    Lanes gone = 0.0F;
    Mask running = limit > 0.0F;
    for (int step = 0; step < most_steps && any(running); ++step) {
      const Vectors<3> point = origin + direction * gone;
      const Vectors<3> away = point - clamp(point, low, high);
      const Lanes size = length(away);
      const Lanes closing = 0.0F - dot(away, direction) * inverse(size);
      const Mask touches = size - reach <= (step == 0 ? Lanes(0) : gone * 2e-6F + tolerance);
      running = running & !touches;
      gone = select(running, gone + (size - reach) / larger(closing, negligible), gone);
      running = running & (gone < limit);
    }
    shorten(rays, first, gone);
  }
}

// The flat sides of a face in the plane. Its ends are balls.
void cast_at_sides(const Bundle& rays, Vec from, Vec to, float reach) {
  const Vec along = normalized_or(to - from, {});
  const Vec normal = left_of(along) * (cross(along, from) < 0 ? -1.0F : 1.0F);
  const float height = dot(from, normal) - reach;
  for (uint32_t first = 0; height >= 0 && first < rays.count; first += lane_count) {
    const Vectors<3> direction = directions_of(rays, first);
    const Lanes closing = dot(direction, Vectors<3>(normal));
    const Lanes distance = height / larger(closing, negligible);
    const Lanes place = dot(direction, Vectors<3>(along)) * distance;
    const Mask meets =
        (closing > negligible) & (place >= dot(from, along)) & (place <= dot(to, along));
    shorten(rays, first, select(meets, distance, no_hit));
  }
}

// Whether a ray may meet a box, by the slabs that the box is made of.
class SlabTest {
 public:
  HWY_INLINE explicit SlabTest(const Ray& ray) : origin_(ray.origin), radius_(ray.radius) {
    for (uint32_t axis = 0; axis < 3; ++axis) {
      per_length_[axis] =
          1 / (std::abs(ray.direction[axis]) < 1e-18F ? 1e-18F : ray.direction[axis]);
    }
  }

  [[nodiscard]] HWY_INLINE bool may_meet(const Box& box, float length) const {
    const Vec low = box.low - origin_;
    const Vec high = box.high - origin_;
    // The extra covers rounding.
    const Vec farthest = highest(high, Vec{} - low);
    const float margin = radius_ + 2e-5F * (farthest.x + farthest.y + farthest.z);
    float enters = 0;
    for (uint32_t axis = 0; axis < 3; ++axis) {
      const float one = (low[axis] - margin) * per_length_[axis];
      const float other = (high[axis] + margin) * per_length_[axis];
      enters = std::max(enters, std::min(one, other));
      length = std::min(length, std::max(one, other));
    }
    return enters <= length;
  }

 private:
  Vec origin_;
  float radius_;
  std::array<float, 3> per_length_{};
};

// `walls` may be null.
RayHit cast_one(const Solids& solids, const Walls* walls, const Ray& ray) {
  const std::array<float, widest_lanes> x{ray.direction.x};
  const std::array<float, widest_lanes> y{ray.direction.y};
  const std::array<float, widest_lanes> z{ray.direction.z};
  std::array<float, widest_lanes> lengths;
  lengths.fill(Bundle::padding);
  lengths[0] = ray.length;
  const Bundle rays{ray.origin, ray.radius, {}, x.data(), y.data(), z.data(), 1, lengths.data()};
  if (walls != nullptr) {
    if (const std::optional<Box>& bounds = walls->bounds()) {
      cast_at_bounds(rays, *bounds, walls->dimensions);
    }
    cast_at_faces(rays, *walls, {ray.origin, ray.origin + ray.direction * lengths[0], ray.radius});
  }
  RayHit hit{lengths[0]};
  const SlabTest slabs(ray);
  for (BoxTree::Walk walk(solids.tree, ray.origin); walk.node() != nullptr;) {
    const BoxTree::Node& node = *walk.node();
    const bool enters = slabs.may_meet(node.box, hit.distance);
    for (uint32_t place = node.first; enters && place < node.first + node.count; ++place) {
      const Solid& solid = solids.list[solids.tree.order[place]];
      if (!solid.loose && solid.bulk > ray.bulk_above &&
          slabs.may_meet(solid.box(), hit.distance)) {
        if (solid.mesh != nullptr) {
          const Ray own{solid.own_point(ray.origin), solid.axes.inward(ray.direction),
                        lengths[0] / solid.scale, ray.radius / solid.scale};
          const float run = run_to_mesh(*solid.mesh, own);
          lengths[0] = run < own.length ? std::min(lengths[0], run * solid.scale) : lengths[0];
        } else {
          cast_at(rays, solid);
        }
        hit = lengths[0] < hit.distance ? RayHit{lengths[0], solid.obstacle} : hit;
      }
    }
    walk.next(enters);
  }
  return hit;
}

}  // namespace

void cast_at(const Bundle& rays, const Solid& solid) {
  if (solid.is_sphere()) {
    cast_at_ball(rays, rays.axes.inward(solid.ball.centre - rays.origin), solid.rounding);
    return;
  }
  const OwnRays own(rays, solid);
  if (own.rays.count == 0) {
    return;
  }
  if (solid.mesh != nullptr) {
    MeshCast(own.rays, *solid.mesh).run();
  } else {
    cast_at_rounded_box(own.rays, solid.half, solid.rounding + own.rays.radius);
  }
  own.hand_back(rays, solid.scale);
}

void cast_at_bounds(const Bundle& rays, const Box& bounds, uint32_t dimensions) {
  for (uint32_t axis = 0; axis < dimensions; ++axis) {
    const Vectors<3> normal(Vec{rays.axes.x[axis], rays.axes.y[axis], rays.axes.z[axis]});
    const float above = std::max(bounds.high[axis] - rays.origin[axis], 0.0F);
    const float below = std::max(rays.origin[axis] - bounds.low[axis], 0.0F);
    for (uint32_t first = 0; first < rays.count; first += lane_count) {
      const Lanes rising = dot(directions_of(rays, first), normal);
      const Lanes room = select(rising > 0.0F, Lanes(above - thickness_at(above, rays.radius)),
                                below - thickness_at(below, rays.radius));
      shorten(rays, first,
              select(abs(rising) > negligible, room / larger(abs(rising), negligible), no_hit));
    }
  }
}

void cast_at_faces(const Bundle& rays, const Walls& walls, const Face& region) {
  if (!walls.has_faces()) {
    return;
  }
  Bundle thinned = rays;
  thinned.radius =
      thickness_at(walls.nearest(rays.origin, rays.radius * 1.03F, false).distance, rays.radius);
  walls.for_each_face(region, [&](const Face& face) HWY_ATTR {
    const Vec from = rays.axes.inward(face.a - rays.origin);
    const Vec to = rays.axes.inward(face.b - rays.origin);
    cast_at_ball(thinned, from, face.radius);
    if (from != to) {
      cast_at_ball(thinned, to, face.radius);
      cast_at_sides(thinned, from, to, face.radius + thinned.radius);
    }
  });
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

Gap nearest_on_mesh(const Mesh& mesh, Vec point, float range, beset_simd simd) {
  return BESET_COPY_OF(nearest_on_mesh, simd)(mesh, point, range);
}

RayHit cast_at_solids(const Solids& solids, const Ray& ray, beset_simd simd) {
  return BESET_COPY_OF(cast_one, simd)(solids, nullptr, ray);
}

RayHit cast_at_all(const Walls& walls, const Ray& ray, beset_simd simd) {
  return BESET_COPY_OF(cast_one, simd)(walls.solids, &walls, ray);
}

}  // namespace beset::internal
#endif
