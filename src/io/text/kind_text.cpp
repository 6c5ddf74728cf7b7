// [enemy.NAME]
#include "agents/kind.h"
#include "io/text/sections.h"

namespace beset::internal {
namespace {

namespace table = kind_parameters;

// A range of `key` makes a range of its scale about 1.
void read_scale(const Entry& kind, const Parameter& key, const char* scale_key, float middle,
                beset_range& scale) {
  const beset_range range = kind[key.name].range(key);
  if (range.low == range.high) {
    return;
  }
  if (kind[scale_key]) {
    kind[scale_key].refuse(std::string("give either a range of ") + key.name + " or " + scale_key);
  }
  scale = {range.low / middle, range.high / middle};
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

void read_kind(const Entry& kind, const Draft& draft) {
  beset_world* const world = draft.world;
  if (!kind.is(Value::Type::table)) {
    kind.refuse("a kind's keys go under a heading with its name, such as [enemy.grunt]");
  }
  beset_kind_def def;
  beset_kind_def_init(&def, sizeof def);
  def.name = kind.key().c_str();
  read_fields(kind, kind_fields, {"steer", "hunts", "start", "state"}, &def);
  read_scale(kind, table::radius, "size_scale", def.radius, def.size_scale);
  read_scale(kind, table::speed, "speed_scale", def.speed, def.speed_scale);
  beset_kind index = 0;
  kind.attempt([&](beset_error* error) { return beset_kind_add(world, &def, &index, error); });
  def.start = read_states(kind, draft, index);
  kind.attempt([&](beset_error* error) { return beset_kind_set(world, index, &def, error); });
  if (const Entry hunts = kind["hunts"]) {
    read_hunts(hunts, world, index);
  }
}

}  // namespace beset::internal
