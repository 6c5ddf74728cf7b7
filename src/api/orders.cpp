// Changing living enemies: their places, kinds, groups, scales, orientations, targets and states.
#include "ai/states/pending.h"
#include "api/world.h"
#include "world/rollback.h"

using namespace beset::internal;

namespace {

// A world with no traits is spared them, if the value is the usual one.
template <class Value>
beset_status set_trait(Simulation& sim, const beset_enemy* enemies, uint32_t count,
                       Column<Value>& trait, Value value, Value usual, beset_error* error) {
  BESET_TRY(validate_enemies(sim, enemies, count, error));
  if (!sim.traits.is_enabled() && value == usual) {
    return BESET_OK;
  }
  BESET_NEED_MEMORY(sim.traits.enable());
  for (const beset_enemy enemy : std::span(enemies, count)) {
    trait[enemy.slot] = value;
    sim.lifecycle.rebuild(sim.agents.row_of_slot[enemy.slot]);
  }
  return BESET_OK;
}

beset_status enable_messages(Simulation& sim, beset_error* error) {
  Rollback rollback(sim);
  return rollback.keep_if(sim.traits.enable() && sim.states.enable(), error);
}

// It also makes room for the messages.
beset_status validate_signal(beset_world* world, const char* signal, beset_error* error) {
  BESET_FAIL_IF(world == nullptr || signal == nullptr, BESET_INVALID_ARGUMENT, "%s is NULL",
                world == nullptr ? "world" : "signal");
  UnknownName unknown("signal", signal);
  Simulation& sim = *world->sim;
  for (const Kind& kind : sim.agents.kinds) {
    for (const State& state : kind.states) {
      if (listeners(state, signal) != 0) {
        return enable_messages(sim, error);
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
void send(Simulation& sim, uint32_t row, const char* signal) {
  uint32_t& message = sim.states.message[sim.agents.slot[row]];
  if ((message & ordered_state) == 0) {
    message |= listeners(sim.agents.state_of(row), signal);
    sim.states.needs_review = true;
  }
}

}  // namespace

beset_status beset_enemies_teleport(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                    const beset_vec3* positions, size_t stride,
                                    beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_enemies(sim, enemies, count, error));
  const Points points(sim.settings, positions, stride);
  BESET_TRY(points.validate(count, "position", error));
  for (uint32_t index = 0; index < count; ++index) {
    sim.lifecycle.teleport(sim.agents.row_of_slot[enemies[index].slot], points[index],
                           points.height(index));
  }
  return BESET_OK;
}

beset_status beset_enemies_set_user_values(beset_world* world, const beset_enemy* enemies,
                                           uint32_t count, const uint64_t* values, size_t stride,
                                           beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_enemies(sim, enemies, count, error));
  const Strided<uint64_t> given(values, stride);
  BESET_TRY(given.validate(count, "value", error));
  BESET_NEED_MEMORY(sim.traits.user_value.enable());
  for (uint32_t index = 0; index < count; ++index) {
    sim.traits.user_value[enemies[index].slot] = given[index];
  }
  return BESET_OK;
}

beset_status beset_enemies_set_group(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                     uint32_t group, beset_error* error) {
  BESET_ENTER();
  sim.choice.needs_review = true;
  return set_trait(sim, enemies, count, sim.traits.group, group, 0U, error);
}

beset_status beset_enemies_set_zone(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                    const beset_vec3* zone_min, const beset_vec3* zone_max,
                                    beset_error* error) {
  BESET_ENTER();
  Box zone;
  if (zone_min != nullptr || zone_max != nullptr) {
    BESET_REQUIRE(zone_min);
    BESET_REQUIRE(zone_max);
    const Vec low = to_inner(sim.settings, *zone_min);
    const Vec high = to_inner(sim.settings, *zone_max);
    BESET_TRY(validate_vector(low, "zone_min", {}, error));
    BESET_TRY(validate_vector(high, "zone_max", {}, error));
    BESET_FAIL_IF(
        low.x >= high.x || low.y >= high.y || (sim.settings.dimensions == 3 && low.z >= high.z),
        BESET_INVALID_ARGUMENT, "a zone's min must be below its max on every axis");
    zone = {low, high};
  }
  BESET_TRY(validate_enemies(sim, enemies, count, error));
  OwnZones& zones = sim.traits.zones;
  Rollback rollback(sim);
  BESET_TRY(rollback.keep_if(zone_min == nullptr || sim.lifecycle.enable(zones), error));
  for (const beset_enemy enemy : std::span(enemies, zones.is_enabled() ? count : 0)) {
    zones.corner[enemy.slot] = zone.low;
    zones.size[enemy.slot] = zone.high - zone.low;
  }
  return BESET_OK;
}

beset_status beset_enemies_set_speed_scale(beset_world* world, const beset_enemy* enemies,
                                           uint32_t count, float scale, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(kind_parameters::speed_scale.validate(scale, error));
  return set_trait(sim, enemies, count, sim.traits.speed_scale, scale, 1.0F, error);
}

beset_status beset_enemies_set_size_scale(beset_world* world, const beset_enemy* enemies,
                                          uint32_t count, float scale, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(kind_parameters::size_scale.validate(scale, error));
  return set_trait(sim, enemies, count, sim.traits.size_scale, scale, 1.0F, error);
}

beset_status beset_enemies_set_orientations(beset_world* world, const beset_enemy* enemies,
                                            uint32_t count, const beset_quat* orientations,
                                            size_t stride, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_enemies(sim, enemies, count, error));
  const Strided<beset_quat> given(orientations, stride);
  BESET_TRY(validate_rotations(given, count, "orientation", error));
  const Axes model = model_axes(sim.settings);
  for (uint32_t index = 0; index < count; ++index) {
    const Axes own = axes_of(normalised(as_given(given[index]))).outward(model);
    turn_at_once(sim.agents, sim.bodies, sim.banks, sim.agents.row_of_slot[enemies[index].slot],
                 to_inner(sim.settings, beset_vec3{own.x.x, own.x.y, own.x.z}), own.z);
  }
  return BESET_OK;
}

beset_status beset_enemies_set_target(beset_world* world, const beset_enemy* enemies,
                                      uint32_t count, beset_target target, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_enemies(sim, enemies, count, error));
  const bool is_none = target.slot == 0 && target.generation == 0;
  if (!is_none) {
    BESET_TRY(validate_target(world, target, error));
  }
  for (const beset_enemy enemy : std::span(enemies, count)) {
    const uint32_t row = sim.agents.row_of_slot[enemy.slot];
    if (is_none) {
      sim.choice.flags[row] &= ~target_flag::ordered;
    } else {
      sim.lifecycle.set_target(row, target.slot);
      sim.choice.flags[row] |= target_flag::ordered;
      sim.choice.needs_review = true;
    }
  }
  return BESET_OK;
}

