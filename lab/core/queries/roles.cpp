#include "core/queries/roles.h"

#include "core/queries/world_queries.h"

namespace beset::lab {

std::vector<HuntEntry> own_hunts_of(const World& world, Kind kind, State state) {
  std::array<HuntDef, internal::limits::hunts_per_kind> defs;
  uint32_t count = 0;
  require(world.get_state_hunts(kind, state, defs, &count));
  const auto owned = [](const char* name) { return std::string(name != nullptr ? name : ""); };
  std::vector<HuntEntry> entries;
  for (const HuntDef& def : std::span(defs).first(count)) {
    entries.push_back({owned(def.kind), owned(def.enemy), owned(def.tag), def});
  }
  return entries;
}

void set_own_hunts(World& world, Kind kind, State state, std::span<const HuntEntry> entries) {
  const auto lent = [](const std::string& name) { return name.empty() ? nullptr : name.c_str(); };
  std::vector<HuntDef> defs;
  for (const HuntEntry& entry : entries) {
    HuntDef& def = defs.emplace_back(entry.rest);
    def.kind = lent(entry.kind);
    def.enemy = lent(entry.enemy);
    def.tag = lent(entry.tag);
  }
  require(world.set_state_hunts(kind, state, defs));
}

std::vector<HuntEntry> hunts_of(const World& world, Kind kind, State state) {
  std::vector<HuntEntry> entries = own_hunts_of(world, kind, state);
  if (entries.empty()) {
    entries = own_hunts_of(world, kind, BESET_WHOLE_KIND);
  }
  std::erase_if(entries, [](const HuntEntry& entry) {
    return entry.kind.empty() && entry.enemy.empty() && entry.tag.empty();
  });
  return entries;
}

std::vector<std::string> hunted_kinds_of(const World& world, Kind kind) {
  std::vector<std::string> names;
  for (State state = 0; state < world.state_count(kind); ++state) {
    for (const HuntEntry& entry : hunts_of(world, kind, state)) {
      if (!entry.kind.empty() && !contains_name(names, entry.kind)) {
        names.push_back(entry.kind);
      }
    }
  }
  return names;
}

bool uses_attack_of_kind(const World& world, Kind kind, State state) {
  AttackDef attack;
  require(world.get_attack(kind, state, attack));
  return attack.mode == BESET_ATTACK_OF_KIND;
}

std::optional<AttackDef> attack_of(const World& world, Kind kind, State state) {
  AttackDef attack;
  require(world.get_attack(kind, uses_attack_of_kind(world, kind, state) ? BESET_WHOLE_KIND : state,
                           attack));
  return attack.mode == BESET_ATTACK_ON ? std::optional(attack) : std::nullopt;
}

bool has_attack(const World& world, Kind kind) {
  for (State state = 0; state < world.state_count(kind); ++state) {
    if (attack_of(world, kind, state)) {
      return true;
    }
  }
  return false;
}

std::optional<SensesDef> senses_of(const World& world, Kind kind) {
  SensesDef senses;
  require(world.get_senses(kind, senses));
  return senses.active != 0 ? std::optional(senses) : std::nullopt;
}

std::vector<TransitionDef> transitions_of(const World& world, Kind kind, State state) {
  std::vector<TransitionDef> transitions(internal::limits::transitions_per_state);
  uint32_t count = 0;
  require(world.get_transitions(kind, state, transitions, &count));
  transitions.resize(count);
  return transitions;
}

std::vector<float> parameter_of(const World& world, Kind kind, State state, size_t place,
                                const char* name) {
  std::vector<float> numbers(internal::limits::numbers_per_parameter);
  uint32_t count = 0;
  require(world.get_parameter_list(kind, fmt::format("{}.{}.{}", state, place, name).c_str(),
                                   numbers, &count));
  numbers.resize(count);
  return numbers;
}

}  // namespace beset::lab
