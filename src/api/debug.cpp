// Seeing why enemies steer as they do.
#include "agents/events.h"
#include "api/world.h"

using namespace beset::internal;

beset_status beset_world_set_debug(beset_world* world, int32_t on, beset_error* error) {
  BESET_ENTER();
  sim.debug.on = on != 0;
  if (on == 0) {
    sim.debug.forget();
  }
  return BESET_OK;
}

beset_status beset_world_debug_shapes(const beset_world* world, beset_debug_shapes* shapes,
                                      beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(shapes);
  *shapes = {sim.debug.shapes.data(), sim.debug.shapes.count(), sizeof(beset_debug_shape)};
  return BESET_OK;
}

void beset_explanation_init(beset_explanation* explanation, size_t size) {
  init_def(explanation, size, {});
}

beset_status beset_enemy_explain(const beset_world* world, beset_enemy enemy,
                                 beset_explanation* explanation, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_def(explanation, "beset_explanation", error));
  BESET_TRY(validate_enemies(sim, &enemy, 1, error));
  const DebugData& debug = sim.debug;
  BESET_FAIL_IF(!debug.on, BESET_UNSUPPORTED,
                "to explain an enemy, call beset_world_set_debug before the step");
  const bool is_noted =
      enemy.slot < debug.reasons.size() && debug.reasons[enemy.slot].generation == enemy.generation;
  const DebugData::Reasons reasons = is_noted ? debug.reasons[enemy.slot] : DebugData::Reasons{};
  const uint32_t row = sim.agents.row_of_slot[enemy.slot];
  beset_explanation whole{0,
                          kind_in(sim.agents.role[row]),
                          state_in(sim.agents.role[row]),
                          sim.flags_of(row),
                          hunted_target(sim, row),
                          reasons.goal ? 1 : 0,
                          reasons.goal.value_or(beset_vec3{}),
                          reasons.blend,
                          reasons.pull_count,
                          {}};
  std::ranges::copy(reasons.pulls, whole.pulls);
  write_def(explanation, whole);
  return BESET_OK;
}
