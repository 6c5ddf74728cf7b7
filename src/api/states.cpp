// A kind's states: their steering, and the transitions between them.
#include "ai/states/conditions.h"
#include "ai/states/pending.h"
#include "ai/steering/behaviour.h"
#include "api/world.h"
#include "world/rollback.h"

using namespace beset::internal;

namespace {

// Fills the name, speed and tokens of what is or will be state number `index`.
beset_status read_state(Simulation& sim, const Kind& kind, const beset_state_def* def,
                        uint32_t index, State& state, beset_error* error) {
  BESET_READ_DEF(beset_state_def, whole, def);
  BESET_TRY(state.name.set(whole.name, "a state", error));
  for (uint32_t other = 0; other < kind.states.count(); ++other) {
    BESET_FAIL_IF(other != index && same_name(kind.states[other].name.c_str(), whole.name),
                  BESET_INVALID_ARGUMENT, "\"%s\" already has a state named \"%s\"",
                  kind.name.c_str(), kind.states[other].name.c_str());
  }
  BESET_TRY(
      kind_parameters::speed.validate(whole.speed == BESET_SPEED_OF_KIND ? 0 : whole.speed, error));
  BESET_TRY(kind_parameters::tokens.validate(whole.tokens, error));
  state.speed = whole.speed;
  state.tokens = whole.tokens;
  return sim.enable_for(state) ? BESET_OK : out_of_memory(error);
}

void restart(Simulation& sim, beset_kind kind, beset_state state) {
  fill_defaults(sim.agents.kinds[kind]);
  sim.agents.kinds[kind].states[state].restarts = true;
  sim.agents.rules_changed = true;
}

beset_status validate_when(beset_when when, beset_error* error) {
  BESET_FAIL_IF(static_cast<size_t>(when) >= conditions.size(), BESET_INVALID_ARGUMENT,
                "there is no condition %d", when);

  return BESET_OK;
}

// To be looked up once all are known to be good, since they may point into the lists that grow.
struct TransitionNames {
  std::optional<Name> target, tag, no_tag;
};

beset_status read_optional_name(const char* text, const char* what, std::optional<Name>& name,
                                beset_error* error) {
  return text != nullptr ? name.emplace().set(text, what, error) : BESET_OK;
}

beset_status read_transition(const beset_world* world, beset_kind kind,
                             const beset_transition_def* given, Transition& transition,
                             TransitionNames& names, beset_error* error) {
  const Simulation& sim = *world->sim;
  BESET_READ_DEF(beset_transition_def, def, given);
  BESET_TRY(validate_state(sim, kind, def.to, error));
  BESET_TRY(validate_when(def.when, error));
  BESET_TRY(kind_parameters::after.validate(def.after, error));
  BESET_TRY(kind_parameters::nearer.validate(def.nearer, error));
  BESET_TRY(kind_parameters::farther.validate(def.farther, error));
  transition = {def.to, def.when, def.after, def.nearer, def.farther, {}, {}, {}};
  if (def.enemy != nullptr) {
    BESET_TRY(beset_kind_find(world, def.enemy, &transition.enemy_kind.emplace(), error));
  }
  BESET_TRY(read_optional_name(def.signal, "a signal", transition.signal, error));
  BESET_TRY(read_optional_name(def.tag, "a tag", names.tag, error));
  BESET_TRY(read_optional_name(def.no_tag, "a tag", names.no_tag, error));
  return read_optional_name(def.target, "a kind of target", names.target, error);
}

beset_status look_up(Simulation& sim, const TransitionNames& names, Transition& transition,
                     beset_error* error) {
  BESET_TRY(names.tag ? tag_named(sim, names.tag->c_str(), &transition.tag, error) : BESET_OK);
  BESET_TRY(names.no_tag ? tag_named(sim, names.no_tag->c_str(), &transition.no_tag, error)
                         : BESET_OK);
  return names.target ? sim.targets.kind_named(names.target->c_str(),
                                               &transition.target_kind.emplace(), error)
                      : BESET_OK;
}

}  // namespace