beset_status beset_enemies_change_kind(beset_world* world, const beset_enemy* enemies,
                                       uint32_t count, beset_kind kind, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_enemies(sim, enemies, count, error));
  BESET_TRY(validate_kind(sim, kind, error));
  for (const beset_enemy enemy : std::span(enemies, count)) {
    sim.lifecycle.change_kind(sim.agents.row_of_slot[enemy.slot], kind);
    if (sim.states.is_enabled()) {
      sim.states.message[enemy.slot] = 0;
      sim.states.needs_review = true;
    }
  }
  return BESET_OK;
}

beset_status beset_enemies_set_state(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                     beset_state state, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_enemies(sim, enemies, count, error));
  for (const beset_enemy enemy : std::span(enemies, count)) {
    BESET_TRY(validate_state(sim, kind_in(sim.agents.role[sim.agents.row_of_slot[enemy.slot]]),
                             state, error));
  }
  BESET_TRY(enable_messages(sim, error));
  for (const beset_enemy enemy : std::span(enemies, count)) {
    sim.states.message[enemy.slot] = ordered_state | state;
    sim.states.needs_review = true;
    sim.states.can_change = true;
  }
  return BESET_OK;
}

beset_status beset_enemies_signal(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                  const char* signal, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_enemies(sim, enemies, count, error));
  BESET_TRY(validate_signal(world, signal, error));
  for (const beset_enemy enemy : std::span(enemies, count)) {
    send(sim, sim.agents.row_of_slot[enemy.slot], signal);
  }
  return BESET_OK;
}

beset_status beset_group_signal(beset_world* world, uint32_t group, const char* signal,
                                beset_error* error) {
  BESET_TRY(validate_signal(world, signal, error));
  Simulation& sim = *world->sim;
  for (uint32_t row = 0; row < sim.agents.count(); ++row) {
    if (sim.traits.group.value_or(sim.agents.slot[row]) == group) {
      send(sim, row, signal);
    }
  }
  return BESET_OK;
}

beset_status beset_world_signal(beset_world* world, const char* signal, beset_error* error) {
  BESET_TRY(validate_signal(world, signal, error));
  Simulation& sim = *world->sim;
  for (uint32_t row = 0; row < sim.agents.count(); ++row) {
    send(sim, row, signal);
  }
  return BESET_OK;
}
