#include "core/editing/changes.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "common/names.h"
#include "core/bad_input.h"
#include "core/queries/behaviour_list.h"
#include "core/queries/world_queries.h"

namespace beset::lab {
namespace {

using internal::Value;

constexpr Place from_the_command{0, 0};

[[noreturn]] void refuse_change(const std::string& change, const std::string& cause) {
  throw BadInput("--set " + change + ": " + cause);
}

void forget_places(Value& value) {
  value.place = from_the_command;
  value.key_place = from_the_command;
  std::ranges::for_each(value.items, forget_places);
}

// TOML's own parser splits the key, so quotes work in it as they do in a file.
std::vector<std::string> split_key(const std::string& key, const std::string& change) {
  Value root;
  std::vector<std::string> words;
  if (internal::parse_toml(key + " = 0", "", root, nullptr) == BESET_OK) {
    for (const Value* level = &root; level->items.size() == 1; level = level->items.data()) {
      words.push_back(level->items[0].key);
    }
  }
  if (words.empty()) {
    refuse_change(change,
                  "the key must be words joined by dots, such as enemy.grunt.speed; a word with a "
                  "space needs quotes");
  }
  return words;
}

Value read_value(const std::string& text, const std::string& change) {
  Value root;
  // TOML wants 0.5, but people type .5.
  const char* start = text.starts_with('.') ? "value = 0" : "value = ";
  if (internal::parse_toml(start + text, "", root, nullptr) == BESET_OK && root.items.size() == 1) {
    return root.items[0];
  }
  if (text.empty() || text.find_first_of("[{\"'\n") != std::string::npos) {
    refuse_change(change, "the value is not TOML; a list is written [\"seek\", \"flank\"]");
  }
  Value plain;
  plain.type = Value::Type::text;
  plain.text = text;
  return plain;
}

Value& member(Value& table, const std::string& word, const std::string& change);

// An entry of a steer list may be picked by its behaviour's name.
bool is_named(const Value& entry, const std::string& word) {
  return internal::same_name(entry.text, word) ||
         std::ranges::any_of(entry.items, [&](const Value& item) {
           return internal::same_name(item.key, "do") && internal::same_name(item.text, word);
         });
}

// A bare behaviour or weapon is short for a table, in which its parameters can be set.
void spell_out(Value& entry, const char* key) {
  if (entry.type == Value::Type::text) {
    Value name = entry;
    name.key = key;
    entry.type = Value::Type::table;
    entry.items = {name};
  }
}

Value& entry_of(Value& list, const std::string& word, const std::string& change) {
  auto index = static_cast<size_t>(
      std::ranges::find_if(list.items, [&](const Value& entry) { return is_named(entry, word); }) -
      list.items.begin());
  const char* end = word.data() + word.size();
  const bool numbered = !word.empty() && std::from_chars(word.data(), end, index).ptr == end;
  if (!numbered && index == list.items.size() && internal::same_name(list.key, "steer") &&
      contains_name(behaviour_names(), word)) {
    refuse_change(change, "that steer list has no " + word);
  }
  if (!numbered && index == 1 && list.items.size() == 1) {
    return member(entry_of(list, "0", change), word, change);
  }
  if (!numbered && index == list.items.size()) {
    refuse_change(change, fmt::format("{} is a list of {}; pick an entry from 0, as in {}.0.{}",
                                      list.key, list.items.size(), list.key, word));
  }
  if (index >= list.items.size()) {
    refuse_change(change,
                  fmt::format("\"{}\" does not pick from a list of {}; entries are numbered from 0",
                              word, list.items.size()));
  }
  Value& entry = list.items[index];
  if (internal::same_name(list.key, "steer")) {
    spell_out(entry, "do");
  }
  return entry;
}

Value& member(Value& table, const std::string& word, const std::string& change) {
  // A lone behaviour stands for a list of one.
  if (internal::same_name(table.key, "steer") && table.type != Value::Type::list) {
    Value lone = table;
    lone.key.clear();
    table.type = Value::Type::list;
    table.items = {lone};
  }
  if (internal::same_name(table.key, "weapon")) {
    spell_out(table, "type");
  }
  if (table.type == Value::Type::list) {
    return entry_of(table, word, change);
  }
  if (table.type != Value::Type::table) {
    refuse_change(change, "what comes before \"" + word + "\" is not a table; set the whole of it");
  }
  for (Value& item : table.items) {
    if (internal::same_name(item.key, word)) {
      return item;
    }
  }
  Value& added = table.items.emplace_back();
  added.key = word;
  forget_places(added);
  return added;
}

// A misspelt kind would otherwise make a new one that nothing spawns, and change nothing.
void require_kind(const Value& kinds, const std::string& name, const std::string& change) {
  uint32_t index = 0;
  beset_error error;
  if (internal::find_name("kind of enemy", name, kinds.items, &index, &error, &Value::key) !=
      BESET_OK) {
    refuse_change(change, error.message);
  }
}

// It is added if the document lacks it.
Value& value_at(Value& root, const std::string& key, const std::string& change) {
  const std::vector<std::string> words = split_key(key, change);
  Value* place = &root;
  for (const std::string& word : words) {
    if (words.size() > 2 && &word == &words[1] && internal::same_name(words[0], "enemy")) {
      require_kind(*place, word, change);
    }
    place = &member(*place, word, change);
  }
  return *place;
}

}  // namespace

void apply_change(Value& root, const std::string& change) {
  const size_t equals = change.find('=');
  if (equals == std::string::npos) {
    refuse_change(change, "write it as KEY=VALUE");
  }
  Value& place = value_at(root, change.substr(0, equals), change);
  Value value = read_value(change.substr(equals + 1), change);
  value.key = place.key;
  forget_places(value);
  place = std::move(value);
}

std::optional<double> number_at(Value root, const std::string& key) {
  const Value& found = value_at(root, key, key);
  return found.type == Value::Type::number ? std::optional(found.number) : std::nullopt;
}

}  // namespace beset::lab
