// What an engine says of the bodies that it moves.
#include "api/boundary.h"
#include "move/contacts.h"

using namespace beset::internal;

namespace {

Points points_in(const World& world, const beset_input& input) {
  return {world, static_cast<const beset_vec3*>(input.data), input.stride};
}

beset_status admit_drive(const World& world, const beset_drive_def& def, beset_error* error) {
  BESET_TRY(admit_enemies(world, def.enemies, def.count, error));
  for (const beset_enemy enemy : std::span(def.enemies, def.count)) {
    if (const Kind& kind = world.horde.kind_of(world.horde.row_of_slot[enemy.slot]); !kind.driven) {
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
    BESET_TRY(input->data != nullptr ? points_in(world, *input).admit(def.count, what, error)
                                     : BESET_OK);
  }
  const Strided sights(static_cast<const int32_t*>(def.sights.data), def.sights.stride);
  return def.sights.data != nullptr ? sights.admit(def.count, "sight", error) : BESET_OK;
}

// Unlike a teleport, it keeps what the enemy knows of its way, since it comes on every frame.
void put(World& world, uint32_t row, Vec position, float height) {
  Horde& horde = world.horde;
  Columns& columns = horde.columns;
  const uint32_t marks = columns.marks[row];
  horde.teleport(row, position, height);
  columns.marks[row] = marks;
  Reins& reins = horde.reins[columns.slot[row]];
  if (reins.written_on == world.tick) {
    return;
  }
  if (reins.written_on) {
    const float rate =
        world.settings.tick_rate / static_cast<float>(world.tick - *reins.written_on);
    columns.velocity.set(row,
                         capped((position - reins.written) * rate,
                                fastest_shove * pace_of(columns.speed[row], columns.radius[row])));
  }
  reins.written = position;
  reins.written_on = world.tick;
}

}  // namespace

void beset_drive_def_init(beset_drive_def* def, size_t size) { init_def(def, size, {}); }

beset_status beset_enemies_drive(beset_world* world, const beset_drive_def* def,
                                 beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_def(def, "beset_drive_def", error));
  BESET_TRY(admit_drive(*world, *def, error));
  if (const auto* orientations = static_cast<const beset_quat*>(def->orientations.data)) {
    BESET_TRY(beset_enemies_set_orientations(world, def->enemies, def->count, orientations,
                                             def->orientations.stride, error));
  }
  Horde& horde = world->horde;
  const Points positions = points_in(*world, def->positions);
  const Strided sights(static_cast<const int32_t*>(def->sights.data), def->sights.stride);
  for (uint32_t index = 0; index < def->count; ++index) {
    const uint32_t row = horde.row_of_slot[def->enemies[index].slot];
    Reins& reins = horde.reins[def->enemies[index].slot];
    if (def->positions.data != nullptr) {
      put(*world, row, positions[index], positions.height(index));
    }
    if (def->velocities.data != nullptr) {
      horde.columns.velocity.set(row, points_in(*world, def->velocities)[index]);
    }
    if (def->sights.data != nullptr) {
      uint32_t& bits = horde.columns.status[row];
      bits = (bits & ~status::sight_denied) | status::sight_given |
             (sights[index] == 0 ? status::sight_denied : 0);
    }
    if (def->routes.data != nullptr) {
      reins.route = points_in(*world, def->routes)[index];
    }
    if (def->goals.data != nullptr) {
      reins.correction = points_in(*world, def->goals)[index] - reins.goal;
    }
  }
  return BESET_OK;
}
