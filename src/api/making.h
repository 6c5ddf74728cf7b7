// Making worlds, for the game or as drafts.
#pragma once

#include <memory>

#include "world/world.h"

namespace beset::internal {

struct Destroy {
  void operator()(World* world) const { beset_world_destroy(world); }
};
using OwnedWorld = std::unique_ptr<World, Destroy>;

// With a `lender`, it is a draft: it shares that world's allocator and behaviours, so that its
// parts can move there.
beset_status make_world(const beset_world_def* def, const World* lender, OwnedWorld& world,
                        beset_error* error);

// Refuses what a running world cannot change to, and makes room for the rest.
beset_status prepare_settings(World& world, const beset_world_def& def, beset_error* error);
void apply_settings(World& world, const beset_world_def& def);

// In obstacles.cpp and meshes.cpp.
beset_status make_room_for_obstacle(World& world, beset_error* error);
beset_status adopt_mesh(World& world, Mesh made, beset_mesh* mesh, beset_error* error);

beset_status read_customs(const beset_world_def& def, Buffer<Custom>& customs, beset_error* error);

}  // namespace beset::internal
