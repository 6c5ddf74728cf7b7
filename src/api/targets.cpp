// Adding and moving targets.
#include "api/world.h"
#include "world/rollback.h"

using namespace beset::internal;

namespace {

beset_status read_vector(const Simulation& sim, const beset_vec3* given, const char* what,
                         Vec& vector, beset_error* error) {
  BESET_FAIL_IF(given == nullptr, BESET_INVALID_ARGUMENT, "%s is NULL", what);
  vector = to_inner(sim.settings, *given);
  return validate_point(sim.settings, *given, what, {}, error);
}

struct Validated {
  Vec position;
  Box view = TargetState{}.view;
  uint32_t kind = 0;
  float height = 0;
};

beset_status read_target(Simulation& sim, const beset_target_def& def, Validated& validated,
                         beset_error* error) {
  BESET_TRY(read_vector(sim, &def.position, "the position", validated.position, error));
  validated.height = height_of(sim.settings, def.position);
  BESET_TRY(target_radius.validate(def.radius, error));
  if (def.has_view != 0) {
    BESET_TRY(read_vector(sim, &def.view_min, "view_min", validated.view.low, error));
    BESET_TRY(read_vector(sim, &def.view_max, "view_max", validated.view.high, error));
    BESET_FAIL_IF(validated.view.low.z > validated.view.high.z ||
                      validated.view.low.x >= validated.view.high.x ||
                      validated.view.low.y >= validated.view.high.y,
                  BESET_INVALID_ARGUMENT, "the view's min must be below its max on every axis");
  }
  return sim.targets.kind_named(def.kind, &validated.kind, error);
}

void apply_def(Targets& targets, uint32_t slot, const beset_target_def& def,
               const Validated& validated) {
  targets.list[slot].kind = validated.kind;
  targets.list[slot].solid = def.solid != 0;
  targets.list[slot].active = def.active != 0;
  targets.list[slot].cap = def.cap;
  targets.list[slot].tokens = def.tokens;
  targets.states[slot].height = validated.height;
  targets.states[slot].view = validated.view;
  targets.states[slot].radius = def.radius;
  if (validated.position != targets.list[slot].frame_end) {
    targets.teleport(slot, validated.position);
  }
}

void rouse_for(Simulation& sim, beset_target target) {
  const DefaultFloatMode mode;
  sim.lifecycle.rouse_for(target.slot, sim.targets.states[target.slot].body());
}

}  // namespace

void beset_target_def_init(beset_target_def* def, size_t size) {
  init_def(def, size, {0, "player", {}, target_radius.fallback, 1, 1, 0, 0, {}, {}, 0});
}

beset_status beset_target_add(beset_world* world, const beset_target_def* def, beset_target* target,
                              beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(target);
  Rollback rollback(sim);
  BESET_READ_DEF(beset_target_def, whole, def);
  Validated validated;
  BESET_TRY(read_target(sim, whole, validated, error));
  uint32_t slot = 0;
  BESET_TRY(sim.targets.add(&slot, error));
  rollback.keep();
  apply_def(sim.targets, slot, whole, validated);
  *target = sim.targets.handle_of(slot);
  return BESET_OK;
}

beset_status beset_target_remove(beset_world* world, beset_target target, beset_error* error) {
  BESET_TRY(validate_target(world, target, error));
  Simulation& sim = *world->sim;
  rouse_for(sim, target);
  sim.targets.slots.release(target.slot);
  sim.lifecycle.forget_target(target.slot);
  sim.choice.needs_review = true;

  return BESET_OK;
}

beset_status beset_target_get(const beset_world* world, beset_target target, beset_target_def* def,
                              beset_error* error) {
  BESET_TRY(validate_target(world, target, error));
  BESET_TRY(validate_def(def, "beset_target_def", error));
  const Simulation& sim = *world->sim;
  const Target& found = sim.targets.list[target.slot];
  const TargetState& target_state = sim.targets.states[target.slot];
  const bool has_view = target_state.has_view();
  const Box view = has_view ? target_state.view : Box{};
  write_def(def,
            {0, sim.targets.kind_names[found.kind].c_str(),
             to_outer(sim.settings, found.frame_end, target_state.height), target_state.radius,
             found.solid ? 1 : 0, found.active ? 1 : 0, found.cap, has_view ? 1 : 0,
             to_outer(sim.settings, view.low), to_outer(sim.settings, view.high), found.tokens});
  return BESET_OK;
}

