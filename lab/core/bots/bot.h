// A player's mind: from what it sees, where it wants to go.
#pragma once

#include <memory>
#include <span>

#include <vector>
#include "core/surface/level_surface.h"
#include "core/surface/walker.h"

namespace beset::lab {

struct Threat {
  Vec position;
  Vec velocity;
  float radius = 0;
  float top_speed = 0;
  float height = 0;  // of its feet, on a surface
};

// All that a bot knows. The threats are as they were a reaction time ago. On a surface they are
// those of its own storey, put at its own height, so that it can think in a plane.
struct Perception {
  // How far it can run along each unit vector before a wall, up to `most`.
  [[nodiscard]] float clearance(Vec from, Vec direction, float most) const;
  // The ground that a straight run from `from` gets to, over or under `to`.
  [[nodiscard]] Vec ground_towards(Vec from, Vec to) const {
    return walker != nullptr ? walker->walk(from, to) : to;
  }
  // A goal that takes it along the unit vector `direction` at full speed.
  [[nodiscard]] Vec along(Vec direction) const;

  // The part of a vector that it can move along.
  [[nodiscard]] Vec level(Vec vector) const { return flies ? vector : planar(vector); }
  // For one that flies: how fast it turns, in turns a second.
  [[nodiscard]] double turns_a_second() const {
    constexpr double of_a_ship = 180;
    return (spec.turn_rate > 0 ? spec.turn_rate : of_a_ship) / 360;
  }

  const TargetSpec& spec;
  World& arena;
  Vec position;
  Vec velocity;
  std::span<const Threat> threats;
  double seconds;
  const Walker* walker = nullptr;  // of the arena, on a surface
  bool flies = false;              // in a 3D world
};

// Unit vectors that are spread evenly over a sphere. The first is `ahead`, and the last is nearly
// its opposite.
std::vector<Vec> all_round(Vec ahead, int count);

class Bot {
 public:
  virtual ~Bot() = default;
  // A point to run to, round any walls.
  virtual Vec goal(const Perception& perception) = 0;
  // Whether goal() would read the threats then. On a surface, they are dear to pick out.
  [[nodiscard]] virtual bool looks_at(double /*seconds*/) const { return true; }
};

// When a bot that thinks ten times a second does so.
class Thinking {
 public:
  [[nodiscard]] bool is_due(double seconds) const { return seconds >= next_; }
  // If it is due.
  bool starts(double seconds) {
    const bool is_time = is_due(seconds);
    next_ = is_time ? seconds + 0.1 - 1e-6 : next_;
    return is_time;
  }

 private:
  double next_ = 0;
};

// Where a bot plays.
struct Playfield {
  World& arena;
  std::optional<Box> bounds;
  Vec middle;
  Vec start;
  uint64_t seed;
  const LevelSurface* surface = nullptr;
  bool flies = false;
};

// Each throws BadInput, with only the cause, if the playfield does not suit it.
std::unique_ptr<Bot> make_lapper(const TargetSpec& spec, const Playfield& playfield);
std::unique_ptr<Bot> make_evader(const TargetSpec& spec, const Playfield& playfield);
std::unique_ptr<Bot> make_planner();
std::unique_ptr<Bot> make_trailmax(const TargetSpec& spec, const Playfield& playfield);
std::unique_ptr<Bot> make_reflex_bot(const TargetSpec& spec, const Playfield& playfield);

}  // namespace beset::lab
