// A scenario that a person plays, edits and winds back.
#pragma once

#include "core/scenario/scenario_file.h"
#include "drawing/cutaway.h"
#include "drawing/fight_painter.h"
#include "live_meter.h"

namespace beset::lab {

class Session {
 public:
  // Every method may throw BadInput.
  explicit Session(ScenarioFile file);

  // Whether the edited file can be applied to this run, or needs a fresh one.
  [[nodiscard]] bool can_take(const ScenarioFile& edited) const;
  void take(const ScenarioFile& edited);

  // "person", "file", or the name of a bot.
  void hand_to(const std::string& driver);
  // A share of top speed, for a person.
  void steer(Vec direction) { direction_ = capped(direction, 1); }
  // With no aim, at the nearest enemy. Does nothing until the weapon has reloaded.
  void shoot(std::optional<Vec> aim);
  void throw_lure(Vec place);

  void before_step();
  void after_step();

  // The ticks that can be gone back to, oldest first.
  [[nodiscard]] std::vector<uint64_t> remembered_ticks() const;
  // Later checkpoints are kept until the next step.
  void rewind(size_t index);
  // The player's places since the start, as `beset compare --replay` reads them.
  [[nodiscard]] std::string recording() const;

  Play& play() { return play_; }
  // Before its spawns were given places on a surface.
  [[nodiscard]] const Scenario& written() const { return file_.scenario; }
  [[nodiscard]] const FightPainter& fight() const { return *fight_; }
  // Of a run on a surface.
  const StoreyMap& storeys();
  [[nodiscard]] const LiveMeter& meter() const { return meter_; }
  [[nodiscard]] std::optional<size_t> player() const { return player_; }

 private:
  struct Checkpoint {
    uint64_t tick;
    Play::Checkpoint play;
    LiveMeter meter;
    std::string driver;
  };

  void remember();
  void move_person();
  void make_kinds_hunt_lures();

  ScenarioFile file_;
  Play play_;
  LiveMeter meter_;
  std::unique_ptr<FightPainter> fight_ = std::make_unique<FightPainter>(play_);
  std::unique_ptr<StoreyMap> storeys_;
  std::optional<size_t> player_;
  TargetSpec own_spec_;  // the player's, as the run started
  std::string driver_ = "file";
  Vec direction_;
  Vec velocity_;
  uint64_t reloaded_ = 0;
  bool has_thrown_ = false;
  std::vector<Vec> trail_;  // by tick
  std::deque<Checkpoint> checkpoints_;
};

}  // namespace beset::lab
