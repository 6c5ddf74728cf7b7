#include "core/editing/toml_editor.h"
#include "core/editing/toml_writer.h"
#include "core/queries/world_queries.h"
#include "document.h"
#include "edits.h"

namespace beset::lab {

namespace {

struct SteerList {
  std::string key;
  std::vector<Value> entries;  // none if the file leaves it out
};

// The table of a kind, or of one of its states.
struct Owner {
  std::string key;
  Value table;
};

Owner kind_in(const Scenario& scenario, Kind kind) {
  const Value root = document_of(scenario.world_text, scenario.name);
  const Value* kinds = member_of(&root, "enemy");
  if (kinds == nullptr || kind >= kinds->items.size()) {
    throw BadInput("the file has no such kind");
  }
  return {"enemy." + toml_key(kinds->items[kind].key), kinds->items[kind]};
}

// The kind stands for its only state, if it has none written.
Owner state_in(const Owner& kind, State state) {
  const Value* states = member_of(&kind.table, "state");
  if (states == nullptr || state >= states->items.size()) {
    return kind;
  }
  return {kind.key + ".state." + toml_key(states->items[state].key), states->items[state]};
}

// A state with no list of its own shares its kind's.
SteerList list_of(const Scenario& scenario, Role role) {
  const Owner kind = kind_in(scenario, role.kind);
  const Owner state = state_in(kind, role.state);
  const Owner& owner = member_of(&state.table, "steer") != nullptr ? state : kind;
  const std::span<const Value> entries = entries_of(member_of(&owner.table, "steer"));
  return {owner.key + ".steer", {entries.begin(), entries.end()}};
}

std::string with_entries(const Scenario& scenario, const SteerList& list,
                         const std::vector<std::string>& entries) {
  return edit_toml(scenario.world_text, scenario.name,
                   fmt::format("{}=[{}]", list.key, fmt::join(entries, ", ")));
}

}  // namespace

std::string with_parameter(const Scenario& scenario, Role role, uint32_t position,
                           const std::string& setting) {
  const SteerList list = list_of(scenario, role);
  std::string text = scenario.world_text;
  if (list.entries.empty()) {
    // The default depends on the attack.
    const std::string steering = steering_of(scenario.empty_world(), role.kind, role.state).at(0);
    text = edit_toml(text, scenario.name, fmt::format("{}=['{}']", list.key, steering));
  }
  return edit_toml(text, scenario.name, fmt::format("{}.{}.{}", list.key, position, setting));
}

std::string with_state_setting(const Scenario& scenario, Role role, const std::string& setting) {
  const Owner state = state_in(kind_in(scenario, role.kind), role.state);
  return edit_toml(scenario.world_text, scenario.name, state.key + '.' + setting);
}

std::string with_transition(const Scenario& scenario, Role role, uint32_t position,
                            const std::string& setting) {
  const Owner state = state_in(kind_in(scenario, role.kind), role.state);
  const Value* next = member_of(&state.table, "next");
  const bool is_list = next != nullptr && next->type == Value::Type::list;
  return with_state_setting(
      scenario, role, is_list ? fmt::format("next.{}.{}", position, setting) : "next." + setting);
}

std::string with_steering(const Scenario& scenario, const Scenario& earlier, Role role,
                          std::span<const std::string> names) {
  SteerList list = list_of(scenario, role);
  std::ranges::copy(list_of(earlier, role).entries, std::back_inserter(list.entries));
  std::vector<std::string> written;
  for (const std::string& name : names) {
    const auto old = std::ranges::find_if(list.entries, [&](const Value& entry) {
      const Value* named = member_of(&entry, "do");
      return internal::same_name(named != nullptr ? named->text : entry.text, name);
    });
    written.push_back(old != list.entries.end() ? toml_of(*old) : toml_string(name));
    if (old != list.entries.end()) {
      list.entries.erase(old);
    }
  }
  return with_entries(scenario, list, written);
}

std::string without_behaviour(const Scenario& scenario, Role role, uint32_t position) {
  const SteerList list = list_of(scenario, role);
  std::vector<std::string> written;
  for (size_t index = 0; index < list.entries.size(); ++index) {
    if (index != position) {
      written.push_back(toml_of(list.entries[index]));
    }
  }
  return with_entries(scenario, list, written);
}

}  // namespace beset::lab
