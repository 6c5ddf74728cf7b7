// [[wave]]
#include "io/text/sections.h"
#include "spawn/waves.h"

namespace beset::internal {

namespace {

// `target` holds the text that the result points to.
beset_wave_def read_wave(const Entry& wave, const beset_world* world, std::string& target) {
  beset_wave_def def;
  beset_wave_def_init(&def, sizeof def);
  read_fields(wave, wave_fields, {"enemy", "target"}, &def);
  const Entry enemy = wave.required("enemy");
  const std::string name = enemy.text();
  enemy.attempt(
      [&](beset_error* error) { return beset_kind_find(world, name.c_str(), &def.kind, error); });
  target = wave["target"].text(def.target);
  def.target = target.c_str();
  return def;
}

}  // namespace

void read_waves(const Entry& list, beset_world* world) {
  const std::vector<Entry> entries = list.one_or_more();
  std::vector<std::string> targets(entries.size());
  std::vector<beset_wave_def> defs;
  for (size_t index = 0; index < entries.size(); ++index) {
    defs.push_back(read_wave(entries[index], world, targets[index]));
    // Alone first, so that a fault is blamed on its own line.
    entries[index].attempt(
        [&](beset_error* error) { return beset_waves_set(world, &defs.back(), 1, error); });
  }
  list.attempt([&](beset_error* error) {
    return beset_waves_set(world, defs.data(), static_cast<uint32_t>(defs.size()), error);
  });
}

}  // namespace beset::internal
