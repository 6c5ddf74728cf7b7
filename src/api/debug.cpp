// Seeing why enemies steer as they do.
#include "api/boundary.h"

using namespace beset::internal;

beset_status beset_world_set_debug(beset_world* world, int32_t on, beset_error* error) {
  BESET_REQUIRE(world);
  world->notes.on = on != 0;
  if (on == 0) {
    world->notes.forget();
  }
  return BESET_OK;
}

beset_status beset_world_debug_shapes(const beset_world* world, beset_debug_shapes* shapes,
                                      beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(shapes);
  *shapes = {world->notes.shapes.data(), world->notes.shapes.count(), sizeof(beset_debug_shape)};
  return BESET_OK;
}

void beset_explanation_init(beset_explanation* explanation, size_t size) {
  init_def(explanation, size, {});
}

beset_status beset_enemy_explain(const beset_world* world, beset_enemy enemy,
                                 beset_explanation* explanation, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_def(explanation, "beset_explanation", error));
  BESET_TRY(admit_enemies(*world, &enemy, 1, error));
  const Notes& notes = world->notes;
  if (!notes.on) {
    return BESET_FAIL(error, BESET_UNSUPPORTED,
                      "to explain an enemy, call beset_world_set_debug before the step");
  }
  const bool is_noted =
      enemy.slot < notes.reasons.size() && notes.reasons[enemy.slot].generation == enemy.generation;
  const Notes::Reasons reasons = is_noted ? notes.reasons[enemy.slot] : Notes::Reasons{};
  const Columns& columns = world->horde.columns;
  const uint32_t row = world->horde.row_of_slot[enemy.slot];
  *explanation = {explanation->size,
                  kind_in(columns.role[row]),
                  state_in(columns.role[row]),
                  world->horde.flags_of(row),
                  world->targets.handle_of(columns.target[row]),
                  reasons.goal ? 1 : 0,
                  reasons.goal.value_or(beset_vec3{}),
                  reasons.blend,
                  reasons.pull_count,
                  {}};
  std::ranges::copy(reasons.pulls, explanation->pulls);
  return BESET_OK;
}
