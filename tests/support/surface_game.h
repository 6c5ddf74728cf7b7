// A game on a surface that is made of slabs.
#pragma once

#include "support/slabs.h"
#include "support/support.h"

namespace beset::test {

// The text of one kind of a person's size, grunt, with more keys.
inline std::string person_text(const std::string& more = "") {
  return "world.floor_gap = 1.8\n[enemy.grunt]\nradius = 0.3\nspeed = 4\n" + more + "\n";
}

class SurfaceGame : public Game {
 public:
  explicit SurfaceGame(const Slabs& ground, const std::string& text = person_text(),
                       const beset_world_def& def = WorldDef())
      : Game(text, def), slabs(ground) {
    require(world.add_surface(slabs.def(), &surface));
  }

  // Returns the seconds until all are that near, or `most`.
  float seconds_until_all_near(Vec place, float distance, int most = 30) {
    return static_cast<float>(
               run_until(most * second, [&] { return farthest_from(place) < distance; })) /
           second;
  }
  [[nodiscard]] Vec end_of_move(Vec from, Vec to, float radius = 0.3F) const {
    Vec3 end{};
    require(world.query_moves(std::array{beset_sweep{outer(from), outer(to), radius}},
                              BESET_ALL_LAYERS, 0, &end));
    return inner(end);
  }
  [[nodiscard]] bool is_in_sight(Vec from, Vec to) const {
    int32_t is_clear = 0;
    require(world.query_sight(std::array{beset_sweep{outer(from), outer(to), 0}}, BESET_ALL_LAYERS,
                              0, &is_clear));
    return is_clear != 0;
  }

  Slabs slabs;
  Surface surface{};
};

}  // namespace beset::test
