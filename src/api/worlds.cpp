// Making, changing and running worlds.
#include "api/boundary.h"
#include "api/making.h"
#include "api/settings.h"
#include "simd/instruction_set.h"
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
  defaults.dimensions = static_cast<uint32_t>(world_parameters::dimensions.fallback);
  defaults.tick_rate = world_parameters::tick_rate.fallback;
  defaults.seed = 1;
  defaults.nose = {1, 0, 0};
  defaults.capacity = static_cast<uint32_t>(world_parameters::capacity.fallback);
  defaults.ticks_per_frame = static_cast<uint32_t>(world_parameters::ticks_per_frame.fallback);
  defaults.route_budget = static_cast<uint32_t>(world_parameters::route_budget.fallback);
  init_def(def, size, defaults);
}

beset_status beset_world_create(const beset_world_def* def, beset_world** world,
                                beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  *world = nullptr;
  OwnedWorld made;
  BESET_TRY(make_world(def, nullptr, made, error));
  *world = made.release();
  return BESET_OK;
}

void beset_world_destroy(beset_world* world) {
  if (world != nullptr) {
    const Allocator allocator = world->allocator;
    std::destroy_at(world);
    allocator.release(world, sizeof(World));
  }
}

beset_status beset_world_get(const beset_world* world, beset_world_def* def, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_def(def, "beset_world_def", error));
  *def = world->settings;
  return BESET_OK;
}

beset_status beset_world_set(beset_world* world, const beset_world_def* def, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_settings(def, error));
  BESET_TRY(prepare_settings(*world, *def, error));
  // Lending threads or picking an instruction set must not show in the world's hash.
  const bool has_new_rules = world->horde.rules_changed || !have_same_rules(*def, world->settings);
  apply_settings(*world, *def);
  world->horde.rules_changed = has_new_rules;
  return BESET_OK;
}

uint64_t beset_world_tick(const beset_world* world) { return world != nullptr ? world->tick : 0; }

beset_simd beset_world_simd(const beset_world* world) { return world != nullptr ? world->simd : 0; }

beset_status beset_world_step(beset_world* world, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  return step(*world) ? BESET_OK : out_of_memory(error);
}

beset_status beset_world_advance(beset_world* world, double seconds, float* fraction,
                                 beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY((Parameter{"a frame's seconds", 0, 0, 1e12F, ""}.admit(seconds, error)));
  if (!advance(*world, seconds)) {
    return out_of_memory(error);
  }
  if (fraction != nullptr) {
    *fraction = std::clamp(static_cast<float>(world->tick_fraction), 0.0F, 1.0F);
  }
  return BESET_OK;
}

beset_status beset_world_events(const beset_world* world, beset_events* events,
                                beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(events);
  *events = {world->events.data(), world->events.count(), sizeof(beset_event)};
  return BESET_OK;
}

const beset_event* beset_event_at(const beset_events* events, uint32_t index) {
  return events != nullptr && index < events->count ? events->first + index : nullptr;
}
