// The parts of a snapshot. Each function writes or reads the fields of one record.
//
// Reading fills a draft, and checks every index and size before anything can use it. It asks only
// what the runtime needs to be safe, and none of the API's validators, which may grow stricter.
#pragma once

#include "agents/columns/senses.h"
#include "agents/columns/states.h"
#include "agents/lifecycle.h"
#include "agents/paths.h"
#include "agents/targets.h"
#include "ai/steering/behaviour.h"
#include "core/serializer.h"
#include "geometry/scenery.h"

namespace beset::internal {
// The slots, and a record for each that is alive. Reading calls `make_room` between the two.
template <class MakeRoom, class Entry>
void serialize_slotted(Serializer& serializer, Slots& slots, size_t limit, MakeRoom make_room,
                       Entry entry) {
  slots.serialize(serializer, limit);
  uint32_t slot = 0;
  serializer.list_field(
      "list", slots.count(), limit,
      [&](uint32_t count) {
        return !serializer.require(count == slots.count(), "a list's length") || make_room();
      },
      [&](uint32_t) {
        while (!slots.alive(slot)) {
          ++slot;
        }
        entry(slot++);
      });
}

template <class Entry>
void serialize_slotted(Serializer& serializer, Slots& slots, size_t limit, Entry entry) {
  serialize_slotted(serializer, slots, limit, [] { return true; }, entry);
}

void serialize_settings(Serializer& serializer, beset_world_def& settings);

void serialize_shapes(Serializer& serializer, Shapes& shapes, const beset_world_def& settings,
                      const Allocator& allocator);
uint64_t hash_of_meshes(const Obstacles& obstacles);
void serialize_meshes(Serializer& serializer, Obstacles& obstacles, const Allocator& allocator);
void serialize_obstacles(Serializer& serializer, Obstacles& obstacles, const Slots& meshes,
                         const beset_world_def& settings);

void serialize_surface_part(Serializer& serializer, GivenSurface& given);
void serialize_surface(Serializer& serializer, Surface& surface, const beset_world_def& settings,
                       const Allocator& allocator);
void serialize_links(Serializer& serializer, Links& links, const beset_world_def& settings);

void serialize_paths(Serializer& serializer, Paths& paths, const beset_world_def& settings,
                     const Allocator& allocator);
void serialize_targets(Serializer& serializer, Targets& targets);
// What was last summed of its hunters.
void serialize_pile(Serializer& serializer, TargetState& state);
void serialize_kinds(Serializer& serializer, Agents& agents, const Targets& targets,
                     std::span<const Custom> customs, const Allocator& allocator);

struct EnemyView {
  ColumnRegistry& columns;
  Agents& agents;
  Traits& traits;
  StateColumns& states;
  StateMemory& memory;
  const TargetChoice& choice;
  const SenseColumns& senses;
  const Targets& targets;
};

// Their durable columns. The kinds have their plans.
void serialize_enemies(Serializer& serializer, const EnemyView& view, uint32_t capacity);

}  // namespace beset::internal
