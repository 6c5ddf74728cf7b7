// [[wave]]
#include "io/text/sections.h"
#include "spawn/waves.h"

namespace beset::internal {

void read_waves(const Entry& list, beset_world* world) {
  for (const Entry& wave : list.one_or_more()) {
    beset_wave_def def;
    beset_wave_def_init(&def, sizeof def);
    read_fields(wave, wave_fields, {"enemy", "target"}, &def);
    const Entry enemy = wave.required("enemy");
    const std::string name = enemy.text();
    enemy.attempt(
        [&](beset_error* error) { return beset_kind_find(world, name.c_str(), &def.kind, error); });
    const std::string target = wave["target"].text(def.target);
    def.target = target.c_str();
    wave.attempt([&](beset_error* error) { return beset_wave_add(world, &def, nullptr, error); });
  }
}

}  // namespace beset::internal
