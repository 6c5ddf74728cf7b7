// A random level, and a slow, plain account of who can walk where in it. It shares no code with the
// runtime's routes.
#pragma once

#include <string>
#include <vector>

#include "common/math/random.h"
#include "common/math/vec.h"
#include "common/parameter.h"

namespace beset::test {

class FloorPlan {
 public:
  using Vec = internal::Vec;
  // How far each point of a fine grid is to walk from a goal, or infinity.
  using Walks = std::vector<float>;

  // A dungeon of tiles, or rooms with thin, slanted walls, doors and pillars.
  explicit FloorPlan(uint64_t seed);

  [[nodiscard]] float clearance_at(Vec place) const { return clearances_[node_at(place)]; }
  [[nodiscard]] bool is_in_sight(Vec from, Vec to) const;
  [[nodiscard]] Vec random_place(internal::Random& random, float clearance) const;

  // For a body of that radius, to within `range` of the goal and in sight of it.
  [[nodiscard]] Walks walks_to(Vec goal, float radius, float range) const;
  // These two begin at the best point of the grid within `radius`.
  [[nodiscard]] float walk_from(const Walks& walks, Vec place, float radius) const;
  [[nodiscard]] std::vector<Vec> path_from(const Walks& walks, Vec place, float radius) const;
  // From wall to wall, where the path is narrowest.
  [[nodiscard]] float narrowest_on(const std::vector<Vec>& path) const;

  std::string text;  // its part of a world file

 private:
  static constexpr float spacing = 0.125F;

  struct Capsule {
    Vec from, to;
    float radius;
  };

  void lay_out_dungeon(uint64_t seed);
  void lay_out_rooms(internal::Random& random);
  void add_wall(const Capsule& wall);
  void make_grid(Vec size);
  void stamp(const Capsule& wall);

  [[nodiscard]] size_t node_at(Vec place) const;
  [[nodiscard]] Vec place_of(size_t node) const;
  [[nodiscard]] size_t best_near(const Walks& walks, Vec place, float radius) const;

  size_t columns_ = 0;
  size_t rows_ = 0;
  std::vector<float> clearances_;
};

}  // namespace beset::test
