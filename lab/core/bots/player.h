// A bot and the body that it moves.
//
// The body is the one enemy of an arena, where it hunts the bot's
// goal. That gives it acceleration, sliding and routes.
#pragma once

#include <deque>

#include "core/bots/bot.h"
#include "core/play/scene.h"
#include "core/play/trajectory.h"

namespace beset::lab {

class Player {
 public:
  // `surface` is null on the flat. Throws BadInput, with only the cause.
  Player(const TargetSpec& spec, Vec start, const World& world, const LevelSurface* surface,
         uint64_t seed);

  // Whether the bot needs one. Otherwise a Trajectory says where the target is.
  static bool is_needed(const TargetSpec& spec, const Trajectory& trajectory, World& world,
                        const LevelSurface* surface);

  // One tick. Returns where it then is.
  Vec move(const Scene& scene, const World& world);

 private:
  void look(const Scene& scene);
  void follow_obstacles(const World& world);
  Vec stop_at_bodies(Vec wanted, const World& world);

  TargetSpec spec_;
  WorldDef settings_;  // of the real world
  World arena_;
  std::optional<Walker> walker_;  // on a surface
  Enemy body_{};
  Target goal_{};
  std::unique_ptr<Bot> bot_;
  std::vector<Obstacle> obstacles_;
  std::vector<Obstacle> copies_;
  std::deque<std::vector<Threat>> seen_;  // oldest first
  Vec position_;
  Vec velocity_;
};

}  // namespace beset::lab
