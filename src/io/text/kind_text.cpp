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

beset_kind_def add_kind(const Entry& kind, beset_world* world) {
  if (!kind.is(Value::Type::table)) {
    kind.refuse("a kind's keys go under a heading with its name, such as [enemy.grunt]");
  }
  beset_kind_def def;
  beset_kind_def_init(&def, sizeof def);
  def.name = kind.key().c_str();
  read_fields(kind, kind_fields, {"steer", "hunts", "attack", "senses", "start", "state"}, &def);
  read_scale(kind, table::radius, "size_scale", def.radius, def.size_scale);
  read_scale(kind, table::speed, "speed_scale", def.speed, def.speed_scale);
  kind.attempt([&](beset_error* error) { return beset_kind_add(world, &def, nullptr, error); });
  return def;
}

}  // namespace

void read_kinds(const Entry& table, const Draft& draft) {
  beset_world* const world = draft.world;
  const std::vector<Entry> kinds = table.members();
  std::vector<beset_kind_def> defs(kinds.size());
  std::ranges::transform(kinds, defs.begin(),
                         [&](const Entry& kind) { return add_kind(kind, world); });
  for (beset_kind index = 0; index < kinds.size(); ++index) {
    const Entry& kind = kinds[index];
    read_fighting(kind, world, index, BESET_WHOLE_KIND);
    read_senses(kind["senses"], world, index);
    defs[index].start = read_states(kind, draft, index);
    kind.attempt(
        [&](beset_error* error) { return beset_kind_set(world, index, &defs[index], error); });
  }
}

}  // namespace beset::internal
