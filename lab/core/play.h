// Plays a scenario through the public API, as a game would.
#pragma once

#include "beset/levels.h"
#include "core/bots/player.h"
#include "core/combat.h"
#include "core/obstacle_field.h"
#include "core/scene.h"

namespace beset::lab {

struct PlayOptions {
  const beset_level* level = nullptr;  // the file that [level] names, loaded by the caller
  std::optional<uint64_t> seed = std::nullopt;
  beset_simd simd = BESET_SIMD_BEST;
  beset_threads threads = {};
  std::vector<const beset_level*> meshes = {};  // the scenario's, likewise loaded by the caller
};

// The target as it first appears, at the start of its course.
TargetDef def_of(const TargetSpec& spec, const beset_world_def& settings);

class Play {
 public:
  // Throws BadInput.
  explicit Play(Scenario scenario, const PlayOptions& options = {});

  void step();
  [[nodiscard]] bool finished() const {
    return world_.tick() >= ticks_in(scenario_.seconds) || combat_.all_have_fallen();
  }
  // Reads the world, once a tick at most.
  const Scene& scene();

  [[nodiscard]] uint64_t ticks_in(double seconds) const;
  // The same for something that repeats, so never zero.
  [[nodiscard]] uint64_t period_of(double seconds) const {
    return std::max<uint64_t>(ticks_in(seconds), 1);
  }
  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const beset_world_def& settings() const { return settings_; }
  [[nodiscard]] const std::vector<Course>& courses() const { return courses_; }
  [[nodiscard]] const std::vector<KindDef>& kinds() const { return kinds_; }
  [[nodiscard]] const std::vector<StateDef>& states(Kind kind) const { return states_[kind]; }
  [[nodiscard]] Enemy enemy(uint32_t number) const { return roster_.enemy(number); }
  [[nodiscard]] const Combat& combat() const { return combat_; }
  [[nodiscard]] const beset_level* level() const { return level_; }
  World& world() { return world_; }

 private:
  void add_level(const beset_level* level);
  void read_kinds();
  void add_pillar();
  void add_player(const TargetSpec& spec, const Course& course);
  void place_targets(uint64_t tick);
  void send_signals();
  void move_driven_bodies();

  Scenario scenario_;
  const beset_level* level_;
  World world_;
  WorldDef settings_;
  std::vector<KindDef> kinds_;
  std::vector<std::vector<StateDef>> states_;
  Roster roster_;
  Combat combat_{scenario_};
  ObstacleField obstacles_;
  std::vector<Course> courses_;
  std::vector<std::unique_ptr<Player>> players_;  // null for a target that keeps to its course
  std::vector<Target> handles_;
  Scene scene_;
  bool scene_is_current_ = false;
};

}  // namespace beset::lab
