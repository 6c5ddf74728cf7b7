#include "cli/output/trace.h"

#include <fmt/format.h>

#include "cli/output/csv.h"

namespace beset::lab {

Trace::Trace(const std::string& path, const Play& play)
    : file_(path), space_(play.scenario().space) {
  for (const KindDef& kind : play.kinds()) {
    std::vector<std::string>& names = states_.emplace_back();
    for (const StateDef& state : play.states(static_cast<Kind>(enemy_kinds_.size()))) {
      names.push_back(csv_text(state.name));
    }
    enemy_kinds_.push_back(csv_text(kind.name));
  }
  for (const TargetSpec& target : play.scenario().targets) {
    target_kinds_.push_back(csv_text(target.kind));
  }
  constexpr std::string_view header = "tick,id,role,kind,x,y,z,target,state\n";
  file_.write(header.data(), header.size());
}

// Ids count from 1: the targets, then the enemies. fmt prints the shortest digits that read back.
void Trace::add(const Scene& scene) {
  fmt::memory_buffer rows;
  size_t id = 0;
  const auto add_row = [&](const char* role, const std::string& kind, Vec place,
                           const std::string& hunts, const std::string& state) {
    const Vec at = space_.swapped(place);
    fmt::format_to(fmt::appender(rows), "{},{},{},{},{},{},{},{},{}\n", scene.tick, id, role, kind,
                   at.x, at.y, at.z, hunts, state);
  };
  for (const Scene::TargetState& target : scene.targets) {
    ++id;
    if (target.present) {
      add_row("target", target_kinds_[id - 1], target.position, "", "");
    }
  }
  for (const Scene::Body& enemy : scene.enemies) {
    id = scene.targets.size() + 1 + enemy.number;
    add_row("enemy", enemy_kinds_[enemy.kind], enemy.position,
            enemy.hunts == Scene::nobody ? "" : std::to_string(enemy.hunts + 1),
            states_[enemy.kind][enemy.state]);
  }
  file_.write(rows.data(), rows.size());
  file_.check();
}

}  // namespace beset::lab
