// [enemy.NAME]
#include "config/sections.h"
#include "horde/kind.h"

namespace beset::internal {
namespace {

namespace table = kind_parameters;

// A range of `key` is its middle, and a range of the scale about 1.
void read_scaled(const Entry& kind, const Parameter& key, const Parameter& scale_key, float& value,
                 beset_range& scale) {
  const beset_range range = kind[key.name].range(key);
  value = (range.low + range.high) / 2;
  scale = kind[scale_key.name].range(scale_key);
  if (range.low == range.high) {
    return;
  }
  if (kind[scale_key.name]) {
    kind[scale_key.name].refuse(std::string("give either a range of ") + key.name + " or " +
                                scale_key.name);
  }
  scale = {range.low / value, range.high / value};
}

void read_hunts(const Entry& list, beset_world* world, beset_kind kind) {
  const std::vector<Entry> entries = list.one_or_more();
  std::vector<std::string> names(entries.size());
  std::vector<beset_hunt> hunts;
  for (size_t i = 0; i < entries.size(); ++i) {
    beset_hunt hunt{nullptr, table::within.fallback, table::forget.fallback};
    if (entries[i].is(Value::Type::table)) {
      entries[i].allow_keys({"kind", "within", "forget"});
      hunt.within = entries[i]["within"].number(table::within);
      hunt.forget = entries[i]["forget"].number(table::forget);
    }
    names[i] = name_in(entries[i], "kind").text();
    hunt.kind = names[i].c_str();
    hunts.push_back(hunt);
  }
  list.attempt([&](beset_error* error) {
    return beset_kind_set_hunts(world, kind, hunts.data(), static_cast<uint32_t>(hunts.size()),
                                error);
  });
}

}  // namespace

void read_kind(const Entry& kind, beset_world* world) {
  if (!kind.is(Value::Type::table)) {
    kind.refuse("a kind's keys go under a heading with its name, such as [enemy.grunt]");
  }
  kind.allow_keys({"radius",     "speed",       "acceleration", "turn_rate",  "drag",
                   "bank",       "righting",    "mass",         "reach",      "overlap",
                   "margin",     "speed_scale", "size_scale",   "steer",      "hunts",
                   "start",      "state",       "layers",       "flies_over", "passes_through",
                   "knock_drag", "leash",       "driven"});
  beset_kind_def def;
  beset_kind_def_init(&def, sizeof def);
  def.name = kind.key().c_str();
  read_scaled(kind, table::radius, table::size_scale, def.radius, def.size_scale);
  read_scaled(kind, table::speed, table::speed_scale, def.speed, def.speed_scale);
  def.acceleration = kind["acceleration"].number(table::acceleration);
  def.turn_rate = kind["turn_rate"].number(table::turn_rate);
  def.drag = kind["drag"].number(table::drag);
  def.bank = kind["bank"].number(table::bank);
  def.righting = kind["righting"].number(table::righting);
  def.mass = kind["mass"].number(table::mass);
  def.reach = kind["reach"].number(table::reach);
  def.overlap = kind["overlap"].number(table::overlap);
  def.margin = kind["margin"].number(table::margin);
  def.layers = read_layers(kind["layers"], def.layers);
  def.flies_over = read_layers(kind["flies_over"], def.flies_over);
  def.passes_through = read_layers(kind["passes_through"], def.passes_through);
  def.knock_drag = kind["knock_drag"].number(table::knock_drag);
  def.leash = kind["leash"].number(table::leash);
  def.driven = kind["driven"].flag(false) ? 1 : 0;
  beset_kind index = 0;
  kind.attempt([&](beset_error* error) { return beset_kind_add(world, &def, &index, error); });
  def.start = read_states(kind, world, index);
  kind.attempt([&](beset_error* error) { return beset_kind_set(world, index, &def, error); });
  if (const Entry hunts = kind["hunts"]) {
    read_hunts(hunts, world, index);
  }
}

}  // namespace beset::internal
