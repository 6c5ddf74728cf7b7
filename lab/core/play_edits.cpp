// Changing a run while it plays.
#include "core/play.h"
#include "core/weapon.h"

namespace beset::lab {

void Play::reload(const std::string& world_text) {
  require(world_.reload(world_text, scenario_.name.c_str()));
  scenario_.world_text = world_text;
  require(world_.get(settings_));
  read_kinds();
  scene_is_current_ = false;
  renew_players();
}

// Each has its own copy of the walls. One that they no longer suit stands still.
void Play::renew_players() {
  players_.resize(courses_.size());
  for (size_t index = 0; index < players_.size(); ++index) {
    TargetSpec& spec = scenario_.targets[index];
    const bool has_bot = settings_.dimensions == 2 && spec.bot != TargetSpec::Bot::still;
    const Vec place = scene_.targets[index].position;
    players_[index].reset();
    if (has_bot && (parts_[index].since > 0 || Player::is_needed(spec, courses_[index], world_))) {
      try {
        players_[index] = std::make_unique<Player>(spec, place, world_, settings_.seed + index);
      } catch (const BadInput&) {
        parts_[index].led_to = place;
      }
    }
  }
}

void Play::recast(size_t target, TargetSpec spec) {
  if (target == courses_.size()) {
    scenario_.targets.push_back(spec);
    scene_.targets.push_back({spec.at, spec.radius, false, false});
    courses_.push_back(course_of(spec));
    players_.emplace_back();
    parts_.emplace_back();
    handles_.emplace_back();
    combat_.admit_bystander();
  }
  // A bot runs to its lap from anywhere, but a course must start here.
  const Vec place = scene_.targets[target].present ? scene_.targets[target].position : spec.at;
  const bool has_bot = settings_.dimensions == 2 && spec.bot != TargetSpec::Bot::still;
  spec.at = has_bot ? spec.at : place;
  players_[target] =
      has_bot ? std::make_unique<Player>(spec, place, world_, settings_.seed + target) : nullptr;
  courses_[target] = course_of(spec);
  parts_[target] = {world_.tick(), {}};
  scenario_.targets[target] = std::move(spec);
}

void Play::shoot(size_t target, const WeaponSpec& weapon, Vec aim) {
  const Volley volley = fire_at(aim, weapon, scene_.targets[target].position, scene(), world_);
  combat_.count_kills(roster_.kill(volley.victims, scenario_, world_));
  scene_.shots.push_back(volley.shot);
}

Play::Moment Play::save() const {
  Moment moment{{},
                std::hash<std::string>()(scenario_.world_text),
                scenario_.targets,
                roster_,
                combat_,
                obstacles_,
                courses_,
                parts_,
                handles_,
                scene_.targets};
  require(world_.save(moment.snapshot));
  return moment;
}

void Play::restore(const Moment& moment) {
  require(world_.restore(moment.snapshot));
  scenario_.targets = moment.specs;
  roster_ = moment.roster;
  combat_ = moment.combat;
  obstacles_ = moment.obstacles;
  courses_ = moment.courses;
  parts_ = moment.parts;
  handles_ = moment.handles;
  scene_.targets = moment.shown;
  scene_.shots.clear();
  scene_is_current_ = false;
  if (moment.text_hash != std::hash<std::string>()(scenario_.world_text)) {
    reload(std::string(scenario_.world_text));
  } else {
    read_kinds();
    renew_players();
  }
}

}  // namespace beset::lab