void beset_state_def_init(beset_state_def* def, size_t size) {
  init_def(def, size, {0, nullptr, BESET_SPEED_OF_KIND, 0});
}

uint32_t beset_state_count(const beset_world* world, beset_kind kind) {
  return kind < beset_kind_count(world) ? world->sim->agents.kinds[kind].states.count() : 0;
}

beset_status beset_state_add(beset_world* world, beset_kind kind, const beset_state_def* def,
                             beset_state* state, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_kind(sim, kind, error));
  Kind& found = sim.agents.kinds[kind];
  const uint32_t index = found.states.count();
  BESET_TRY(validate_length(index + 1, limits::states_per_kind, "a kind", "states", error));
  Rollback rollback(sim);
  State made;
  BESET_TRY(read_state(sim, found, def, index, made, error));
  BESET_TRY(find_behaviour({}, "seek", made.steer_list[made.steer_count++], error));
  BESET_NEED_MEMORY(found.states.push(made));
  rollback.keep();
  restart(sim, kind, index);
  if (state != nullptr) {
    *state = index;
  }
  return BESET_OK;
}

beset_status beset_state_find(const beset_world* world, beset_kind kind, const char* name,
                              beset_state* state, beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(name);
  BESET_REQUIRE(state);
  BESET_TRY(validate_kind(sim, kind, error));
  return find_name("state", name, sim.agents.kinds[kind].states, state, error,
                   [](const State& known) { return known.name.c_str(); });
}

beset_status beset_state_get(const beset_world* world, beset_kind kind, beset_state state,
                             beset_state_def* def, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_state(sim, kind, state, error));
  BESET_TRY(validate_def(def, "beset_state_def", error));
  const State& found = sim.agents.kinds[kind].states[state];
  write_def(def, {0, found.name.c_str(), found.speed, found.tokens});
  return BESET_OK;
}

beset_status beset_state_set(beset_world* world, beset_kind kind, beset_state state,
                             const beset_state_def* def, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_state(sim, kind, state, error));
  BESET_KEEP_NEWER_FIELDS(beset_state, def, world, kind, state);
  Kind& found = sim.agents.kinds[kind];
  Rollback rollback(sim);
  State changed = found.states[state];
  BESET_TRY(read_state(sim, found, def, state, changed, error));
  rollback.keep();
  found.states[state] = changed;
  sim.lifecycle.rebuild_kind(kind);
  return BESET_OK;
}

beset_status beset_state_set_steering(beset_world* world, beset_kind kind, beset_state state,
                                      const char* const* behaviours, uint32_t count,
                                      beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_state(sim, kind, state, error));
  BESET_TRY(
      validate_length(count, limits::behaviours_per_state, "a steer list", "behaviours", error));
  decltype(State::steer_list) list{};
  for (uint32_t i = 0; i < count; ++i) {
    BESET_REQUIRE(behaviours);
    BESET_REQUIRE(behaviours[i]);
    BESET_TRY(find_behaviour(sim.customs, behaviours[i], list[i], error));
    BESET_TRY(validate_behaviour(behaviour_of(list[i]), sim.settings.dimensions, error));
    BESET_FAIL_IF(
        (behaviour_of(list[i]).needs & need::cone) != 0 &&
            std::ranges::count(std::span(list).first(i), list[i].behaviour, &Steer::behaviour) > 0,
        BESET_INVALID_ARGUMENT, "a steer list can hold %s only once", behaviour_of(list[i]).name);
  }
  State& found = sim.agents.kinds[kind].states[state];
  found.steer_list = list;
  found.steer_count = count;
  restart(sim, kind, state);
  return BESET_OK;
}

