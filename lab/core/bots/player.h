// A bot and the body that it moves.
//
// The body is the one enemy of an arena, where it hunts the bot's
// goal. That gives it acceleration, sliding and routes.
#pragma once

#include <deque>

#include "core/bots/dodging.h"
#include "core/play/trajectory.h"
#include "core/queries/wall_shapes.h"

namespace beset::lab {

class Player {
 public:
  // `surface` is null on the flat. Throws BadInput, with only the cause.
  Player(const TargetSpec& spec, Vec start, const World& world, const LevelSurface* surface,
         uint64_t seed);

  // Whether the bot needs one. Otherwise a Trajectory says where the target is.
  static bool is_needed(const TargetSpec& spec, const Trajectory& trajectory, World& world,
                        const LevelSurface* surface);

  // One tick of that target. Returns where it then is.
  Vec move(size_t target, const Scene& scene, const World& world);
  // Its own copy of the level, in which hazards that it keeps out of are walls.
  [[nodiscard]] const World& arena() const { return arena_; }

 private:
  struct Sight {
    std::vector<Threat> threats;
    std::vector<Danger> dangers;
    Vec from;
  };

  void look(size_t target, const Scene& scene);
  [[nodiscard]] bool flies() const { return settings_.dimensions == 3; }
  [[nodiscard]] Vec level(Vec vector) const { return flies() ? vector : planar(vector); }
  void copy_obstacles(const World& world);
  Vec choose_goal(const World& world);
  Vec round_bodies(Vec goal, const Perception& perception, const World& world);
  void follow_obstacles(const World& world);
  // Where a move from its place ends, once `bodies` and the walls have stopped it.
  [[nodiscard]] Vec slide_to(Vec wanted, const World& in, beset_layers bodies) const;

  TargetSpec spec_;
  WorldDef settings_;  // of the real world
  World arena_;
  std::optional<Walker> walker_;  // on a surface
  Enemy body_{};
  Target goal_{};
  std::unique_ptr<Bot> bot_;
  std::vector<Obstacle> obstacles_;
  std::vector<Obstacle> copies_;
  std::vector<WallShape> hazards_underfoot_;  // that it began in, and has yet to leave
  std::deque<Sight> seen_;                    // oldest first
  Vec position_;
  Vec velocity_;
  Vec dash_left_;         // of the dash that it is in
  double next_dash_ = 0;  // in seconds, as is the next
  double detour_until_ = 0;
  Vec detour_;  // the direction of its way round bodies
};

}  // namespace beset::lab
