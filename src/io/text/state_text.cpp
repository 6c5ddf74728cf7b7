// [enemy.NAME.state.NAME]
#include "ai/states/conditions.h"
#include "io/text/sections.h"

namespace beset::internal {
namespace {

namespace table = kind_parameters;

beset_state state_named(const Entry& name, const beset_world* world, beset_kind kind) {
  const std::string text = name.text();
  beset_state state = 0;
  name.attempt([&](beset_error* error) {
    return beset_state_find(world, kind, text.c_str(), &state, error);
  });
  return state;
}

// Holds the text that `def` points to.
struct WrittenTransition {
  beset_transition_def def;
  std::string target;
  std::string signal;
  std::string enemy;
  std::string tag;
  std::string no_tag;
};

void read_transition(const Entry& entry, const beset_world* world, beset_kind kind,
                     WrittenTransition& written) {
  if (!entry.is(Value::Type::table)) {
    entry.refuse(R"(a transition is a table, such as { nearer = 5, to = "chase" })");
  }
  entry.allow_keys(
      {"to", "when", "after", "nearer", "farther", "target", "signal", "enemy", "tag", "no_tag"});
  beset_transition_def& def = written.def;
  beset_transition_def_init(&def, sizeof def);
  def.to = state_named(entry.required("to"), world, kind);
  def.when = static_cast<beset_when>(read_choice(entry["when"], condition_words, 0));
  def.after = entry["after"].range(table::after);
  def.nearer = entry["nearer"].range(table::nearer);
  def.farther = entry["farther"].range(table::farther);
  def.target = optional_text(entry["target"], written.target);
  def.signal = optional_text(entry["signal"], written.signal);
  def.enemy = optional_text(entry["enemy"], written.enemy);
  def.tag = optional_text(entry["tag"], written.tag);
  def.no_tag = optional_text(entry["no_tag"], written.no_tag);
}

// Set anew as each is read, so that a fault is blamed on its own line.
void read_transitions(const Entry& list, beset_world* world, beset_kind kind, beset_state state) {
  const std::vector<Entry> entries = list.one_or_more();
  std::vector<WrittenTransition> transitions(entries.size());
  std::vector<beset_transition_def> defs;
  for (size_t i = 0; i < entries.size(); ++i) {
    read_transition(entries[i], world, kind, transitions[i]);
    defs.push_back(transitions[i].def);
    entries[i].attempt([&](beset_error* error) {
      return beset_state_set_transitions(world, kind, state, defs.data(),
                                         static_cast<uint32_t>(defs.size()), error);
    });
  }
}

// With none given, one that shoots keeps its distance, unless it cannot stop.
void steer_by_default(const Entry& table, beset_world* world, beset_kind kind, beset_state state) {
  table.attempt([&](beset_error* error) {
    beset_attack_def attack;
    beset_attack_def_init(&attack, sizeof attack);
    BESET_TRY(beset_attack_get(world, kind, state, &attack, error));
    if (attack.mode == BESET_ATTACK_OF_KIND) {
      BESET_TRY(beset_attack_get(world, kind, BESET_WHOLE_KIND, &attack, error));
    }
    beset_kind_def def;
    beset_kind_def_init(&def, sizeof def);
    BESET_TRY(beset_kind_get(world, kind, &def, error));
    const bool shoots = attack.mode == BESET_ATTACK_ON && attack.shot_speed > 0;
    const char* name = shoots && def.min_speed == 0 ? "strafe" : "seek";
    return beset_state_set_steering(world, kind, state, &name, 1, error);
  });
}

}  // namespace

beset_state read_states(const Entry& kind, const Draft& draft, beset_kind index) {
  beset_world* const world = draft.world;
  if (const Entry steer = kind["steer"]) {
    read_steering(steer, draft, index, 0);
  } else {
    steer_by_default(kind, world, index, 0);
  }
  const std::vector<Entry> states = kind["state"].members();
  for (const Entry& state : states) {
    if (!state.is(Value::Type::table)) {
      state.refuse(
          "a state's keys go under a heading with its name, such as [enemy.grunt.state.hunt]");
    }
    for (const char* key :
         {"radius", "acceleration", "turn_rate", "mass", "reach", "senses", "health"}) {
      if (const Entry misplaced = state[key]) {
        misplaced.refuse(
            misplaced.key() +
            " belongs to the kind; a state has steer, speed, tokens, hunts, attack and next");
      }
    }
    state.allow_keys({"steer", "speed", "tokens", "hunts", "attack", "next"});
    beset_state_def def;
    beset_state_def_init(&def, sizeof def);
    def.name = state.key().c_str();
    def.speed = state["speed"].number(table::speed, BESET_SPEED_OF_KIND);
    def.tokens = state["tokens"].count(table::tokens, 0);
    state.attempt([&](beset_error* error) {
      return &state == states.data() ? beset_state_set(world, index, 0, &def, error)
                                     : beset_state_add(world, index, &def, nullptr, error);
    });
  }
  for (beset_state state = 0; state < states.size(); ++state) {
    read_fighting(states[state], world, index, state);
    if (const Entry steer = states[state]["steer"] ? states[state]["steer"] : kind["steer"]) {
      read_steering(steer, draft, index, state);
    } else {
      steer_by_default(states[state], world, index, state);
    }
    read_transitions(states[state]["next"], world, index, state);
  }
  return kind["start"] ? state_named(kind["start"], world, index) : 0;
}

}  // namespace beset::internal