beset_status beset_state_get_steering(const beset_world* world, beset_kind kind, beset_state state,
                                      const char** behaviours, uint32_t capacity, uint32_t* count,
                                      beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_state(sim, kind, state, error));
  const State& found = sim.agents.kinds[kind].states[state];
  BESET_TRY(validate_list(behaviours != nullptr, capacity, found.steer_count, count, error));
  for (uint32_t i = 0; behaviours != nullptr && i < found.steer_count; ++i) {
    behaviours[i] = behaviour_of(found.steer_list[i]).name;
  }
  return BESET_OK;
}

beset_status beset_kind_set_steering(beset_world* world, beset_kind kind,
                                     const char* const* behaviours, uint32_t count,
                                     beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_kind(sim, kind, error));
  return beset_state_set_steering(world, kind, sim.agents.kinds[kind].start, behaviours, count,
                                  error);
}

beset_status beset_kind_get_steering(const beset_world* world, beset_kind kind,
                                     const char** behaviours, uint32_t capacity, uint32_t* count,
                                     beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_kind(sim, kind, error));
  return beset_state_get_steering(world, kind, sim.agents.kinds[kind].start, behaviours, capacity,
                                  count, error);
}

void beset_transition_def_init(beset_transition_def* def, size_t size) {
  init_def(def, size,
           {0,
            0,
            BESET_WHEN_ALWAYS,
            {0, 0},
            {infinity, infinity},
            {0, 0},
            nullptr,
            nullptr,
            nullptr,
            nullptr,
            nullptr});
}

beset_status beset_state_set_transitions(beset_world* world, beset_kind kind, beset_state state,
                                         const beset_transition_def* transitions, uint32_t count,
                                         beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_state(sim, kind, state, error));
  BESET_TRY(validate_length(count, limits::transitions_per_state, "a state", "transitions", error));
  decltype(State::transition_list) list{};
  std::array<TransitionNames, limits::transitions_per_state> names;
  for (uint32_t i = 0; i < count; ++i) {
    BESET_REQUIRE(transitions);
    BESET_TRY(read_transition(world, kind, def_at(transitions, i), list[i], names[i], error));
  }
  Rollback rollback(sim);
  for (uint32_t i = 0; i < count; ++i) {
    BESET_TRY(look_up(sim, names[i], list[i], error));
  }
  rollback.keep();
  State& found = sim.agents.kinds[kind].states[state];
  const State before = found;
  found.transition_list = list;
  found.transition_count = count;
  for (uint32_t row = 0; sim.states.is_enabled() && row < sim.agents.count(); ++row) {
    if (sim.agents.role[row] == role_of(kind, state)) {
      uint32_t& message = sim.states.message[sim.agents.slot[row]];
      message = inherit_signals(message, before, found);
    }
  }
  restart(sim, kind, state);
  return BESET_OK;
}

beset_status beset_state_get_transitions(const beset_world* world, beset_kind kind,
                                         beset_state state, beset_transition_def* transitions,
                                         uint32_t capacity, uint32_t* count, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_state(sim, kind, state, error));
  const State& found = sim.agents.kinds[kind].states[state];
  BESET_TRY(validate_list(transitions != nullptr, capacity, found.transition_count, count, error));
  for (uint32_t i = 0; transitions != nullptr && i < found.transition_count; ++i) {
    beset_transition_def* const def = def_at(transitions, i);
    BESET_TRY(validate_def(def, "beset_transition_def", error));
    const Transition& transition = found.transition_list[i];
    write_def(
        def,
        {0, transition.to, transition.when, transition.after, transition.nearer, transition.farther,
         transition.target_kind ? sim.targets.kind_names[*transition.target_kind].c_str() : nullptr,
         transition.signal ? transition.signal->c_str() : nullptr,
         transition.enemy_kind ? sim.agents.kinds[*transition.enemy_kind].name.c_str() : nullptr,
         name_of_tag(sim, transition.tag), name_of_tag(sim, transition.no_tag)});
  }
  return BESET_OK;
}
