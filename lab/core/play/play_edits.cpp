// Changing a run while it plays.
#include "core/play/hazards.h"
#include "core/play/play.h"

namespace beset::lab {

namespace {

// Whether a Player can play it.
bool moves_a_body(const TargetSpec& spec, const beset_world_def& settings) {
  return spec.bot > (settings.dimensions == 2 ? TargetSpec::Bot::still : TargetSpec::Bot::circle);
}

}  // namespace

void Play::reload(const std::string& world_text) {
  require(world_.reload(world_text, scenario_.name.c_str()));
  scenario_.world_text = world_text;
  require(world_.get(settings_));
  read_kinds();
  list_hazards(field());
  scene_is_current_ = false;
  renew_players();
}

// Each has its own copy of the walls. One that they no longer suit stands still.
void Play::renew_players() {
  players_.resize(controls_.size());
  for (size_t index = 0; index < players_.size(); ++index) {
    const TargetSpec& spec = scenario_.targets[index];
    const Vec place = scene_.targets[index].position;
    players_[index].reset();
    if (moves_a_body(spec, settings_) &&
        (controls_[index].since > 0 ||
         Player::is_needed(spec, controls_[index].trajectory, world_, surface()))) {
      try {
        players_[index] = make_player(index, spec, place);
      } catch (const BadInput&) {
        controls_[index].manual_position = place;
      }
    }
  }
}

void Play::set_target(size_t target, TargetSpec spec) {
  if (target == controls_.size()) {
    scenario_.targets.push_back(spec);
    add_control(spec, false);
    combat_.add_bystander();
  }
  // A bot runs to its lap from anywhere, but a trajectory must start here.
  const Vec place = scene_.targets[target].present ? scene_.targets[target].position : spec.at;
  const bool has_bot = moves_a_body(spec, settings_);
  spec.at = has_bot ? spec.at : place;
  players_[target] = has_bot ? make_player(target, spec, place) : nullptr;
  controls_[target] = {trajectory_of(spec), world_.tick()};
  scenario_.targets[target] = std::move(spec);
}

void Play::shoot(size_t target, const WeaponSpec& weapon, Vec aim) {
  const ShotResult result = fire_at(aim, weapon, scene_.targets[target].middle(), scene(), world_);
  combat_.fire(field(), target, weapon, result);
}

Play::Checkpoint Play::save() {
  beset::Checkpoint kept{};
  uint32_t bytes = 0;
  require(world_.add_checkpoint(&kept));
  require(world_.get_checkpoint_size(kept, &bytes));
  // A large horde is dear to copy, and the world has it.
  std::vector<Scene::Body> enemies = std::exchange(scene_.enemies, {});
  Scene shown = scene_;
  scene_.enemies = std::move(enemies);
  return {kept,
          bytes,
          std::hash<std::string>()(scenario_.world_text),
          scenario_.targets,
          roster_,
          combat_,
          obstacles_,
          controls_,
          std::move(shown)};
}

void Play::restore(const Checkpoint& checkpoint) {
  require(world_.restore_checkpoint(checkpoint.kept));
  scenario_.targets = checkpoint.specs;
  roster_ = checkpoint.roster;
  combat_ = checkpoint.combat;
  obstacles_ = checkpoint.obstacles;
  controls_ = checkpoint.controls;
  scene_ = checkpoint.shown;
  scene_.shots.clear();
  scene_is_current_ = false;
  if (checkpoint.text_hash != std::hash<std::string>()(scenario_.world_text)) {
    reload(std::string(scenario_.world_text));
  } else {
    read_kinds();
    renew_players();
  }
}

}  // namespace beset::lab
