// The attacks of kinds and states.
#include "api/world.h"

using namespace beset::internal;

void beset_attack_def_init(beset_attack_def* def, size_t size) {
  init_def(def, size, *Attack(BESET_ATTACK_ON).def());
}

beset_status beset_attack_set(beset_world* world, beset_kind kind, beset_state state,
                              const beset_attack_def* def, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_state_or_kind(sim, kind, state, error));
  BESET_KEEP_NEWER_FIELDS(beset_attack, def, world, kind, state);
  BESET_TRY(validate_fields(attack_fields, def, error));
  BESET_FAIL_IF(def->mode < BESET_ATTACK_ON || def->mode > BESET_ATTACK_OF_KIND,
                BESET_INVALID_ARGUMENT, "there is no mode of attack %d", def->mode);
  BESET_FAIL_IF(def->mode == BESET_ATTACK_OF_KIND && state == BESET_WHOLE_KIND,
                BESET_INVALID_ARGUMENT, "only a state can use its kind's attack");
  Kind& found = sim.agents.kinds[kind];
  *(state == BESET_WHOLE_KIND ? found.attack : found.states[state].attack).def() = *def;
  sim.agents.rules_changed = true;
  return BESET_OK;
}

beset_status beset_attack_get(const beset_world* world, beset_kind kind, beset_state state,
                              beset_attack_def* def, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_state_or_kind(sim, kind, state, error));
  BESET_TRY(validate_def(def, "beset_attack_def", error));
  const Kind& found = sim.agents.kinds[kind];
  const beset_attack_def& whole =
      state == BESET_WHOLE_KIND ? found.attack : found.states[state].attack;
  write_def(def, whole);
  return BESET_OK;
}
