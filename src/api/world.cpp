#include "api/world.h"

#include "world/settings.h"

namespace beset::internal {
beset_status settings_or_defaults(const beset_world_def* def, beset_world_def& settings,
                                  beset_error* error) {
  beset_world_def_init(&settings, sizeof settings);
  if (def != nullptr) {
    BESET_TRY(read_def(def, settings, beset_world_def_init, "beset_world_def", error));
  }
  return validate_settings(settings, error);
}

beset_status make_world(const beset_world_def& def, const Simulation* lender, OwnedWorld& world,
                        beset_error* error) {
  BESET_TRY(validate_settings(def, error));
  OwnedWorld made(make_owned<beset_world>(Allocator(def.allocator), def.allocator).release());
  if (made == nullptr) {
    return out_of_memory(error);
  }
  BESET_TRY(read_customs(def, made->customs, error));
  made->sim = lender != nullptr ? make_simulation(def, lender->allocator, lender->customs)
                                : make_simulation(def, made->allocator, made->customs);
  if (made->sim == nullptr) {
    return out_of_memory(error);
  }
  world = std::move(made);
  return BESET_OK;
}

beset_status prepare_settings(Simulation& sim, const beset_world_def& def, beset_error* error) {
  const beset_world_def& now = sim.settings;
  BESET_FAIL_IF(def.dimensions != now.dimensions || def.plane != now.plane ||
                    std::memcmp(&def.allocator, &now.allocator, sizeof now.allocator) != 0,
                BESET_UNSUPPORTED,
                "a world's dimensions, plane and allocator cannot change; start from "
                "beset_world_get");
  BESET_FAIL_IF(def.capacity < now.capacity, BESET_UNSUPPORTED,
                "the capacity can only grow, and is %u", now.capacity);
  return sim.reserve(def) ? BESET_OK : out_of_memory(error);
}

beset_status validate_target(const beset_world* world, beset_target target, beset_error* error) {
  BESET_FAIL_IF(world == nullptr, BESET_INVALID_ARGUMENT, "world is NULL");
  return world->sim->targets.slots.holds(target) ? BESET_OK : stale_handle(target, "target", error);
}

beset_status validate_kind(const Simulation& sim, beset_kind kind, beset_error* error) {
  BESET_FAIL_IF(kind >= sim.agents.kinds.count(), BESET_NOT_FOUND,
                "there is no kind %u: the world has %u", kind, sim.agents.kinds.count());
  return BESET_OK;
}

beset_status validate_state(const Simulation& sim, beset_kind kind, beset_state state,
                            beset_error* error) {
  BESET_TRY(validate_kind(sim, kind, error));
  if (const Kind& found = sim.agents.kinds[kind]; state >= found.states.count()) {
    return BESET_FAIL(error, BESET_NOT_FOUND, "there is no state %u: \"%s\" has %u", state,
                      found.name.c_str(), found.states.count());
  }
  return BESET_OK;
}

beset_status validate_enemies(const Simulation& sim, const beset_enemy* enemies, uint32_t count,
                              beset_error* error) {
  BESET_FAIL_IF(count > 0 && enemies == nullptr, BESET_INVALID_ARGUMENT,
                "the array of enemies is NULL");
  for (const beset_enemy enemy : std::span(enemies, count)) {
    if (!sim.agents.slots.holds(enemy)) {
      return stale_handle(enemy, "enemy", error);
    }
  }
  return BESET_OK;
}

}  // namespace beset::internal
