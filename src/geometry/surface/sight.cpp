#include "geometry/surface/sight.h"

#include "geometry/surface/walks.h"

namespace beset::internal {
namespace {

// Both of these give the share of the line that comes before what they test.

float share_before_walls(const Walls& walls, Vec from, Vec to) {
  const Scenery& scenery = walls.scenery();
  float least = 1;
  walls.for_each_flat_face({in_plan(from), in_plan(to), 0}, [&](const Face& face) {
    const float share = share_to_face(in_plan(from), in_plan(to), face);
    const float height = lerp(from, to, share).z;
    const auto [low, high] = scenery.walls.list[face.wall].heights;
    const bool has_top = scenery.walls.list[face.wall].shape == BESET_SHAPE_BOX && high > low;
    const bool is_passed =
        height < low || height > (has_top ? high : high + scenery.surface.headroom);
    if (!is_passed) {
      least = std::min(least, share);
    }
  });
  return least;
}

// With no level to go by, an edge of the ground is taken for a wall that is one storey high.
float share_before_edges(const Surface& surface, Vec from, Vec to) {
  const Spot start = surface.ground_near(spot_near(from), surface.headroom);
  if (!start.is_grounded() || surface.part_of(start.triangle).has_level()) {
    return 1;
  }
  const auto [end, share] = walk_straight(surface, start, in_plan(to));
  const float run = length(end.centre - in_plan(from)) + surface.part_of(end.triangle).given.radius;
  const float stop = share < 1 ? std::min(run / length(in_plan(to - from)), 1.0F) : 1;
  return lerp(from, to, stop).z < end.height + surface.headroom ? stop : 1;
}

RayHit cast_with(const Walls& walls, const Ray& ray, bool with_bounds, beset_simd simd) {
  const Surface& surface = walls.scenery().surface;
  RayHit hit{cast_at_solids(surface.cover, ray, simd).distance};
  const Vec end = ray.origin + ray.direction * hit.distance;
  const float size = length(in_plan(end - ray.origin));
  if (size < limits::smallest_length) {
    return hit;
  }
  float share = share_before_walls(walls, ray.origin, end);
  if (surface.has_bare_parts) {
    share = std::min(share, share_before_edges(surface, ray.origin, end));
  }
  // Obstacles and the bounds stand through every storey.
  if (with_bounds || !walls.solids.empty()) {
    const Ray flat{in_plan(ray.origin), in_plan(end - ray.origin) * (1 / size), size, ray.radius};
    const RayHit other = with_bounds ? cast_at_all(walls.with_only({}), flat, simd)
                                     : cast_at_solids(walls.solids, flat, simd);
    hit.obstacle = other.distance < share * size ? other.obstacle : hit.obstacle;
    share = std::min(share, other.distance / size);
  }
  hit.distance *= share;
  return hit;
}

}  // namespace

RayHit cast_over_surface(const Walls& walls, const Ray& ray, beset_simd simd) {
  return cast_with(walls, ray, true, simd);
}

Vec clear_of_the_ground(const Surface& surface, Vec point) {
  const float lift = surface.headroom / 8;
  const Spot ground = surface.ground_in_column(spot_near(point), 2 * lift);
  return ground.is_grounded() ? Vec{point.x, point.y, std::max(point.z, ground.height + lift)}
                              : point;
}

bool is_in_sight_over_surface(const Walls& walls, Vec from, Vec to, beset_simd simd) {
  const Ray line{from, normalized_or(to - from, {1, 0}), length(to - from), 0};
  return cast_with(walls, line, false, simd).distance == line.length;
}

}  // namespace beset::internal
