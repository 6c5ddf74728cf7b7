#include "geometry/solid.h"
#include "geometry/casts.h"

namespace beset::internal {

namespace {

Gap gap_from_box(Vec half, Vec point) {
  const Vec away = point - box_about({}, half).nearest_to(point);
  if (const float distance = length(away); distance > 0) {
    return {away * (1 / distance), distance};
  }
  Gap best{{}, -infinity};
  for (uint32_t axis = 0; axis < 3; ++axis) {
    if (const float distance = std::abs(point[axis]) - half[axis]; distance > best.distance) {
      best = {{}, distance};
      best.normal[axis] = point[axis] < 0 ? -1.0F : 1.0F;
    }
  }
  return best;
}

Vec sizes_of(Vec a) { return highest(a, Vec{} - a); }

}  // namespace

Solid Solid::of_wall(const Wall& wall) {
  const Box core{wall.points[0], wall.points[wall.points.size() - 1]};
  Solid solid;
  solid.half = core.high - core.middle();
  solid.rounding = wall.radius;
  solid.ball = {core.middle(), length(solid.half) + wall.radius};
  solid.bulk = infinity;
  return solid;
}

Solid Solid::of_mesh(const Mesh& mesh) {
  Solid solid;
  solid.mesh = &mesh;
  solid.half = mesh.half;
  solid.ball = {mesh.centre, mesh.radius};
  return solid;
}

Solid Solid::of_obstacle(const Obstacle& obstacle, const Obstacles& all, uint32_t dimensions,
                         uint32_t slot) {
  const beset_obstacle_def& def = obstacle.given;
  Solid solid;
  solid.obstacle = slot;
  solid.move = obstacle.move;
  solid.loose = def.loose != 0;
  solid.axes = axes_of(obstacle.now.rotation);
  const bool is_still = dimensions == 3 && !solid.loose && obstacle.unrest == 0;
  if (def.shape == BESET_SHAPE_MESH) {
    const Mesh& mesh = all.meshes[def.mesh.slot];
    solid.mesh = &mesh;
    solid.scale = def.scale;
    solid.half = mesh.half;
    solid.ball = {obstacle.now.position + solid.axes.outward(mesh.centre * def.scale),
                  mesh.radius * def.scale};
    solid.bulk = is_still ? (mesh.has_inside() ? solid.ball.radius : infinity) : 0;
    return solid;
  }
  solid.rounding = def.shape == BESET_SHAPE_BOX ? 0 : def.radius * def.scale;
  if (def.shape == BESET_SHAPE_BOX) {
    solid.half = obstacle.extent * def.scale;
  } else if (def.shape == BESET_SHAPE_CAPSULE) {
    solid.half = {length(obstacle.extent) * def.scale};
    solid.axes =
        solid.axes.outward(axes_along(normalized_or(obstacle.extent, {1, 0, 0}), {0, 0, 1}));
  }
  solid.ball = {obstacle.now.position, length(solid.half) + solid.rounding};
  solid.bulk = is_still ? (solid.is_sphere() ? solid.rounding : infinity) : 0;
  // So that the nearest way out is never off the plane.
  solid.half.z = dimensions == 2 ? solid.half.x + solid.half.y : solid.half.z;
  return solid;
}

Box Solid::box() const {
  const Vec core =
      (sizes_of(axes.x) * half.x + sizes_of(axes.y) * half.y + sizes_of(axes.z) * half.z) * scale;
  const Vec all{1, 1, 1};
  return box_about(ball.centre, lowest(core + all * rounding, all * ball.radius));
}

Gap Solid::gap_to_box(Vec point) const {
  if (is_sphere()) {
    const Vec away = point - ball.centre;
    return {normalized_or(away, {1, 0, 0}), length(away) - rounding};
  }
  const Gap core = gap_from_box(half, own_point(point));
  return {axes.outward(core.normal), core.distance - rounding};
}

Gap Solid::gap(Vec point, float range, bool may_be_inside, beset_simd simd) const {
  if (mesh == nullptr) {
    return gap_to_box(point);
  }
  const Vec own = own_point(point);
  const bool inside = may_be_inside && mesh->encloses(own);
  const Gap skin =
      nearest_on_mesh(*mesh, own, inside ? infinity : std::max(range, 0.0F) / scale, simd);
  const float sign = inside ? -1 : 1;
  return {axes.outward(skin.normal) * sign,
          skin.normal == Vec{} ? range : skin.distance * scale * sign};
}

}  // namespace beset::internal
