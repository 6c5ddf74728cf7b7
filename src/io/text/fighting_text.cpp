// hunts, attack and senses
#include "io/text/sections.h"

namespace beset::internal {
namespace {

// Holds the text that `def` points to.
struct WrittenHunt {
  beset_hunt_def def;
  std::string kind;
  std::string enemy;
  std::string tag;
};

void read_hunt(const Entry& entry, WrittenHunt& written) {
  beset_hunt_def& def = written.def;
  beset_hunt_def_init(&def, sizeof def);
  if (!entry.is(Value::Type::table)) {
    def.kind = optional_text(entry, written.kind);
    return;
  }
  entry.allow_keys({"kind", "enemy", "tag", "within", "forget", "same_group", "known"});
  def.kind = optional_text(entry["kind"], written.kind);
  def.enemy = optional_text(entry["enemy"], written.enemy);
  def.tag = optional_text(entry["tag"], written.tag);
  if (def.kind == nullptr && def.enemy == nullptr && def.tag == nullptr) {
    entry.refuse("a hunt needs the key kind, for a target, or enemy or tag, for another enemy");
  }
  def.within = entry["within"].number(kind_parameters::within);
  def.forget = entry["forget"].number(kind_parameters::forget);
  def.same_group = entry["same_group"].flag(false) ? 1 : 0;
  def.known = entry["known"].flag(false) ? 1 : 0;
}

// Set anew as each is read, so that a fault is blamed on its own line.
void read_hunts(const Entry& list, beset_world* world, beset_kind kind, beset_state state) {
  const std::vector<Entry> entries = list.one_or_more();
  std::vector<WrittenHunt> written(entries.size());
  std::vector<beset_hunt_def> defs;
  const auto set = [&](beset_error* error) {
    return beset_state_set_hunts(world, kind, state, defs.data(),
                                 static_cast<uint32_t>(defs.size()), error);
  };
  for (size_t i = 0; i < entries.size(); ++i) {
    read_hunt(entries[i], written[i]);
    defs.push_back(written[i].def);
    (i < limits::hunts_per_kind ? entries[i] : list).attempt(set);
  }
  if (entries.empty()) {
    // With no entry at all, a state would hunt what its kind does.
    defs.resize(state == BESET_WHOLE_KIND ? 0 : 1);
    std::ranges::for_each(defs, [](beset_hunt_def& def) { beset_hunt_def_init(&def, sizeof def); });
    list.attempt(set);
  }
}

void read_attack(const Entry& attack, beset_world* world, beset_kind kind, beset_state state) {
  beset_attack_def def;
  beset_attack_def_init(&def, sizeof def);
  if (attack.is(Value::Type::table)) {
    read_fields(attack, attack_fields, {}, &def);
  } else if (attack.is(Value::Type::boolean)) {
    def.mode = attack.flag(false) ? BESET_ATTACK_ON : BESET_ATTACK_OFF;
  } else {
    attack.refuse("attack is a table, such as { every = 2, wind_up = 0.4 }, or false for none");
  }
  attack.attempt(
      [&](beset_error* error) { return beset_attack_set(world, kind, state, &def, error); });
}

}  // namespace

void read_fighting(const Entry& table, beset_world* world, beset_kind kind, beset_state state) {
  if (const Entry hunts = table["hunts"]) {
    read_hunts(hunts, world, kind, state);
  }
  if (const Entry attack = table["attack"]) {
    read_attack(attack, world, kind, state);
  }
}

void read_senses(const Entry& table, beset_world* world, beset_kind kind) {
  if (!table) {
    return;
  }
  if (!table.is(Value::Type::table)) {
    table.refuse("senses is a table, such as { sight = 12, cone = 100, hearing = 20 }");
  }
  beset_senses_def def;
  beset_senses_def_init(&def, sizeof def);
  read_fields(table, senses_fields, {}, &def);
  table.attempt([&](beset_error* error) { return beset_senses_set(world, kind, &def, error); });
}

}  // namespace beset::internal
