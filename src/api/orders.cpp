// Changing living enemies: their places, groups, scales, orientations, targets and states.
#include "api/boundary.h"
#include "decide/pending.h"
#include "horde/orientation.h"

using namespace beset::internal;

namespace {

template <class Value>
beset_status set_trait(World& world, const beset_enemy* enemies, uint32_t count,
                       Value Traits::* trait, Value value, beset_error* error) {
  BESET_TRY(admit_enemies(world, enemies, count, error));
  Horde& horde = world.horde;
  if (horde.traits.empty() && value == Traits{}.*trait) {
    return BESET_OK;
  }
  if (!horde.keep_traits()) {
    return out_of_memory(error);
  }
  for (const beset_enemy enemy : std::span(enemies, count)) {
    horde.traits[enemy.slot].*trait = value;
    horde.rebuild(horde.row_of_slot[enemy.slot]);
  }
  return BESET_OK;
}

// It also makes room for the messages.
beset_status admit_signal(World* world, const char* signal, beset_error* error) {
  if (world == nullptr || signal == nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "%s is NULL",
                      world == nullptr ? "world" : "signal");
  }
  UnknownName unknown("signal", signal);
  for (const Kind& kind : world->horde.kinds) {
    for (const State& state : kind.states) {
      if (listeners(state, signal) != 0) {
        return world->horde.keep_traits() ? BESET_OK : out_of_memory(error);
      }
      for (const Transition& transition : state.transitions()) {
        if (transition.signal) {
          unknown.offer(transition.signal->c_str());
        }
      }
    }
  }
  return unknown.report(error);
}

// An ordered state comes first, since the signal was for the state that it replaces.
void send(Horde& horde, uint32_t row, const char* signal) {
  uint32_t& message = horde.traits[horde.columns.slot[row]].message;
  if ((message & ordered_state) == 0) {
    message |= listeners(horde.state_of(row), signal);
    horde.needs_review = true;
  }
}

}  // namespace

beset_status beset_enemies_teleport(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                    const beset_vec3* positions, size_t stride,
                                    beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_enemies(*world, enemies, count, error));
  const Points points(*world, positions, stride);
  BESET_TRY(points.admit(count, "position", error));
  for (uint32_t index = 0; index < count; ++index) {
    world->horde.teleport(world->horde.row_of_slot[enemies[index].slot], points[index],
                          points.height(index));
  }
  return BESET_OK;
}

beset_status beset_enemies_set_user_values(beset_world* world, const beset_enemy* enemies,
                                           uint32_t count, const uint64_t* values, size_t stride,
                                           beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_enemies(*world, enemies, count, error));
  const Strided<uint64_t> given(values, stride);
  BESET_TRY(given.admit(count, "value", error));
  if (!world->horde.keep_user_values()) {
    return out_of_memory(error);
  }
  for (uint32_t index = 0; index < count; ++index) {
    world->horde.user_values[enemies[index].slot] = given[index];
  }
  return BESET_OK;
}

beset_status beset_enemies_set_group(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                     uint32_t group, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  return set_trait(*world, enemies, count, &Traits::group, group, error);
}

beset_status beset_enemies_set_zone(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                    const beset_vec3* zone_min, const beset_vec3* zone_max,
                                    beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  if (world->settings.dimensions == 3) {
    return BESET_FAIL(error, BESET_UNSUPPORTED, "a zone has no meaning in 3D");
  }
  std::array<float, 4> zone{};
  if (zone_min != nullptr || zone_max != nullptr) {
    BESET_REQUIRE(zone_min);
    BESET_REQUIRE(zone_max);
    const Vec low = to_inner(world->settings, *zone_min);
    const Vec high = to_inner(world->settings, *zone_max);
    BESET_TRY(admit_vector(low, "zone_min", {}, error));
    BESET_TRY(admit_vector(high, "zone_max", {}, error));
    if (low.x >= high.x || low.y >= high.y) {
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                        "a zone's min must be below its max on both axes");
    }
    zone = {low.x, low.y, high.x - low.x, high.y - low.y};
  }
  BESET_TRY(set_trait(*world, enemies, count, &Traits::zone, zone, error));
  world->horde.has_own_zones = !world->horde.traits.empty();
  return BESET_OK;
}

