// Plays a scenario through the public API, as a game would.
#pragma once

#include <ranges>

#include "beset/levels.h"
#include "core/bots/player.h"
#include "core/play/combat.h"
#include "core/play/obstacle_field.h"
#include "core/play/scene.h"
#include "core/surface/level_surface.h"

namespace beset::lab {

struct PlayOptions {
  const beset_level* level = nullptr;  // the file that [level] names, loaded by the caller
  std::optional<uint64_t> seed = std::nullopt;
  beset_simd simd = BESET_SIMD_BEST;
  beset_threads threads = {};
  std::vector<const beset_level*> meshes = {};  // the scenario's, likewise loaded by the caller
};

// The target as it first appears, at the start of its trajectory.
TargetDef def_of(const TargetSpec& spec, const beset_world_def& settings);

class Play {
 public:
  // Throws BadInput.
  explicit Play(Scenario scenario, const PlayOptions& options = {});

  void step() {
    before_step();
    require(world_.step());
    after_step();
  }
  // For a caller that steps the world itself.
  void before_step();
  void after_step();
  [[nodiscard]] bool finished() const {
    return world_.tick() >= ticks_in(scenario_.seconds) || combat_.all_have_fallen();
  }
  // Reads the world, once a tick at most.
  const Scene& scene();
  // The same at no cost, but its tick and enemies may be stale.
  [[nodiscard]] const Scene& props() const { return scene_; }
  [[nodiscard]] const std::vector<Scene::TargetState>& targets() const { return scene_.targets; }
  // The targets with `in_reach_of` brought up to date, which costs much less than a scene.
  const std::vector<Scene::TargetState>& targets_with_reach();

  [[nodiscard]] uint64_t ticks_in(double seconds) const;
  // The same for something that repeats, so never zero.
  [[nodiscard]] uint64_t period_of(double seconds) const {
    return std::max<uint64_t>(ticks_in(seconds), 1);
  }
  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const beset_world_def& settings() const { return settings_; }
  [[nodiscard]] auto trajectories() const {
    return std::views::transform(controls_, &TargetControl::trajectory);
  }
  [[nodiscard]] const std::vector<KindDef>& kinds() const { return kinds_; }
  [[nodiscard]] const std::vector<StateDef>& states(Kind kind) const { return states_[kind]; }
  [[nodiscard]] Enemy enemy(uint32_t number) const { return roster_.enemy(number); }
  [[nodiscard]] const Roster& roster() const { return roster_; }
  [[nodiscard]] const Combat& combat() const { return combat_; }
  [[nodiscard]] const beset_level* level() const { return level_; }
  [[nodiscard]] const ObstacleField& obstacle_field() const { return obstacles_; }
  // Null unless the level is a mesh to walk on.
  [[nodiscard]] const LevelSurface* surface() const { return surface_.get(); }
  World& world() { return world_; }
  [[nodiscard]] const World& world() const { return world_; }

  // The rest is for a person who plays, and changes things as they go. Each may throw BadInput.

  // Text with the same kinds, in the same order.
  void reload(const std::string& world_text);
  // A target carries on from where it is, as `spec` says. The index past the last adds one.
  void set_target(size_t target, TargetSpec spec);
  // The target goes where it is put, until the next set_target().
  void set_target_position(size_t target, Vec place) { controls_[target].manual_position = place; }
  // The shot is in the scene until the next step.
  void shoot(size_t target, const WeaponSpec& weapon, Vec aim);

  // How a target is played.
  struct TargetControl {
    Trajectory trajectory;
    uint64_t since = 0;  // the tick of the last set_target()
    std::optional<Vec> manual_position = std::nullopt;
  };
  // All of a run but what the bots have in mind.
  struct Checkpoint {
    beset::Checkpoint kept;  // by the world, until it is dropped
    size_t bytes;
    size_t text_hash;
    std::vector<TargetSpec> specs;
    Roster roster;
    Combat combat;
    ObstacleField obstacles;
    std::vector<TargetControl> controls;
    Scene shown;  // without its enemies
  };
  [[nodiscard]] Checkpoint save();
  void drop(const Checkpoint& checkpoint) { require(world_.remove_checkpoint(checkpoint.kept)); }
  // Later reloads still hold.
  void restore(const Checkpoint& checkpoint);

 private:
  // Its scene is as it was last read.
  Battlefield field() { return {scenario_, settings_, scene_, roster_, world_}; }
  void renew_players();
  void add_level(const beset_level* level);
  void read_kinds();
  void add_pillar();
  [[nodiscard]] Trajectory trajectory_of(const TargetSpec& spec) const;
  void add_control(const TargetSpec& spec, bool is_player);
  void start_player(size_t target);
  [[nodiscard]] std::unique_ptr<Player> make_player(size_t target, const TargetSpec& spec,
                                                    Vec start) const;
  Vec next_place(size_t target, uint64_t ticks_in_play);
  void place_targets(uint64_t tick);
  void send_signals();
  void move_driven_bodies();
  [[nodiscard]] std::optional<Kind> kind_in_reach(Target target) const;

  Scenario scenario_;
  const beset_level* level_;
  std::unique_ptr<LevelSurface> surface_;
  World world_;
  WorldDef settings_;
  std::vector<KindDef> kinds_;
  std::vector<std::vector<StateDef>> states_;
  std::vector<bool> attacks_;  // whether each kind has an attack, in any state
  Roster roster_;
  Combat combat_{scenario_};
  ObstacleField obstacles_;
  std::vector<TargetControl> controls_;
  // Apart, since a Checkpoint cannot copy them. Null for a target that keeps to its trajectory.
  std::vector<std::unique_ptr<Player>> players_;
  Scene scene_;
  bool scene_is_current_ = false;
};

}  // namespace beset::lab
