// The changes to an enemy that reach into every module's columns: spawning, removal, teleports, and
// new states, targets and sizes.
#pragma once

#include "agents/columns/bodies.h"
#include "agents/columns/state_memory.h"
#include "agents/columns/steering.h"
#include "agents/columns/target_choice.h"
#include "agents/columns/traits.h"

namespace beset::internal {

class Lifecycle {
 public:
  Lifecycle(ColumnRegistry& columns, Agents& agents, Bodies& bodies, Traits& traits,
            TargetChoice& choice, SteeringColumns& steering, StateMemory& memory)
      : columns_(columns),
        agents_(agents),
        bodies_(bodies),
        traits_(traits),
        choice_(choice),
        steering_(steering),
        memory_(memory) {}

  [[nodiscard]] bool reserve(uint32_t capacity);
  // Its places start where the living are now.
  [[nodiscard]] bool enable(ColumnGroup& group);

  // There is room for it.
  beset_enemy spawn(uint32_t kind, Vec position, float height, uint64_t seed);
  // Removes all of them, or none and gives the first that is stale or listed twice.
  const beset_enemy* remove(std::span<const beset_enemy> enemies);

  // Unlike a teleport, this keeps what the enemy knows of its path.
  void place(uint32_t row, Vec position, float height);
  void teleport(uint32_t row, Vec position, float height);
  void enter_state(uint32_t row, uint32_t state);
  void set_target(uint32_t row, uint32_t target);
  void change_kind(uint32_t row, uint32_t kind);
  // It hunts nothing, or what the caller then gives it.
  void drop_target(uint32_t row);
  // Its target has been changed in place.
  void note_new_target(uint32_t row);
  void forget(uint32_t Resets::* change, uint32_t row) { columns_.forget(change, row); }

  // Passes on a change of an enemy's scales, or of the kind that its enemies are of.
  void rebuild(uint32_t row);
  void rebuild_kind(uint32_t kind);
  void forget_target(uint32_t target);
  // A target is about to jump, change or go. Rouses its hunters, and those beside it.
  void rouse_for(uint32_t target, const Ball& body);
  void forget_walls();

 private:
  void update_speed(uint32_t row);

  ColumnRegistry& columns_;
  Agents& agents_;
  Bodies& bodies_;
  Traits& traits_;
  TargetChoice& choice_;
  SteeringColumns& steering_;
  StateMemory& memory_;
};
BESET_VIEW_PART(Lifecycle, lifecycle);

}  // namespace beset::internal
