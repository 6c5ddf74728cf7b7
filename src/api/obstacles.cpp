// Adding, moving and removing obstacles.
#include "api/boundary.h"
#include "api/making.h"

using namespace beset::internal;

namespace {

constexpr Parameter scale{"scale", 1, 1e-6F, 1e6F, "multiplies all its lengths"};

beset_status admit_shape(const beset_world_def& world, const Slots& meshes,
                         const beset_obstacle_def& def, beset_error* error) {
  const Vec extent = to_inner(world, def.extent);
  BESET_TRY(admit_vector(extent, "extent", {}, error));
  switch (def.shape) {
    case BESET_SHAPE_SPHERE:
      if (extent != Vec{} || def.mesh.generation != 0) {
        return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                          "a sphere has no extent or mesh: set shape too, or leave those zero");
      }
      return wall_radius.admit(def.radius, error);
    case BESET_SHAPE_CAPSULE:
      return wall_radius.admit(def.radius, error);
    case BESET_SHAPE_BOX:
      return lowest(extent, {}) == Vec{} && extent != Vec{}
                 ? BESET_OK
                 : BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                              "a box's extent is half its size: not negative, and not all zero");
    case BESET_SHAPE_MESH:
      return meshes.holds(def.mesh) ? BESET_OK : stale_handle(def.mesh, "mesh", error);
    default:
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                        "an obstacle is a sphere, a box, a capsule or a mesh, not shape %d",
                        def.shape);
  }
}

beset_status read_obstacle(const World& world, const beset_obstacle_def* def, Obstacle& obstacle,
                           beset_error* error) {
  BESET_TRY(admit_def(def, "beset_obstacle_def", error));
  BESET_TRY(admit_obstacle_def(world.settings, world.scenery.obstacles.mesh_slots, *def, error));
  const Pose pose{to_inner(world.settings, def->position), to_inner(world.settings, def->rotation)};
  obstacle = {*def, to_inner(world.settings, def->extent), pose, pose, pose};
  const Solid solid =
      Solid::of_obstacle(obstacle, world.scenery.obstacles, world.settings.dimensions);
  const float reach = length(solid.ball.centre - pose.position) + solid.ball.radius;
  return reach <= 2 * limits::coordinate
             ? BESET_OK
             : BESET_FAIL(error, BESET_LIMIT_REACHED,
                          "scaled, this obstacle reaches %s from its position, and the limit is %s",
                          Digits(reach).c_str(), Digits(2 * limits::coordinate).c_str());
}

void count_user(Obstacles& obstacles, const Obstacle& obstacle, bool joins) {
  if (obstacle.given.shape == BESET_SHAPE_MESH) {
    uint32_t& users = obstacles.meshes[obstacle.given.mesh.slot].users;
    users = joins ? users + 1 : users - 1;
  }
  ++obstacles.revision;
}

beset_status admit_obstacle(const World* world, beset_obstacle obstacle, beset_error* error) {
  if (world == nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "world is NULL");
  }
  return world->scenery.obstacles.slots.holds(obstacle) ? BESET_OK
                                                        : stale_handle(obstacle, "obstacle", error);
}

}  // namespace

beset_status beset::internal::admit_obstacle_def(const beset_world_def& world, const Slots& meshes,
                                                 const beset_obstacle_def& def,
                                                 beset_error* error) {
  BESET_TRY(admit_shape(world, meshes, def, error));
  BESET_TRY(scale.admit(def.scale, error));
  BESET_TRY(admit_vector(to_inner(world, def.position), "position", {}, error));
  return admit_rotation(def.rotation, "rotation", {}, error);
}

beset_status beset::internal::make_room_for_obstacle(World& world, beset_error* error) {
  Obstacles& obstacles = world.scenery.obstacles;
  BESET_TRY(
      admit_length(obstacles.slots.count() + 1, limits::obstacles, "a world", "obstacles", error));
  return obstacles.slots.reserve_one() && obstacles.list.reserve_more(1) ? BESET_OK
                                                                         : out_of_memory(error);
}

