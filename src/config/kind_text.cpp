// [enemy.NAME]
#include "config/sections.h"
#include "steer/behaviour.h"

namespace beset::internal {
namespace {

// An entry is a name alone, or a table that has the name under `key`.
Entry name_in(const Entry& entry, std::string_view key) {
  return entry.is(Value::Type::table) ? entry.required(key) : entry;
}

void read_parameters(const Entry& entry, const Behaviour& behaviour, size_t position,
                     beset_world* world, beset_kind kind) {
  std::vector<std::string_view> keys{"do"};
  for (const Parameter& parameter : behaviour.parameters) {
    keys.emplace_back(parameter.name);
  }
  entry.allow_keys(keys);
  for (const Parameter& parameter : behaviour.parameters) {
    if (const Entry given = entry[parameter.name]) {
      const std::string path = std::to_string(position) + "." + parameter.name;
      const float value = given.number(parameter);
      given.attempt([&](beset_error* error) {
        return beset_kind_set_parameter(world, kind, path.c_str(), value, error);
      });
    }
  }
}

void read_steering(const Entry& list, beset_world* world, beset_kind kind) {
  const std::vector<Entry> entries = list.one_or_more();
  std::vector<uint32_t> found(entries.size());
  std::vector<const char*> names;
  for (size_t i = 0; i < entries.size(); ++i) {
    const Entry name = name_in(entries[i], "do");
    const std::string text = name.text();
    if (!name.attempt([&](beset_error* error) { return find_behaviour(text, &found[i], error); })) {
      return;
    }
    names.push_back(behaviours()[found[i]].name);
  }
  list.attempt([&](beset_error* error) {
    return beset_kind_set_steering(world, kind, names.data(), static_cast<uint32_t>(names.size()),
                                   error);
  });
  for (size_t i = 0; i < entries.size(); ++i) {
    if (entries[i].is(Value::Type::table)) {
      read_parameters(entries[i], behaviours()[found[i]], i, world, kind);
    }
  }
}

void read_hunts(const Entry& list, beset_world* world, beset_kind kind) {
  const std::vector<Entry> entries = list.one_or_more();
  std::vector<std::string> names(entries.size());
  std::vector<beset_hunt> hunts;
  for (size_t i = 0; i < entries.size(); ++i) {
    float within = kind_parameters::within.fallback;
    if (entries[i].is(Value::Type::table)) {
      entries[i].allow_keys({"kind", "within"});
      within = entries[i]["within"].number(kind_parameters::within);
    }
    names[i] = name_in(entries[i], "kind").text();
    hunts.push_back({names[i].c_str(), within});
  }
  list.attempt([&](beset_error* error) {
    return beset_kind_set_hunts(world, kind, hunts.data(), static_cast<uint32_t>(hunts.size()),
                                error);
  });
}

}  // namespace

void read_kind(const Entry& kind, beset_world* world) {
  namespace table = kind_parameters;
  if (!kind.is(Value::Type::table)) {
    kind.refuse("a kind's keys go under a heading with its name, such as [enemy.grunt]");
  }
  kind.allow_keys({"radius", "speed", "acceleration", "turn_rate", "mass", "steer", "hunts"});
  beset_kind_def def;
  beset_kind_def_init(&def, sizeof def);
  def.name = kind.key().c_str();
  def.radius = kind["radius"].number(table::radius);
  def.speed = kind["speed"].number(table::speed);
  def.acceleration = kind["acceleration"].number(table::acceleration);
  def.turn_rate = kind["turn_rate"].number(table::turn_rate);
  def.mass = kind["mass"].number(table::mass);
  beset_kind index = 0;
  kind.attempt([&](beset_error* error) { return beset_kind_add(world, &def, &index, error); });
  if (const Entry steer = kind["steer"]) {
    read_steering(steer, world, index);
  }
  if (const Entry hunts = kind["hunts"]) {
    read_hunts(hunts, world, index);
  }
}

}  // namespace beset::internal
