// Senses, noises and alerts.
#include "ai/senses/knowledge.h"
#include "api/world.h"
#include "world/rollback.h"
#include "world/step.h"

using namespace beset::internal;

void beset_senses_def_init(beset_senses_def* def, size_t size) {
  Senses defaults;
  defaults.active = 1;
  init_def(def, size, *defaults.def());
}

beset_status beset_senses_set(beset_world* world, beset_kind kind, const beset_senses_def* def,
                              beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_kind(sim, kind, error));
  BESET_KEEP_NEWER_FIELDS(beset_senses, def, world, kind);
  BESET_TRY(validate_fields(senses_fields, def, error));
  Senses& senses = sim.agents.kinds[kind].senses;
  *senses.def() = *def;
  senses.active = def->active != 0 ? 1 : 0;
  sim.agents.rules_changed = true;
  return BESET_OK;
}

beset_status beset_senses_get(const beset_world* world, beset_kind kind, beset_senses_def* def,
                              beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_kind(sim, kind, error));
  BESET_TRY(validate_def(def, "beset_senses_def", error));
  const beset_senses_def& whole = sim.agents.kinds[kind].senses;
  write_def(def, whole);
  return BESET_OK;
}

void beset_noise_def_init(beset_noise_def* def, size_t size) {
  init_def(def, size, {0, {}, 1, {}});
}

beset_status beset_noise_make(beset_world* world, const beset_noise_def* def, beset_error* error) {
  BESET_ENTER();
  BESET_READ_DEF(beset_noise_def, whole, def);
  BESET_TRY(validate_point(sim.settings, whole.position, "the noise's position", {}, error));
  BESET_TRY((Parameter{"loudness", 1, 0, 1e6F, ""}.validate(whole.loudness, error)));
  if (whole.source.slot != 0 || whole.source.generation != 0) {
    BESET_TRY(validate_target(world, whole.source, error));
  }
  BESET_NEED_MEMORY(
      sim.noises.add({to_inner(sim.settings, whole.position),
                      height_of(sim.settings, whole.position), whole.loudness, whole.source}));
  return BESET_OK;
}

beset_status beset_enemies_alert(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                 beset_target target, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_enemies(sim, enemies, count, error));
  BESET_TRY(validate_target(world, target, error));
  if (std::ranges::none_of(sim.agents.kinds, &Kind::has_senses)) {
    return BESET_OK;
  }
  Rollback rollback(sim);
  BESET_TRY(rollback.keep_if(sim.enable_senses(), error));
  Tick tick = tick_of(sim);
  ++tick.number;
  const TargetingView view(sim, tick);
  const Knowledge news{
      {target.slot},
      {{sim.targets.list[target.slot].frame_end}, sim.targets.states[target.slot].height},
      tick.stamp()};
  for (const beset_enemy enemy : std::span(enemies, count)) {
    if (const uint32_t row = sim.agents.row_of_slot[enemy.slot]; would_heed(view, row, news)) {
      learn(view, row, news, sense_flag::alerted);
    }
  }
  return BESET_OK;
}
