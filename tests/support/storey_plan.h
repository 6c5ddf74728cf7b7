// A random building of square tiles on two or three storeys, turned to any angle, and an account of
// the ways through it that shares no code with the runtime. It answers as FloorPlan does, and z is
// up.
#pragma once

#include <optional>
#include <string>

#include "common/math/random.h"
#include "support/slabs.h"

namespace beset::test {

class StoreyPlan {
 public:
  using Vec = internal::Vec;
  // From each tile. They are infinite for a body that is wider than one.
  using Walks = std::vector<float>;

  explicit StoreyPlan(uint64_t seed);

  // Each storey is a part of its own.
  void furnish(World& world) const;

  [[nodiscard]] Vec random_place(internal::Random& random, float clearance) const;
  [[nodiscard]] float clearance_at(Vec place) const;
  [[nodiscard]] bool is_in_sight(Vec from, Vec to) const;
  [[nodiscard]] Walks walks_to(Vec goal, float radius, float touch) const;
  [[nodiscard]] float walk_from(const Walks& walks, Vec place, float radius) const;
  [[nodiscard]] std::vector<Vec> path_from(const Walks& walks, Vec place, float radius) const;
  [[nodiscard]] float narrowest_on(const std::vector<Vec>& path) const;

  std::string text = "world.floor_gap = 1.8\n";
  std::vector<Slabs> storeys;

 private:
  struct Tile {
    int column, row;
    float west, east;             // heights
    std::array<int, 4> beside{};  // round from the east, or -1
  };

  void lay_out(internal::Random& random);
  void join_tiles();
  void cut_slabs(internal::Random& random);
  // From tiles to the world.
  [[nodiscard]] Vec placed(float column, float row, float height) const;
  [[nodiscard]] Vec middle_of(const Tile& tile) const;
  [[nodiscard]] size_t tile_at(Vec place) const;
  // The tiles that one step leads to, with the diagonals that have no wall near.
  [[nodiscard]] std::vector<size_t> steps_from(size_t tile) const;

  float size_ = 1;
  Vec axis_;
  std::vector<Tile> tiles_;
  std::vector<std::array<Vec, 2>> walls_;
};

}  // namespace beset::test
