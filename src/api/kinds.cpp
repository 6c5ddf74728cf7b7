// Defining kinds of enemy.
#include "ai/steering/behaviour.h"
#include "api/world.h"
#include "world/rollback.h"

using namespace beset::internal;

namespace {

// The kind is or will be number `index`, with that many states.
beset_status read_kind_def(const Simulation& sim, const beset_kind_def* def, uint32_t index,
                           uint32_t states, KindSettings& settings, Name& name,
                           beset_error* error) {
  BESET_READ_DEF(beset_kind_def, whole, def);
  BESET_TRY(name.set(whole.name, "a kind of enemy", error));
  const std::string_view wanted = whole.name;
  for (uint32_t other = 0; other < sim.agents.kinds.count(); ++other) {
    const char* taken = sim.agents.kinds[other].name.c_str();
    BESET_FAIL_IF(other != index && same_name(taken, wanted), BESET_INVALID_ARGUMENT,
                  "there is already a kind named \"%s\"", taken);
  }
  BESET_TRY(validate_fields(kind_fields, &whole, error));
  BESET_FAIL_IF(whole.leash > 0 && whole.driven != 0, BESET_UNSUPPORTED,
                "a driven kind cannot have a leash, since only the engine moves it");
  BESET_FAIL_IF(whole.flies_over != 0 && sim.settings.dimensions == 3, BESET_UNSUPPORTED,
                "flies_over has no meaning in 3D");
  BESET_FAIL_IF(whole.start >= states, BESET_NOT_FOUND,
                "there is no state %u to start in: \"%s\" has %u", whole.start, whole.name, states);
  *settings.def() = whole;
  settings.name = nullptr;
  settings.driven = whole.driven != 0 ? 1 : 0;
  return BESET_OK;
}

}  // namespace

void beset_kind_def_init(beset_kind_def* def, size_t size) {
  init_def(def, size, *KindSettings().def());
}

uint32_t beset_kind_count(const beset_world* world) {
  return world != nullptr ? world->sim->agents.kinds.count() : 0;
}

beset_status beset_kind_add(beset_world* world, const beset_kind_def* def, beset_kind* kind,
                            beset_error* error) {
  BESET_ENTER();
  const uint32_t index = sim.agents.kinds.count();
  BESET_TRY(validate_length(index + 1, limits::kinds, "a world", "kinds", error));
  Kind made(sim.allocator);
  BESET_TRY(read_kind_def(sim, def, index, 1, made, made.name, error));
  Rollback rollback(sim);
  BESET_TRY(
      sim.targets.kind_named("player", &made.hunts.list[made.hunts.count++].target_kind, error));
  State first;
  BESET_TRY(first.name.set("default", "a state", error));
  BESET_TRY(find_behaviour({}, "seek", first.steer_list[first.steer_count++], error));
  first.restarts = true;
  BESET_NEED_MEMORY(made.states.push(first) && sim.enable_for(made) &&
                    sim.agents.kinds.push(std::move(made)));
  rollback.keep();
  fill_defaults(sim.agents.kinds[index]);
  sim.agents.rules_changed = true;
  if (kind != nullptr) {
    *kind = index;
  }
  return BESET_OK;
}

beset_status beset_kind_find(const beset_world* world, const char* name, beset_kind* kind,
                             beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(name);
  BESET_REQUIRE(kind);
  return find_name("kind of enemy", name, sim.agents.kinds, kind, error,
                   [](const Kind& known) { return known.name.c_str(); });
}

beset_status beset_kind_get(const beset_world* world, beset_kind kind, beset_kind_def* def,
                            beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_kind(sim, kind, error));
  BESET_TRY(validate_def(def, "beset_kind_def", error));
  const Kind& found = sim.agents.kinds[kind];
  beset_kind_def whole = found;  // NOLINT(*-slicing)
  whole.name = found.name.c_str();
  write_def(def, whole);
  return BESET_OK;
}

beset_status beset_kind_set(beset_world* world, beset_kind kind, const beset_kind_def* def,
                            beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_kind(sim, kind, error));
  BESET_KEEP_NEWER_FIELDS(beset_kind, def, world, kind);
  Kind& found = sim.agents.kinds[kind];
  KindSettings changed;
  Name name;
  BESET_TRY(read_kind_def(sim, def, kind, found.states.count(), changed, name, error));
  Rollback rollback(sim);
  BESET_TRY(rollback.keep_if(sim.enable_for(changed), error));
  if (changed.flies_over != found.flies_over) {
    sim.lifecycle.forget_walls();
  }
  static_cast<KindSettings&>(found) = changed;
  found.name = name;
  fill_defaults(found);
  sim.lifecycle.rebuild_kind(kind);
  return BESET_OK;
}
