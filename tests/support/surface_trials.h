// Journeys and piles on a 3D level with y up. Detour chooses the places and says how far apart they
// are, and Embree says where the level's own triangles lie.
#pragma once

#include "embree_scene.h"
#include "navmesh.h"
#include "support/blockout.h"

namespace beset::test {

class SurfaceTrials {
 public:
  static constexpr bench::Navmesh::Body body{};
  static constexpr float speed = 4;

  // What the enemies walk on: the level's own surface, or Detour's navmesh of it.
  enum class Walks : uint8_t { surface, navmesh };
  // They keep to the largest connected ground that is lower than `roof`.
  SurfaceTrials(Level level, Walks walks, float roof);

  struct Journey {
    Vec from, to, end;
    float path_length;  // Detour's
    float seconds;      // infinity if it was not there in three times Detour's time and 10 s
  };
  // Its ends are a storey apart in height, unless the level has next to no such places.
  Journey journey(uint64_t seed);

  struct Pile {
    Vec player;
    size_t count;
    std::vector<Vec> strays;  // where those that never joined it ended
    float seconds;            // until the last did
    double overlap;           // the mean of each body's deepest, over the next 2 s
  };
  // 300 enemies, or as many as cover a quarter of the connected ground, hunt a standing player.
  // `steer` is the inside of a TOML list.
  Pile pile(const std::string& steer, uint64_t seed);

  // The farthest that any feet have been from the level's triangles, and where.
  struct Gap {
    float size = 0;
    Vec place;
  };
  Gap off_stairs, on_stairs;

 private:
  void start(const std::string& steer, Vec player, float player_radius,
             const std::vector<Vec>& enemies);
  void note_feet(Vec feet);
  [[nodiscard]] std::optional<float> floor_near(Vec point, float within) const;
  [[nodiscard]] bool is_by_a_stair(Vec feet) const;
  [[nodiscard]] bool is_beside(Vec one, Vec other, float range) const;
  [[nodiscard]] std::vector<size_t> members_of_pile(Vec player) const;

  Baked baked_;
  bench::Navmesh navmesh_;
  bench::EmbreeScene triangles_;
  Game game_;
  Checkpoint empty_{};
};

}  // namespace beset::test
