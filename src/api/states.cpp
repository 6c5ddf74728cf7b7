// A kind's states: their steering, and the transitions between them.
#include "api/boundary.h"
#include "decide/pending.h"
#include "steer/behaviour.h"
#include "world/rollback.h"

using namespace beset::internal;

namespace {

// Fills the name, speed and tokens of what is or will be state number `index`.
beset_status read_state(Horde& horde, const Kind& kind, const beset_state_def* def, uint32_t index,
                        State& state, beset_error* error) {
  BESET_TRY(admit_def(def, "beset_state_def", error));
  BESET_TRY(state.name.set(def->name, "a state", error));
  for (uint32_t other = 0; other < kind.states.count(); ++other) {
    if (other != index && same_name(kind.states[other].name.c_str(), def->name)) {
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "\"%s\" already has a state named \"%s\"",
                        kind.name.c_str(), kind.states[other].name.c_str());
    }
  }
  BESET_TRY(
      kind_parameters::speed.admit(def->speed == BESET_SPEED_OF_KIND ? 0 : def->speed, error));
  BESET_TRY(kind_parameters::tokens.admit(def->tokens, error));
  state.speed = def->speed;
  state.tokens = def->tokens;
  return def->tokens == 0 || horde.keep_status() ? BESET_OK : out_of_memory(error);
}

void restart(World& world, beset_kind kind, beset_state state) {
  fill_defaults(world.horde.kinds[kind]);
  world.horde.kinds[kind].states[state].restarts = true;
  world.horde.rules_changed = true;
}

// The kind of target is left in `target`, to be looked up once all are known to be good.
beset_status read_transition(const World& world, beset_kind kind, const beset_transition_def& def,
                             Transition& transition, std::optional<Name>& target,
                             beset_error* error) {
  BESET_TRY(admit_def(&def, "beset_transition_def", error));
  BESET_TRY(admit_state(world, kind, def.to, error));
  BESET_TRY(admit_when(def.when, world.settings.dimensions, error));
  BESET_TRY(kind_parameters::after.admit(def.after, error));
  BESET_TRY(kind_parameters::nearer.admit(def.nearer, error));
  BESET_TRY(kind_parameters::farther.admit(def.farther, error));
  transition = {def.to, def.when, def.after, def.nearer, def.farther, {}, {}};
  if (def.signal != nullptr) {
    BESET_TRY(transition.signal.emplace().set(def.signal, "a signal", error));
  }
  return def.target != nullptr ? target.emplace().set(def.target, "a kind of target", error)
                               : BESET_OK;
}

}  // namespace

void beset_state_def_init(beset_state_def* def, size_t size) {
  init_def(def, size, {0, nullptr, BESET_SPEED_OF_KIND, 0});
}

uint32_t beset_state_count(const beset_world* world, beset_kind kind) {
  return kind < beset_kind_count(world) ? world->horde.kinds[kind].states.count() : 0;
}

beset_status beset_state_add(beset_world* world, beset_kind kind, const beset_state_def* def,
                             beset_state* state, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_kind(*world, kind, error));
  Kind& found = world->horde.kinds[kind];
  const uint32_t index = found.states.count();
  BESET_TRY(admit_length(index + 1, limits::states_per_kind, "a kind", "states", error));
  Rollback rollback(*world);
  State made;
  BESET_TRY(read_state(world->horde, found, def, index, made, error));
  BESET_TRY(find_behaviour({}, "seek", made.steer_list[made.steer_count++], error));
  if (!found.states.push(made)) {
    return out_of_memory(error);
  }
  rollback.keep();
  restart(*world, kind, index);
  if (state != nullptr) {
    *state = index;
  }
  return BESET_OK;
}

beset_status beset_state_find(const beset_world* world, beset_kind kind, const char* name,
                              beset_state* state, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(name);
  BESET_REQUIRE(state);
  BESET_TRY(admit_kind(*world, kind, error));
  return find_name("state", name, world->horde.kinds[kind].states, state, error,
                   [](const State& known) { return known.name.c_str(); });
}

beset_status beset_state_get(const beset_world* world, beset_kind kind, beset_state state,
                             beset_state_def* def, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_state(*world, kind, state, error));
  BESET_TRY(admit_def(def, "beset_state_def", error));
  const State& found = world->horde.kinds[kind].states[state];
  *def = {def->size, found.name.c_str(), found.speed, found.tokens};
  return BESET_OK;
}

beset_status beset_state_set(beset_world* world, beset_kind kind, beset_state state,
                             const beset_state_def* def, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_state(*world, kind, state, error));
  Kind& found = world->horde.kinds[kind];
  Rollback rollback(*world);
  State changed = found.states[state];
  BESET_TRY(read_state(world->horde, found, def, state, changed, error));
  rollback.keep();
  found.states[state] = changed;
  world->horde.rebuild_kind(kind);
  return BESET_OK;
}