beset_status beset_target_set(beset_world* world, beset_target target, const beset_target_def* def,
                              beset_error* error) {
  const DefaultFloatMode mode;
  BESET_TRY(validate_target(world, target, error));
  BESET_KEEP_NEWER_FIELDS(beset_target, def, world, target);
  Validated validated;
  Simulation& sim = *world->sim;
  BESET_TRY(read_target(sim, *def, validated, error));
  if (const Target& old = sim.targets.list[target.slot];
      validated.position != old.frame_end ||
      def->radius != sim.targets.states[target.slot].radius || validated.kind != old.kind ||
      (def->solid != 0) != old.solid || (def->active != 0) != old.active) {
    rouse_for(sim, target);
  }
  apply_def(sim.targets, target.slot, *def, validated);
  sim.choice.needs_review = sim.choice.needs_review || def->active == 0;
  return BESET_OK;
}

beset_status beset_target_set_active(beset_world* world, beset_target target, int32_t active,
                                     beset_error* error) {
  BESET_TRY(validate_target(world, target, error));
  Simulation& sim = *world->sim;
  if (std::exchange(sim.targets.list[target.slot].active, active != 0) && active == 0) {
    rouse_for(sim, target);
  }
  sim.choice.needs_review = sim.choice.needs_review || active == 0;

  return BESET_OK;
}

beset_status beset_target_move(beset_world* world, beset_target target, const beset_vec3* position,
                               beset_error* error) {
  const DefaultFloatMode mode;
  BESET_TRY(validate_target(world, target, error));
  Vec place;
  Simulation& sim = *world->sim;
  BESET_TRY(read_vector(sim, position, "the position", place, error));
  sim.targets.list[target.slot].frame_end = place;
  sim.targets.states[target.slot].height = height_of(sim.settings, *position);
  return BESET_OK;
}

beset_status beset_target_teleport(beset_world* world, beset_target target,
                                   const beset_vec3* position, beset_error* error) {
  BESET_TRY(beset_target_move(world, target, position, error));
  Simulation& sim = *world->sim;
  rouse_for(sim, target);
  sim.targets.teleport(target.slot, sim.targets.list[target.slot].frame_end);
  return BESET_OK;
}

beset_status beset_target_set_velocity(beset_world* world, beset_target target,
                                       const beset_vec3* velocity, beset_error* error) {
  const DefaultFloatMode mode;
  BESET_TRY(validate_target(world, target, error));
  std::optional<Vec> given;
  Simulation& sim = *world->sim;
  if (velocity != nullptr) {
    BESET_TRY(read_vector(sim, velocity, "the velocity", given.emplace(), error));
  }
  sim.targets.list[target.slot].given_velocity = given;
  return BESET_OK;
}

beset_status beset_target_get_velocity(const beset_world* world, beset_target target,
                                       beset_vec3* velocity, beset_error* error) {
  BESET_REQUIRE(velocity);
  BESET_TRY(validate_target(world, target, error));
  const Simulation& sim = *world->sim;
  *velocity = to_outer(sim.settings, sim.targets.states[target.slot].velocity);
  return BESET_OK;
}

beset_status beset_target_set_facing(beset_world* world, beset_target target,
                                     const beset_vec3* facing, beset_error* error) {
  const DefaultFloatMode mode;
  BESET_TRY(validate_target(world, target, error));
  std::optional<Vec> given;
  Simulation& sim = *world->sim;
  if (facing != nullptr) {
    Vec any_length;
    BESET_TRY(read_vector(sim, facing, "the facing", any_length, error));
    given = normalized_or(any_length, {});
    if (given == Vec{}) {
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                        "the facing is zero, so it has no direction");
    }
  }
  sim.targets.list[target.slot].given_facing = given;
  return BESET_OK;
}

beset_status beset_target_get_facing(const beset_world* world, beset_target target,
                                     beset_vec3* facing, beset_error* error) {
  BESET_REQUIRE(facing);
  BESET_TRY(validate_target(world, target, error));
  const Simulation& sim = *world->sim;
  *facing = to_outer(sim.settings, sim.targets.states[target.slot].facing);
  return BESET_OK;
}

beset_status beset_target_get_tokens_held(const beset_world* world, beset_target target,
                                          uint32_t* tokens, beset_error* error) {
  BESET_REQUIRE(tokens);
  BESET_TRY(validate_target(world, target, error));
  *tokens = 0;
  const Simulation& sim = *world->sim;
  for (uint32_t row = 0; sim.claims.is_enabled() && row < sim.agents.count(); ++row) {
    *tokens += sim.choice.target[row] == target.slot
                   ? tokens_held_by(sim.agents, sim.choice, sim.effects, sim.states, row)
                   : 0;
  }
  return BESET_OK;
}
