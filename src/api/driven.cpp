// What an engine says of the bodies that it moves.
#include "api/world.h"
#include "crowd/contacts.h"

using namespace beset::internal;

namespace {

Points points_in(const Simulation& sim, const beset_input& input) {
  return {sim.settings, static_cast<const beset_vec3*>(input.data), input.stride};
}

beset_status validate_drive(const Simulation& sim, const beset_drive_def& def, beset_error* error) {
  BESET_TRY(validate_enemies(sim, def.enemies, def.count, error));
  for (const beset_enemy enemy : std::span(def.enemies, def.count)) {
    if (const Kind& kind = sim.agents.kind_of(sim.agents.row_of_slot[enemy.slot]);
        !kind.is_driven()) {
      return BESET_FAIL(
          error, BESET_INVALID_ARGUMENT,
          "\"%s\" is not a driven kind: set its driven, or use beset_enemies_teleport",
          kind.name.c_str());
    }
  }
  for (const auto& [input, what] : {std::pair(&def.positions, "position"),
                                    {&def.velocities, "velocity"},
                                    {&def.routes, "route"},
                                    {&def.goals, "goal"}}) {
    BESET_TRY(input->data != nullptr ? points_in(sim, *input).validate(def.count, what, error)
                                     : BESET_OK);
  }
  const Strided sights(static_cast<const int32_t*>(def.sights.data), def.sights.stride);
  return def.sights.data != nullptr ? sights.validate(def.count, "sight", error) : BESET_OK;
}

void put(Simulation& sim, uint32_t row, Vec position, float height) {
  sim.lifecycle.place(row, position, height);
  HostControl& host = sim.host;
  const uint32_t slot = sim.agents.slot[row];
  if ((host.flags[row] & host_flag::was_placed) != 0) {
    if (host.placed_on[slot] == sim.tick) {
      return;
    }
    const float rate = sim.settings.tick_rate / static_cast<float>(sim.tick - host.placed_on[slot]);
    sim.bodies.velocity.set(
        row, capped((position - host.placed_at[slot]) * rate,
                    fastest_shove * pace_of(sim.bodies.speed[row], sim.bodies.radius[row])));
  }
  host.flags[row] |= host_flag::was_placed;
  host.placed_at[slot] = position;
  host.placed_on[slot] = sim.tick;
}

}  // namespace

void beset_drive_def_init(beset_drive_def* def, size_t size) { init_def(def, size, {}); }

beset_status beset_enemies_drive(beset_world* world, const beset_drive_def* def,
                                 beset_error* error) {
  BESET_ENTER();
  BESET_READ_DEF(beset_drive_def, whole, def);
  BESET_TRY(validate_drive(sim, whole, error));
  if (const auto* orientations = static_cast<const beset_quat*>(whole.orientations.data)) {
    BESET_TRY(beset_enemies_set_orientations(world, whole.enemies, whole.count, orientations,
                                             whole.orientations.stride, error));
  }
  const Points positions = points_in(sim, whole.positions);
  const Strided sights(static_cast<const int32_t*>(whole.sights.data), whole.sights.stride);
  for (uint32_t index = 0; index < whole.count; ++index) {
    const uint32_t slot = whole.enemies[index].slot;
    const uint32_t row = sim.agents.row_of_slot[slot];
    if (whole.positions.data != nullptr) {
      put(sim, row, positions[index], positions.height(index));
    }
    if (whole.velocities.data != nullptr) {
      sim.bodies.velocity.set(row, points_in(sim, whole.velocities)[index]);
    }
    if (whole.sights.data != nullptr) {
      uint32_t& bits = sim.host.flags[row];
      bits = (bits & ~host_flag::sight_denied) | host_flag::sight_given |
             (sights[index] == 0 ? host_flag::sight_denied : 0);
    }
    if (whole.routes.data != nullptr) {
      sim.host.route[slot] = points_in(sim, whole.routes)[index];
    }
    if (whole.goals.data != nullptr) {
      sim.host.goal_correction[slot] = points_in(sim, whole.goals)[index] - sim.host.goal[slot];
    }
  }
  return BESET_OK;
}
