// Enemies of three sizes that hunt players who run through a level.
#pragma once

#include "core/level/level_file.h"
#include "crowd.h"

namespace beset::bench {

// A map or a mesh that names no other file. Throws BadInput.
lab::Level read_level_file(const std::string& path);
lab::Level read_level(const std::string& bytes, const std::string& name);
// Says so, if it is not.
bool is_present(const char* scene, const std::string& path, const char* option = "--maps");

// What most players have, or failing that, the best.
beset_simd usual_simd();

inline Vec3 point_at(Vec place) { return {place.x, place.y, 0}; }

class LevelHunt {
 public:
  // They are scattered over the level: six in ten of radius 0.3, three of 0.5 and one of 1. Each
  // player runs at 5, by the route, from where one of the large ones starts to where another does.
  LevelHunt(const beset_level* level, size_t enemies, size_t players, size_t ticks,
            const char* steer = "seek", const beset_threads& threads = {});

  // The first `standing` players stay where they are.
  void move_players(size_t tick, size_t standing = 0);
  void step(size_t tick) {
    move_players(tick);
    lab::require(world().step());
  }
  World& world() { return play.world(); }

  lab::Play play;
  std::vector<std::vector<Vec>> run;  // by tick, then player
  std::vector<Target> targets;
};

}  // namespace beset::bench
