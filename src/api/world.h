// What a beset_world is, and the checks of arguments that name something in one.
#pragma once

#include "api/arguments.h"
#include "api/checkpoint.h"
#include "world/simulation.h"

// Starts a function that takes `world`. It declares `sim`, and sets the default floating-point
// mode.
#define BESET_ENTER()                             \
  BESET_REQUIRE(world);                           \
  const ::beset::internal::DefaultFloatMode mode; \
  auto& sim = ::beset::internal::simulation_of(*world)

struct beset_world {
  explicit beset_world(const beset_allocator& given)
      : allocator(given), customs(allocator), checkpoints(allocator) {}

  // The game lends these for life. A draft for another world uses that one's instead.
  beset::internal::Allocator allocator;
  beset::internal::Buffer<beset::internal::Custom> customs;
  beset::internal::Checkpoints checkpoints;
  // A snapshot replaces it.
  beset::internal::Owned<beset::internal::Simulation> sim;
};

namespace beset::internal {
inline Simulation& simulation_of(beset_world& world) { return *world.sim; }
inline const Simulation& simulation_of(const beset_world& world) { return *world.sim; }

// A vector of a query or a ray. On a surface it keeps its height, as z.
inline Vec in_space(const Simulation& sim, const beset_vec3& vector) {
  return sim.walls.is_on_surface() ? swap_axes(sim.settings, as_given(vector))
                                   : to_inner(sim.settings, vector);
}

struct Destroy {
  void operator()(beset_world* world) const { beset_world_destroy(world); }
};
using OwnedWorld = std::unique_ptr<beset_world, Destroy>;

// `def` may be null.
beset_status settings_or_defaults(const beset_world_def* def, beset_world_def& settings,
                                  beset_error* error);

// With a `lender`, it is a draft: it shares that one's allocator and behaviours, so that its parts
// can move there.
beset_status make_world(const beset_world_def& def, const Simulation* lender, OwnedWorld& world,
                        beset_error* error);

// Refuses what a running world cannot change to, and makes room for the rest.
beset_status prepare_settings(Simulation& sim, const beset_world_def& def, beset_error* error);

// In customs.cpp.
beset_status read_customs(const beset_world_def& def, Buffer<Custom>& customs, beset_error* error);

beset_status validate_target(const beset_world* world, beset_target target, beset_error* error);
beset_status validate_kind(const Simulation& sim, beset_kind kind, beset_error* error);
beset_status validate_state(const Simulation& sim, beset_kind kind, beset_state state,
                            beset_error* error);
// It may be BESET_WHOLE_KIND.
beset_status validate_state_or_kind(const Simulation& sim, beset_kind kind, beset_state state,
                                    beset_error* error);
// Finds the tag with this name, or adds it.
beset_status tag_named(Simulation& sim, const char* name, beset_tags* tag, beset_error* error);
// Of one bit, or null for none.
const char* name_of_tag(const Simulation& sim, beset_tags tag);
beset_status validate_enemies(const Simulation& sim, const beset_enemy* enemies, uint32_t count,
                              beset_error* error);

}  // namespace beset::internal
