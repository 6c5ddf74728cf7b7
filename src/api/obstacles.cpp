// Adding, moving and removing obstacles.
#include "api/meshes.h"
#include "api/world.h"

using namespace beset::internal;

namespace {

beset_status validate_shape(const beset_world_def& world, const Slots& meshes,
                            const beset_obstacle_def& def, beset_error* error) {
  const Vec extent = to_inner(world, def.extent);
  BESET_TRY(validate_vector(extent, "extent", {}, error));
  switch (def.shape) {
    case BESET_SHAPE_SPHERE:
      if (extent != Vec{} || def.mesh.generation != 0) {
        return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                          "a sphere has no extent or mesh: set shape too, or leave those zero");
      }
      return wall_radius.validate(def.radius, error);
    case BESET_SHAPE_CAPSULE:
      return wall_radius.validate(def.radius, error);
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

beset_status read_obstacle(const beset_world_def& settings, const Obstacles& obstacles,
                           const beset_obstacle_def* def, Obstacle& obstacle, beset_error* error) {
  BESET_READ_DEF(beset_obstacle_def, whole, def);
  BESET_TRY(validate_shape(settings, obstacles.mesh_slots, whole, error));
  BESET_TRY(obstacle_scale.validate(whole.scale, error));
  BESET_TRY(validate_vector(to_inner(settings, whole.position), "position", {}, error));
  BESET_TRY(validate_rotation(whole.rotation, "rotation", {}, error));
  const Pose pose{to_inner(settings, whole.position), to_inner(settings, whole.rotation)};
  obstacle = {whole, to_inner(settings, whole.extent), pose, pose, pose};
  const Solid solid = Solid::of_obstacle(obstacle, obstacles, settings.dimensions);
  const float reach = length(solid.ball.centre - pose.position) + solid.ball.radius;
  return reach <= 2 * limits::coordinate
             ? BESET_OK
             : BESET_FAIL(error, BESET_LIMIT_REACHED,
                          "scaled, this obstacle reaches %s from its position, and the limit is %s",
                          Digits(reach).c_str(), Digits(2 * limits::coordinate).c_str());
}

void count_user(Simulation& sim, const Obstacle& obstacle, bool joins) {
  Obstacles& obstacles = sim.scenery.obstacles;
  if (const Solid solid = Solid::of_obstacle(obstacle, obstacles, sim.settings.dimensions);
      solid.bulk > 0) {
    obstacles.changes.add(solid.box());
  }
  if (obstacle.given.shape == BESET_SHAPE_MESH) {
    uint32_t& users = obstacles.meshes[obstacle.given.mesh.slot].users;
    users = joins ? users + 1 : users - 1;
  }
  ++obstacles.revision;
}

beset_status validate_obstacle(const beset_world* world, beset_obstacle obstacle,
                               beset_error* error) {
  const Simulation& sim = *world->sim;
  BESET_FAIL_IF(world == nullptr, BESET_INVALID_ARGUMENT, "world is NULL");
  return sim.scenery.obstacles.slots.holds(obstacle) ? BESET_OK
                                                     : stale_handle(obstacle, "obstacle", error);
}

beset_status make_room_for_obstacle(Obstacles& obstacles, beset_error* error) {
  BESET_TRY(validate_length(obstacles.slots.count() + 1, limits::obstacles, "a world", "obstacles",
                            error));
  return obstacles.slots.reserve_one() && obstacles.list.reserve_more(1) ? BESET_OK
                                                                         : out_of_memory(error);
}

}  // namespace

void beset_obstacle_def_init(beset_obstacle_def* def, size_t size) {
  init_def(def, size,
           {0,
            BESET_SHAPE_SPHERE,
            {},
            {0, 0, 0, 1},
            wall_radius.fallback,
            {},
            {},
            obstacle_scale.fallback,
            0});
}

beset_status beset_obstacle_add(beset_world* world, const beset_obstacle_def* def,
                                beset_obstacle* obstacle, beset_error* error) {
  BESET_ENTER();
  Obstacles& obstacles = sim.scenery.obstacles;
  Obstacle made;
  BESET_TRY(read_obstacle(sim.settings, sim.scenery.obstacles, def, made, error));
  BESET_TRY(make_room_for_obstacle(obstacles, error));
  const uint32_t slot = obstacles.slots.take();
  obstacles.list.put_reserved(slot, made);
  count_user(sim, made, true);
  if (obstacle != nullptr) {
    *obstacle = obstacles.slots.handle<beset_obstacle>(slot);
  }
  return BESET_OK;
}

beset_status beset_obstacle_add_with_mesh(beset_world* world, const beset_obstacle_def* def,
                                          const beset_mesh_def* mesh, beset_obstacle* obstacle,
                                          beset_error* error) {
  BESET_ENTER();
  BESET_READ_DEF(beset_obstacle_def, placed, def);
  placed.shape = BESET_SHAPE_MESH;
  // It is tried by itself first, so that the world is touched only once nothing can fail.
  Obstacles trial(sim.allocator);
  Mesh made(sim.allocator);
  Obstacle checked;
  BESET_TRY(read_mesh(sim, mesh, made, error));
  BESET_TRY(adopt_mesh(trial, std::move(made), &placed.mesh, error));
  BESET_TRY(read_obstacle(sim.settings, trial, &placed, checked, error));
  BESET_TRY(make_room_for_obstacle(sim.scenery.obstacles, error));
  BESET_TRY(adopt_mesh(sim.scenery.obstacles, std::move(trial.meshes[0]), &placed.mesh, error));
  return beset_obstacle_add(world, &placed, obstacle, error);
}

beset_status beset_obstacle_remove(beset_world* world, beset_obstacle obstacle,
                                   beset_error* error) {
  BESET_TRY(validate_obstacle(world, obstacle, error));
  Simulation& sim = *world->sim;
  Obstacles& obstacles = sim.scenery.obstacles;
  count_user(sim, std::exchange(obstacles.list[obstacle.slot], {}), false);
  obstacles.slots.release(obstacle.slot);
  return BESET_OK;
}

beset_status beset_obstacle_get(const beset_world* world, beset_obstacle obstacle,
                                beset_obstacle_def* def, beset_error* error) {
  BESET_TRY(validate_obstacle(world, obstacle, error));
  BESET_TRY(validate_def(def, "beset_obstacle_def", error));
  const Simulation& sim = *world->sim;
  write_def(def, sim.scenery.obstacles.list[obstacle.slot].given);
  return BESET_OK;
}

beset_status beset_obstacle_set(beset_world* world, beset_obstacle obstacle,
                                const beset_obstacle_def* def, beset_error* error) {
  BESET_TRY(validate_obstacle(world, obstacle, error));
  const DefaultFloatMode mode;
  BESET_KEEP_NEWER_FIELDS(beset_obstacle, def, world, obstacle);
  Obstacle changed;
  Simulation& sim = *world->sim;
  BESET_TRY(read_obstacle(sim.settings, sim.scenery.obstacles, def, changed, error));
  Obstacles& obstacles = sim.scenery.obstacles;
  changed.unrest = obstacles.list[obstacle.slot].unrest;
  count_user(sim, std::exchange(obstacles.list[obstacle.slot], changed), false);
  count_user(sim, changed, true);
  return BESET_OK;
}

beset_status beset_obstacles_list(const beset_world* world, beset_obstacle* obstacles,
                                  uint32_t capacity, uint32_t* count, beset_error* error) {
  BESET_ENTER();
  return list_handles(sim.scenery.obstacles.slots, obstacles, capacity, count, error);
}

beset_status beset_obstacles_move(beset_world* world, const beset_obstacle* obstacles,
                                  uint32_t count, const beset_vec3* positions,
                                  size_t position_stride, const beset_quat* rotations,
                                  size_t rotation_stride, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(Strided(obstacles, 0).validate(count, "obstacle", error));
  for (const beset_obstacle obstacle : std::span(obstacles, count)) {
    BESET_TRY(validate_obstacle(world, obstacle, error));
  }
  const Points places(sim.settings, positions, position_stride);
  const Strided<beset_quat> turns(rotations, rotation_stride);
  BESET_TRY(places.validate(positions != nullptr ? count : 0, "position", error));
  BESET_TRY(validate_rotations(turns, rotations != nullptr ? count : 0, "rotation", error));
  for (uint32_t index = 0; index < count; ++index) {
    Obstacle& moved = sim.scenery.obstacles.list[obstacles[index].slot];
    if (positions != nullptr) {
      moved.frame_end.position = places[index];
      moved.given.position = to_outer(sim.settings, places[index]);
    }
    if (rotations != nullptr) {
      moved.frame_end.rotation = to_inner(sim.settings, turns[index]);
      moved.given.rotation = turns[index];
    }
    sim.scenery.obstacles.moving = true;
  }
  return BESET_OK;
}
