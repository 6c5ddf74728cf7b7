// Adding and moving targets.
#include "api/boundary.h"
#include "horde/batches.h"
#include "world/rollback.h"

using namespace beset::internal;

namespace {

beset_status read_vector(const World& world, const beset_vec3* given, const char* what, Vec& vector,
                         beset_error* error) {
  if (given == nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "%s is NULL", what);
  }
  vector = to_inner(world.settings, *given);
  return admit_point(world.settings, *given, what, {}, error);
}

struct Admitted {
  Vec position;
  Box view = Quarry{}.view;
  uint32_t kind = 0;
  float height = 0;
};

beset_status read_def(World& world, const beset_target_def* def, Admitted& admitted,
                      beset_error* error) {
  BESET_TRY(admit_def(def, "beset_target_def", error));
  BESET_TRY(read_vector(world, &def->position, "the position", admitted.position, error));
  admitted.height = height_of(world.settings, def->position);
  BESET_TRY(target_radius.admit(def->radius, error));
  if (def->has_view != 0) {
    BESET_TRY(read_vector(world, &def->view_min, "view_min", admitted.view.low, error));
    BESET_TRY(read_vector(world, &def->view_max, "view_max", admitted.view.high, error));
    if (admitted.view.low.z > admitted.view.high.z || admitted.view.low.x >= admitted.view.high.x ||
        admitted.view.low.y >= admitted.view.high.y) {
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                        "the view's min must be below its max on every axis");
    }
  }
  return world.targets.kind_named(def->kind, &admitted.kind, error);
}

void apply_def(Targets& targets, uint32_t slot, const beset_target_def& def,
               const Admitted& admitted) {
  targets.list[slot].kind = admitted.kind;
  targets.list[slot].solid = def.solid != 0;
  targets.list[slot].active = def.active != 0;
  targets.list[slot].cap = def.cap;
  targets.list[slot].tokens = def.tokens;
  targets.quarries[slot].height = admitted.height;
  targets.quarries[slot].view = admitted.view;
  targets.quarries[slot].radius = def.radius;
  if (admitted.position != targets.list[slot].frame_end) {
    targets.teleport(slot, admitted.position);
  }
}

}  // namespace

void beset_target_def_init(beset_target_def* def, size_t size) {
  init_def(def, size, {0, "player", {}, target_radius.fallback, 1, 1, 0, 0, {}, {}, 0});
}

beset_status beset_target_add(beset_world* world, const beset_target_def* def, beset_target* target,
                              beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(target);
  const DefaultFloatMode mode;
  Rollback rollback(*world);
  Admitted admitted;
  BESET_TRY(read_def(*world, def, admitted, error));
  uint32_t slot = 0;
  BESET_TRY(world->targets.add(&slot, error));
  rollback.keep();
  apply_def(world->targets, slot, *def, admitted);
  *target = world->targets.handle_of(slot);
  return BESET_OK;
}

beset_status beset_target_remove(beset_world* world, beset_target target, beset_error* error) {
  BESET_TRY(admit_target(world, target, error));
  world->targets.slots.release(target.slot);
  world->horde.forget_target(target.slot);
  return BESET_OK;
}

beset_status beset_target_get(const beset_world* world, beset_target target, beset_target_def* def,
                              beset_error* error) {
  BESET_TRY(admit_target(world, target, error));
  BESET_TRY(admit_def(def, "beset_target_def", error));
  const Target& found = world->targets.list[target.slot];
  const Quarry& quarry = world->targets.quarries[target.slot];
  const bool has_view = quarry.has_view();
  const Box view = has_view ? quarry.view : Box{};
  *def = {def->size,
          world->targets.kind_names[found.kind].c_str(),
          to_outer(world->settings, found.frame_end, quarry.height),
          quarry.radius,
          found.solid ? 1 : 0,
          found.active ? 1 : 0,
          found.cap,
          has_view ? 1 : 0,
          to_outer(world->settings, view.low),
          to_outer(world->settings, view.high),
          found.tokens};
  return BESET_OK;
}

beset_status beset_target_set(beset_world* world, beset_target target, const beset_target_def* def,
                              beset_error* error) {
  const DefaultFloatMode mode;
  BESET_TRY(admit_target(world, target, error));
  Admitted admitted;
  BESET_TRY(read_def(*world, def, admitted, error));
  apply_def(world->targets, target.slot, *def, admitted);
  return BESET_OK;
}

beset_status beset_target_set_active(beset_world* world, beset_target target, int32_t active,
                                     beset_error* error) {
  BESET_TRY(admit_target(world, target, error));
  world->targets.list[target.slot].active = active != 0;
  return BESET_OK;
}

beset_status beset_target_move(beset_world* world, beset_target target, const beset_vec3* position,
                               beset_error* error) {
  const DefaultFloatMode mode;
  BESET_TRY(admit_target(world, target, error));
  Vec place;
  BESET_TRY(read_vector(*world, position, "the position", place, error));
  world->targets.list[target.slot].frame_end = place;
  world->targets.quarries[target.slot].height = height_of(world->settings, *position);
  return BESET_OK;
}

beset_status beset_target_teleport(beset_world* world, beset_target target,
                                   const beset_vec3* position, beset_error* error) {
  BESET_TRY(beset_target_move(world, target, position, error));
  world->targets.teleport(target.slot, world->targets.list[target.slot].frame_end);
  return BESET_OK;
}

beset_status beset_target_set_velocity(beset_world* world, beset_target target,
                                       const beset_vec3* velocity, beset_error* error) {
  const DefaultFloatMode mode;
  BESET_TRY(admit_target(world, target, error));
  std::optional<Vec> given;
  if (velocity != nullptr) {
    BESET_TRY(read_vector(*world, velocity, "the velocity", given.emplace(), error));
  }
  world->targets.list[target.slot].given_velocity = given;
  return BESET_OK;
}

beset_status beset_target_get_velocity(const beset_world* world, beset_target target,
                                       beset_vec3* velocity, beset_error* error) {
  BESET_REQUIRE(velocity);
  BESET_TRY(admit_target(world, target, error));
  *velocity = to_outer(world->settings, world->targets.quarries[target.slot].velocity);
  return BESET_OK;
}

beset_status beset_target_set_facing(beset_world* world, beset_target target,
                                     const beset_vec3* facing, beset_error* error) {
  const DefaultFloatMode mode;
  BESET_TRY(admit_target(world, target, error));
  std::optional<Vec> given;
  if (facing != nullptr) {
    Vec any_length;
    BESET_TRY(read_vector(*world, facing, "the facing", any_length, error));
    given = direction_or(any_length, {});
    if (given == Vec{}) {
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                        "the facing is zero, so it has no direction");
    }
  }
  world->targets.list[target.slot].given_facing = given;
  return BESET_OK;
}

beset_status beset_target_get_facing(const beset_world* world, beset_target target,
                                     beset_vec3* facing, beset_error* error) {
  BESET_REQUIRE(facing);
  BESET_TRY(admit_target(world, target, error));
  *facing = to_outer(world->settings, world->targets.quarries[target.slot].facing);
  return BESET_OK;
}

beset_status beset_target_get_tokens_held(const beset_world* world, beset_target target,
                                          uint32_t* tokens, beset_error* error) {
  BESET_REQUIRE(tokens);
  BESET_TRY(admit_target(world, target, error));
  const Horde& horde = world->horde;
  *tokens = 0;
  for_each_with(horde, status::attacking, [&](uint32_t row) {
    *tokens += horde.columns.target[row] == target.slot ? tokens_held_by(horde, row) : 0;
  });
  return BESET_OK;
}