beset_status beset_enemies_set_speed_scale(beset_world* world, const beset_enemy* enemies,
                                           uint32_t count, float scale, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(kind_parameters::speed_scale.admit(scale, error));
  return set_trait(*world, enemies, count, &Traits::speed_scale, scale, error);
}

beset_status beset_enemies_set_size_scale(beset_world* world, const beset_enemy* enemies,
                                          uint32_t count, float scale, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(kind_parameters::size_scale.admit(scale, error));
  return set_trait(*world, enemies, count, &Traits::size_scale, scale, error);
}

beset_status beset_enemies_set_orientations(beset_world* world, const beset_enemy* enemies,
                                            uint32_t count, const beset_quat* orientations,
                                            size_t stride, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_enemies(*world, enemies, count, error));
  const Strided<beset_quat> given(orientations, stride);
  BESET_TRY(admit_rotations(given, count, "orientation", error));
  const Axes model = model_axes(world->settings);
  for (uint32_t index = 0; index < count; ++index) {
    const Axes own = axes_of(normalised(as_given(given[index]))).outward(model);
    turn_at_once(world->horde, world->horde.row_of_slot[enemies[index].slot],
                 to_inner(world->settings, beset_vec3{own.x.x, own.x.y, own.x.z}), own.z);
  }
  return BESET_OK;
}

beset_status beset_enemies_set_target(beset_world* world, const beset_enemy* enemies,
                                      uint32_t count, beset_target target, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_enemies(*world, enemies, count, error));
  const bool is_none = target.slot == 0 && target.generation == 0;
  if (!is_none) {
    BESET_TRY(admit_target(world, target, error));
  }
  Horde& horde = world->horde;
  for (const beset_enemy enemy : std::span(enemies, count)) {
    const uint32_t row = horde.row_of_slot[enemy.slot];
    if (is_none) {
      horde.columns.marks[row] &= ~mark::ordered;
    } else {
      horde.set_target(row, target.slot);
      horde.columns.marks[row] |= mark::ordered;
    }
  }
  return BESET_OK;
}

beset_status beset_enemies_set_state(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                     beset_state state, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_enemies(*world, enemies, count, error));
  Horde& horde = world->horde;
  for (const beset_enemy enemy : std::span(enemies, count)) {
    BESET_TRY(admit_state(*world, kind_in(horde.columns.role[horde.row_of_slot[enemy.slot]]), state,
                          error));
  }
  if (!horde.keep_traits()) {
    return out_of_memory(error);
  }
  for (const beset_enemy enemy : std::span(enemies, count)) {
    horde.traits[enemy.slot].message = ordered_state | state;
    horde.needs_review = true;
    horde.changes_states = true;
  }
  return BESET_OK;
}

beset_status beset_enemies_signal(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                  const char* signal, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_enemies(*world, enemies, count, error));
  BESET_TRY(admit_signal(world, signal, error));
  for (const beset_enemy enemy : std::span(enemies, count)) {
    send(world->horde, world->horde.row_of_slot[enemy.slot], signal);
  }
  return BESET_OK;
}

beset_status beset_group_signal(beset_world* world, uint32_t group, const char* signal,
                                beset_error* error) {
  BESET_TRY(admit_signal(world, signal, error));
  for (uint32_t row = 0; row < world->horde.count(); ++row) {
    if (world->horde.traits_of(row).group == group) {
      send(world->horde, row, signal);
    }
  }
  return BESET_OK;
}

beset_status beset_world_signal(beset_world* world, const char* signal, beset_error* error) {
  BESET_TRY(admit_signal(world, signal, error));
  for (uint32_t row = 0; row < world->horde.count(); ++row) {
    send(world->horde, row, signal);
  }
  return BESET_OK;
}