void beset_obstacle_def_init(beset_obstacle_def* def, size_t size) {
  init_def(
      def, size,
      {0, BESET_SHAPE_SPHERE, {}, {0, 0, 0, 1}, wall_radius.fallback, {}, {}, scale.fallback, 0});
}

beset_status beset_obstacle_add(beset_world* world, const beset_obstacle_def* def,
                                beset_obstacle* obstacle, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  Obstacles& obstacles = world->scenery.obstacles;
  Obstacle made;
  BESET_TRY(read_obstacle(*world, def, made, error));
  BESET_TRY(make_room_for_obstacle(*world, error));
  const uint32_t slot = obstacles.slots.take();
  obstacles.list.put_reserved(slot, made);
  count_user(obstacles, made, true);
  if (obstacle != nullptr) {
    *obstacle = obstacles.slots.handle<beset_obstacle>(slot);
  }
  return BESET_OK;
}

beset_status beset_obstacle_remove(beset_world* world, beset_obstacle obstacle,
                                   beset_error* error) {
  BESET_TRY(admit_obstacle(world, obstacle, error));
  Obstacles& obstacles = world->scenery.obstacles;
  count_user(obstacles, std::exchange(obstacles.list[obstacle.slot], {}), false);
  obstacles.slots.release(obstacle.slot);
  return BESET_OK;
}

beset_status beset_obstacle_get(const beset_world* world, beset_obstacle obstacle,
                                beset_obstacle_def* def, beset_error* error) {
  BESET_TRY(admit_obstacle(world, obstacle, error));
  BESET_TRY(admit_def(def, "beset_obstacle_def", error));
  *def = world->scenery.obstacles.list[obstacle.slot].given;
  return BESET_OK;
}

beset_status beset_obstacle_set(beset_world* world, beset_obstacle obstacle,
                                const beset_obstacle_def* def, beset_error* error) {
  BESET_TRY(admit_obstacle(world, obstacle, error));
  const DefaultFloatMode mode;
  Obstacle changed;
  BESET_TRY(read_obstacle(*world, def, changed, error));
  Obstacles& obstacles = world->scenery.obstacles;
  count_user(obstacles, std::exchange(obstacles.list[obstacle.slot], changed), false);
  count_user(obstacles, changed, true);
  return BESET_OK;
}

beset_status beset_obstacles_list(const beset_world* world, beset_obstacle* obstacles,
                                  uint32_t capacity, uint32_t* count, beset_error* error) {
  BESET_REQUIRE(world);
  return list_handles(world->scenery.obstacles.slots, obstacles, capacity, count, error);
}

beset_status beset_obstacles_move(beset_world* world, const beset_obstacle* obstacles,
                                  uint32_t count, const beset_vec3* positions,
                                  size_t position_stride, const beset_quat* rotations,
                                  size_t rotation_stride, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(Strided(obstacles, 0).admit(count, "obstacle", error));
  for (const beset_obstacle obstacle : std::span(obstacles, count)) {
    BESET_TRY(admit_obstacle(world, obstacle, error));
  }
  const Points places(*world, positions, position_stride);
  const Strided<beset_quat> turns(rotations, rotation_stride);
  BESET_TRY(places.admit(positions != nullptr ? count : 0, "position", error));
  BESET_TRY(admit_rotations(turns, rotations != nullptr ? count : 0, "rotation", error));
  for (uint32_t index = 0; index < count; ++index) {
    Obstacle& moved = world->scenery.obstacles.list[obstacles[index].slot];
    if (positions != nullptr) {
      moved.frame_end.position = places[index];
      moved.given.position = to_outer(world->settings, places[index]);
    }
    if (rotations != nullptr) {
      moved.frame_end.rotation = to_inner(world->settings, turns[index]);
      moved.given.rotation = turns[index];
    }
    world->scenery.obstacles.moving = true;
  }
  return BESET_OK;
}
