// Making, changing and running worlds.
#include "api/world.h"
#include "core/simd/instruction_set.h"
#include "world/settings.h"
#include "world/step.h"

using namespace beset::internal;

namespace {

// As far as the kinds' plans go.
bool have_same_rules(const beset_world_def& a, const beset_world_def& b) {
  return a.tick_rate == b.tick_rate && a.floor_gap == b.floor_gap && bounds_of(a) == bounds_of(b);
}

}  // namespace

const char* beset_version() {
#define BESET_TEXT(number) #number
#define BESET_DOTTED(a, b, c) BESET_TEXT(a) "." BESET_TEXT(b) "." BESET_TEXT(c)
  return BESET_DOTTED(BESET_VERSION_MAJOR, BESET_VERSION_MINOR, BESET_VERSION_PATCH);
}

int32_t beset_simd_supported(beset_simd simd) { return simd_supported(simd) ? 1 : 0; }

const char* beset_simd_name(beset_simd simd) {
  static constexpr std::array names{"best", "scalar", "sse4", "avx2", "avx512", "neon", "wasm"};
  const auto index = static_cast<size_t>(simd);
  return index < names.size() ? names[index] : nullptr;
}

void beset_world_def_init(beset_world_def* def, size_t size) {
  beset_world_def defaults{};
  set_defaults(world_fields, &defaults);
  defaults.seed = 1;
  defaults.nose = {1, 0, 0};
  init_def(def, size, defaults);
}

beset_status beset_world_create(const beset_world_def* def, beset_world** world,
                                beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  *world = nullptr;
  beset_world_def settings;
  BESET_TRY(settings_or_defaults(def, settings, error));
  OwnedWorld made;
  BESET_TRY(make_world(settings, nullptr, made, error));
  *world = made.release();
  return BESET_OK;
}

void beset_world_destroy(beset_world* world) {
  if (world != nullptr) {
    Release{world->allocator, sizeof *world}(world);
  }
}

beset_status beset_world_get(const beset_world* world, beset_world_def* def, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_def(def, "beset_world_def", error));
  write_def(def, sim.settings);
  return BESET_OK;
}

beset_status beset_world_set(beset_world* world, const beset_world_def* def, beset_error* error) {
  BESET_ENTER();
  BESET_KEEP_NEWER_FIELDS(beset_world, def, world);
  const beset_world_def settings = *def;
  BESET_TRY(validate_settings(settings, error));
  BESET_TRY(prepare_settings(sim, settings, error));
  // Lending threads or picking an instruction set must not show in the world's hash.
  const bool has_new_rules = sim.agents.rules_changed || !have_same_rules(settings, sim.settings);
  sim.apply_settings(settings);
  sim.agents.rules_changed = has_new_rules;
  return BESET_OK;
}

uint64_t beset_world_tick(const beset_world* world) {
  return world != nullptr ? world->sim->tick : 0;
}

beset_simd beset_world_simd(const beset_world* world) {
  return world != nullptr ? world->sim->simd : 0;
}

beset_status beset_world_step(beset_world* world, beset_error* error) {
  BESET_ENTER();
  return step(sim) ? BESET_OK : out_of_memory(error);
}

beset_status beset_world_advance(beset_world* world, double seconds, float* fraction,
                                 beset_error* error) {
  BESET_ENTER();
  BESET_TRY((Parameter{"a frame's seconds", 0, 0, 1e12F, ""}.validate(seconds, error)));
  BESET_NEED_MEMORY(advance(sim, seconds));
  if (fraction != nullptr) {
    *fraction = std::clamp(static_cast<float>(sim.tick_fraction), 0.0F, 1.0F);
  }
  return BESET_OK;
}

beset_status beset_world_events(const beset_world* world, beset_events* events,
                                beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(events);
  *events = {sim.events.data(), sim.events.count(), sizeof(beset_event)};
  return BESET_OK;
}

const beset_event* beset_event_at(const beset_events* events, uint32_t index) {
  return events != nullptr && index < events->count ? events->first + index : nullptr;
}
