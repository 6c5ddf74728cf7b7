#include "cli/output/trace.h"

#include <fmt/format.h>

#include "results/csv.h"

namespace beset::lab {

namespace {

// Null for those that the other columns show.
const char* name_in_trace(const Event& event) {
  switch (event.type) {
    case BESET_EVENT_WIND_UP:
      return "wind_up";
    case BESET_EVENT_STRIKE:
      return "strike";
    case BESET_EVENT_MISS:
      return "miss";
    case BESET_EVENT_INTERRUPT:
      return "interrupt";
    case BESET_EVENT_NOTICE:
      if (event.sense == BESET_SENSE_SIGHT) {
        return "saw";
      }
      return event.sense == BESET_SENSE_HEARING ? "heard" : "alerted";
    case BESET_EVENT_FORGET:
      return "forgot";
    default:
      return nullptr;
  }
}

}  // namespace

Trace::Trace(const std::string& path, Play& play)
    : play_(play), hits_(play.settings()), file_(path), space_(play.scenario().space) {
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
  constexpr std::string_view header =
      "tick,id,role,kind,x,y,z,target,state,health,events,aim_x,aim_y,aim_z\n";
  file_.write(header.data(), header.size());
}

void Trace::note(size_t id, const char* event, std::optional<Vec> aim) {
  Noted& noted = noted_[id];
  noted.events.append(noted.events.empty() ? "" : " ").append(event);
  noted.aim = aim ? aim : noted.aim;
}

void Trace::note_events() {
  const Scene& scene = play_.scene();
  for (const Event& event : play_.world().events()) {
    if (const char* name = name_in_trace(event)) {
      const bool has_aim = event.type != BESET_EVENT_INTERRUPT && event.type != BESET_EVENT_FORGET;
      note(scene.targets.size() + 1 + play_.roster().number_of(event.enemy), name,
           has_aim ? std::optional(to_lab(play_.settings(), event.aim)) : std::nullopt);
    }
  }
  // No hit counts before the first step.
  if (scene.tick > 0 && hits_.observe(scene) > 0) {
    for (size_t index = 0; index < scene.targets.size(); ++index) {
      if (hits_.was_hit(index, scene.tick)) {
        note(index + 1, "hit");
      }
    }
  }
  for (const Scene::Hazard& blast : scene.hazards) {
    if (blast.has_landed) {
      blasts_.push_back(blast.area->middle());
    }
  }
}

// Ids count from 1: the targets, then the enemies. fmt prints the shortest digits that read back.
void Trace::add(const Scene& scene) {
  fmt::memory_buffer rows;
  const fmt::appender out(rows);
  const auto point = [&](Vec place) {
    const Vec at = space_.swapped(place);
    return fmt::format("{},{},{}", at.x, at.y, at.z);
  };
  const auto events_of = [&](size_t id) {
    const auto found = noted_.find(id);
    const Noted noted = found != noted_.end() ? found->second : Noted();
    return noted.events + ',' + (noted.aim ? point(*noted.aim) : ",,");
  };
  for (size_t index = 0; index < scene.targets.size(); ++index) {
    if (const Scene::TargetState& target = scene.targets[index]; target.present) {
      const std::optional<double> health = play_.combat().health(index);
      fmt::format_to(out, "{},{},target,{},{},,,{},{}\n", scene.tick, index + 1,
                     target_kinds_[index], point(target.position),
                     health ? fmt::to_string(static_cast<float>(*health)) : "",
                     events_of(index + 1));
    }
  }
  const size_t first = scene.targets.size() + 1;
  for (const Scene::Body& enemy : scene.enemies) {
    std::string hunts = enemy.hunts != Scene::nobody ? std::to_string(enemy.hunts + 1) : "";
    hunts = enemy.prey != Scene::nobody ? std::to_string(first + enemy.prey) : hunts;
    fmt::format_to(out, "{},{},enemy,{},{},{},{},{},{}\n", scene.tick, first + enemy.number,
                   enemy_kinds_[enemy.kind], point(enemy.position), hunts,
                   states_[enemy.kind][enemy.state], enemy.health, events_of(first + enemy.number));
  }
  for (const Vec place : std::exchange(blasts_, {})) {
    fmt::format_to(out, "{},,blast,,{},,,,blast,,,\n", scene.tick, point(place));
  }
  noted_.clear();
  file_.write(rows.data(), rows.size());
  file_.check();
}

}  // namespace beset::lab