beset_status beset_state_set_steering(beset_world* world, beset_kind kind, beset_state state,
                                      const char* const* behaviours, uint32_t count,
                                      beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_state(*world, kind, state, error));
  BESET_TRY(admit_length(count, limits::behaviours_per_state, "a steer list", "behaviours", error));
  decltype(State::steer_list) list{};
  for (uint32_t i = 0; i < count; ++i) {
    BESET_REQUIRE(behaviours);
    BESET_REQUIRE(behaviours[i]);
    BESET_TRY(find_behaviour(world->customs, behaviours[i], list[i], error));
    BESET_TRY(admit_behaviour(behaviour_of(list[i]), world->settings.dimensions, error));
    if ((behaviour_of(list[i]).needs & need::cone) != 0 &&
        std::ranges::count(std::span(list).first(i), list[i].behaviour, &Steer::behaviour) > 0) {
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "a steer list can hold %s only once",
                        behaviour_of(list[i]).name);
    }
  }
  State& found = world->horde.kinds[kind].states[state];
  found.steer_list = list;
  found.steer_count = count;
  restart(*world, kind, state);
  return BESET_OK;
}

beset_status beset_state_get_steering(const beset_world* world, beset_kind kind, beset_state state,
                                      const char** behaviours, uint32_t capacity, uint32_t* count,
                                      beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_state(*world, kind, state, error));
  const State& found = world->horde.kinds[kind].states[state];
  BESET_TRY(admit_list(behaviours != nullptr, capacity, found.steer_count, count, error));
  for (uint32_t i = 0; behaviours != nullptr && i < found.steer_count; ++i) {
    behaviours[i] = behaviour_of(found.steer_list[i]).name;
  }
  return BESET_OK;
}

beset_status beset_kind_set_steering(beset_world* world, beset_kind kind,
                                     const char* const* behaviours, uint32_t count,
                                     beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_kind(*world, kind, error));
  return beset_state_set_steering(world, kind, world->horde.kinds[kind].start, behaviours, count,
                                  error);
}

beset_status beset_kind_get_steering(const beset_world* world, beset_kind kind,
                                     const char** behaviours, uint32_t capacity, uint32_t* count,
                                     beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_kind(*world, kind, error));
  return beset_state_get_steering(world, kind, world->horde.kinds[kind].start, behaviours, capacity,
                                  count, error);
}

void beset_transition_def_init(beset_transition_def* def, size_t size) {
  init_def(def, size,
           {0, 0, BESET_WHEN_ALWAYS, {0, 0}, {infinity, infinity}, {0, 0}, nullptr, nullptr});
}

beset_status beset_state_set_transitions(beset_world* world, beset_kind kind, beset_state state,
                                         const beset_transition_def* transitions, uint32_t count,
                                         beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_state(*world, kind, state, error));
  BESET_TRY(admit_length(count, limits::transitions_per_state, "a state", "transitions", error));
  decltype(State::transition_list) list{};
  std::array<std::optional<Name>, limits::transitions_per_state> targets;
  for (uint32_t i = 0; i < count; ++i) {
    BESET_REQUIRE(transitions);
    BESET_TRY(read_transition(*world, kind, transitions[i], list[i], targets[i], error));
  }
  Rollback rollback(*world);
  for (uint32_t i = 0; i < count; ++i) {
    if (const std::optional<Name>& target = targets[i]) {
      BESET_TRY(world->targets.kind_named(target->c_str(), &list[i].target_kind.emplace(), error));
    }
  }
  rollback.keep();
  Horde& horde = world->horde;
  State& found = horde.kinds[kind].states[state];
  const State before = found;
  found.transition_list = list;
  found.transition_count = count;
  for (uint32_t row = 0; !horde.traits.empty() && row < horde.count(); ++row) {
    if (horde.columns.role[row] == role_of(kind, state)) {
      uint32_t& message = horde.traits[horde.columns.slot[row]].message;
      message = inherit_signals(message, before, found);
    }
  }
  restart(*world, kind, state);
  return BESET_OK;
}

beset_status beset_state_get_transitions(const beset_world* world, beset_kind kind,
                                         beset_state state, beset_transition_def* transitions,
                                         uint32_t capacity, uint32_t* count, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_TRY(admit_state(*world, kind, state, error));
  const State& found = world->horde.kinds[kind].states[state];
  BESET_TRY(admit_list(transitions != nullptr, capacity, found.transition_count, count, error));
  for (uint32_t i = 0; transitions != nullptr && i < found.transition_count; ++i) {
    BESET_TRY(admit_def(&transitions[i], "beset_transition_def", error));
    const Transition& way = found.transition_list[i];
    transitions[i] = {
        transitions[i].size,
        way.to,
        way.when,
        way.after,
        way.nearer,
        way.farther,
        way.target_kind ? world->targets.kind_names[*way.target_kind].c_str() : nullptr,
        way.signal ? way.signal->c_str() : nullptr};
  }
  return BESET_OK;
}
