// The kinds in a snapshot. Behaviours and their parameters go by name.
#include "ai/states/conditions.h"
#include "io/saves/parts.h"

namespace beset::internal {
namespace {

struct KindContext {
  // Of one that the world has, or none.
  [[nodiscard]] bool is_tag(beset_tags tag) const {
    return tag == 0 ||
           (std::has_single_bit(tag) && static_cast<size_t>(std::countr_zero(tag)) < tags);
  }

  Serializer& serializer;
  uint32_t dimensions;
  size_t target_kinds;
  size_t tags;
  std::span<const Custom> customs;
  size_t enemy_kinds;
};

// A list that lies in an array.
template <class Entry, size_t Most, class Visit>
void serialize_each(Serializer& serializer, const char* name, std::array<Entry, Most>& list,
                    uint32_t& count, Visit visit) {
  serializer.list_field(
      name, count, Most, [&](uint32_t stored) { return count = stored, true; },
      [&](uint32_t index) { visit(list[index]); });
}

// When writing, `text` is what is stored.
Name name_field(Serializer& serializer, const char* field, const char* text) {
  Name name;
  if (!serializer.reads()) {
    (void)name.set(text, "", nullptr);
  }
  serializer.field(field, name);
  return name;
}

void fit_to(const Parameter& parameter, Setting& setting, Serializer& serializer) {
  const std::span<float> numbers = std::span(setting.numbers).first(setting.count);
  // A shift may have taken a point past its range.
  if (parameter.type == BESET_PARAMETER_POINT) {
    serializer.require(is_modest(setting.point()), "a point");
    return;
  }
  for (float& number : numbers) {
    number = parameter.nearest(parameter.is_whole() ? std::floor(number) : number);
  }
  const auto [low, high] = setting.range();
  serializer.require(
      parameter.type == BESET_PARAMETER_LIST || low == high || (low < high && high < infinity),
      "a range");
}

// Only those that were given.
void serialize_setting(Serializer& serializer, const Parameter& parameter, Setting& setting) {
  if (!serializer.reads() && !setting.given) {
    return;
  }
  if (const Serializer::Scope scope{serializer, parameter.name}) {
    const uint32_t count = serializer.length(setting.count, setting.numbers.size());
    for (float& number : std::span(setting.numbers).first(count)) {
      serializer(number);
    }
    if (serializer.reads() && serializer.require(count > 0, "a parameter")) {
      setting.count = static_cast<uint8_t>(count);
      setting.given = true;
      fit_to(parameter, setting, serializer);
    }
  }
}

void serialize_steer(const KindContext& context, State& state, Steer& steer) {
  Serializer& serializer = context.serializer;
  const Name name =
      name_field(serializer, "do", serializer.reads() ? nullptr : behaviour_of(steer).name);
  if (!serializer.attempt([&](beset_error* error) -> beset_status {
        BESET_FAIL_IF(find_behaviour(context.customs, name.c_str(), steer, nullptr) != BESET_OK,
                      BESET_NOT_FOUND,
                      "unknown behaviour \"%s\"; a world must have the game's own behaviours "
                      "that the saved one had",
                      name.c_str());
        return validate_behaviour(behaviour_of(steer), context.dimensions, error);
      })) {
    return;
  }
  const Behaviour& behaviour = behaviour_of(steer);
  uint32_t words = behaviour.words;
  uint32_t version = behaviour.memory_version;
  serializer.field("memory", words, version);
  if (words != behaviour.words || version != behaviour.memory_version) {
    state.restarts = true;
  }
  if (const Serializer::Scope parameters{serializer, "parameters"}) {
    for (size_t index = 0; const Parameter& parameter : behaviour.parameters) {
      serialize_setting(serializer, parameter, steer.settings[index++]);
    }
  }
}

void serialize_transition(const KindContext& context, Transition& transition) {
  Serializer& serializer = context.serializer;
  serializer.field("to", transition.to);
  serializer.field("when", transition.when);
  serializer.field(kind_parameters::after, transition.after);
  serializer.field(kind_parameters::nearer, transition.nearer);
  serializer.field(kind_parameters::farther, transition.farther);
  serializer.field("target_kind", transition.target_kind);
  serializer.field("signal", transition.signal);
  serializer.field("enemy_kind", transition.enemy_kind);
  serializer.field("tags", transition.tag, transition.no_tag);
  serializer.require((!transition.enemy_kind || *transition.enemy_kind < context.enemy_kinds) &&
                         context.is_tag(transition.tag) && context.is_tag(transition.no_tag),
                     "a transition");
  serializer.require(static_cast<size_t>(transition.when) < conditions.size(), "a condition");
  serializer.require(!transition.target_kind || *transition.target_kind < context.target_kinds,
                     "a transition");
}

void serialize_hunts(const KindContext& context, Hunts& hunts) {
  Serializer& serializer = context.serializer;
  serialize_each(serializer, "hunts", hunts.list, hunts.count, [&](Hunt& hunt) {
    serializer.field("target_kind", hunt.target_kind);
    serializer.field("prey", hunt.enemy_kind, hunt.tag, hunt.same_group);
    serializer.field("is_known", hunt.is_known);
    serializer.field(kind_parameters::within, hunt.within);
    serializer.field(kind_parameters::forget, hunt.forget);
    serializer.require(hunt.is_for_targets()
                           ? hunt.target_kind < context.target_kinds && !hunt.is_for_prey()
                           : context.is_tag(hunt.tag) && (hunt.enemy_kind == no_kind ||
                                                          hunt.enemy_kind < context.enemy_kinds),
                       "a hunt");
  });
}

void serialize_attack(Serializer& serializer, Attack& attack) {
  if (const Serializer::Scope scope{serializer, "attack"}) {
    serializer.field("mode", attack.mode);
    serialize_fields(serializer, attack_fields, attack.def());
  }
}

void serialize_state(const KindContext& context, const Kind& kind, State& state) {
  Serializer& serializer = context.serializer;
  serializer.field("name", state.name);
  serializer.field("speed", state.speed);
  serializer.field(kind_parameters::tokens, state.tokens);
  serializer.field("restarts", state.restarts);
  serializer.field("entry_flags", state.plan.entry_flags);
  if (serializer.reads() && state.speed != BESET_SPEED_OF_KIND) {
    state.speed = kind_parameters::speed.nearest(state.speed);
  }
  serialize_hunts(context, state.hunts);
  serialize_attack(serializer, state.attack);
  serialize_each(serializer, "steer", state.steer_list, state.steer_count,
                 [&](Steer& steer) { serialize_steer(context, state, steer); });
  serialize_each(serializer, "next", state.transition_list, state.transition_count,
                 [&](Transition& transition) {
                   serialize_transition(context, transition);
                   serializer.require(transition.to < kind.states.size(), "a transition");
                 });
}

void serialize_kind(const KindContext& context, Kind& kind) {
  Serializer& serializer = context.serializer;
  serializer.field("name", kind.name);
  serializer.field("start", kind.start);
  serialize_fields(serializer, kind_fields, kind.def());
  serialize_hunts(context, kind.hunts);
  serialize_attack(serializer, kind.attack);
  if (const Serializer::Scope senses{serializer, "senses"}) {
    serializer.field("active", kind.senses.active);
    serialize_fields(serializer, senses_fields, kind.senses.def());
  }
  serializer.list_field(
      "states", kind.states.size(), limits::states_per_kind,
      [&](uint32_t count) { return kind.states.resize(count); },
      [&](uint32_t index) { serialize_state(context, kind, kind.states[index]); });
  serializer.require(kind.start < kind.states.size(), "a start state");
}

}  // namespace

void serialize_kinds(Serializer& serializer, Agents& agents, const Targets& targets,
                     std::span<const Custom> customs, const Allocator& allocator) {
  serializer.list_field(
      "tags", agents.tag_names.size(), limits::tags,
      [&](uint32_t count) { return agents.tag_names.resize(count); },
      [&](uint32_t index) { serializer.field("name", agents.tag_names[index]); });
  KindContext context{
      serializer, agents.dimensions, targets.kind_names.size(), agents.tag_names.size(), customs,
      0};
  serializer.field("changed", agents.rules_changed);
  serializer.list_field(
      "list", agents.kinds.size(), limits::kinds,
      [&](uint32_t count) {
        context.enemy_kinds = count;
        return agents.kinds.reserve(count);
      },
      [&](uint32_t index) {
        if (serializer.reads()) {
          agents.kinds.push_reserved(Kind(allocator));
        }
        serialize_kind(context, agents.kinds[index]);
      });
}

}  // namespace beset::internal
