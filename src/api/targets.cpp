// Adding and moving targets.
#include "api/boundary.h"

using namespace beset::internal;

namespace {

beset_status admit_target(const World* world, beset_target target, beset_error* error) {
  if (world == nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "world is NULL");
  }
  return world->targets.slots.holds(target) ? BESET_OK : stale_handle(target, "target", error);
}

beset_status read_vector(const World& world, const beset_vec3* given, const char* what, Vec& vector,
                         beset_error* error) {
  if (given == nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "%s is NULL", what);
  }
  vector = to_inner(world.settings, *given);
  return admit_vector(vector, what, {}, error);
}

struct Admitted {
  Vec position;
  uint32_t kind = 0;
};

beset_status read_def(World& world, const beset_target_def* def, Admitted& admitted,
                      beset_error* error) {
  BESET_TRY(admit_def(def, "beset_target_def", error));
  BESET_TRY(read_vector(world, &def->position, "the position", admitted.position, error));
  BESET_TRY(target_radius.admit(def->radius, error));
  return world.targets.kind_named(def->kind, &admitted.kind, error);
}

void apply_def(Targets& targets, uint32_t slot, const beset_target_def& def,
               const Admitted& admitted) {
  targets.list[slot].kind = admitted.kind;
  targets.list[slot].solid = def.solid != 0;
  targets.quarries[slot].radius = def.radius;
  if (admitted.position != targets.list[slot].frame_end) {
    targets.teleport(slot, admitted.position);
  }
}

}  // namespace

void beset_target_def_init(beset_target_def* def, size_t size) {
  init_def(def, size, {0, "player", {}, target_radius.fallback, 1});
}

beset_status beset_target_add(beset_world* world, const beset_target_def* def, beset_target* target,
                              beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(target);
  const DefaultFloatMode mode;
  Admitted admitted;
  BESET_TRY(read_def(*world, def, admitted, error));
  uint32_t slot = 0;
  BESET_TRY(world->targets.add(&slot, error));
  apply_def(world->targets, slot, *def, admitted);
  *target = world->targets.slots.handle<beset_target>(slot);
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
  *def = {def->size, world->targets.kind_names[found.kind].c_str(),
          to_outer(world->settings, found.frame_end), world->targets.quarries[target.slot].radius,
          found.solid ? 1 : 0};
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

beset_status beset_target_move(beset_world* world, beset_target target, const beset_vec3* position,
                               beset_error* error) {
  const DefaultFloatMode mode;
  BESET_TRY(admit_target(world, target, error));
  Vec place;
  BESET_TRY(read_vector(*world, position, "the position", place, error));
  world->targets.list[target.slot].frame_end = place;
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
