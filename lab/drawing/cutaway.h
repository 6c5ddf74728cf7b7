// What to leave out of a picture of a level, so that one storey can be seen from above.
//
// As in an architect's cutaway, each place shows one floor, with its walls cut off low. That is the
// highest floor that is not above the storey in focus. Higher ground stays where it hides nothing,
// so a hill or a gallery is drawn whole.
#pragma once

#include "core/surface/level_surface.h"

namespace beset::lab {

// A grid over a level, seen from above.
struct PlanGrid {
  [[nodiscard]] size_t size() const { return index_of(0, rows); }
  [[nodiscard]] size_t index_of(int column, int row) const {
    return static_cast<size_t>(row) * static_cast<size_t>(columns) + static_cast<size_t>(column);
  }
  // Of the nearest cell.
  [[nodiscard]] std::pair<int, int> cell_at(Vec point) const;
  [[nodiscard]] size_t index_at(Vec point) const {
    const auto [column, row] = cell_at(point);
    return index_of(column, row);
  }
  [[nodiscard]] Vec middle_of(int column, int row) const {
    return corner + Vec{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * cell;
  }
  bool operator==(const PlanGrid&) const = default;

  Vec corner;
  float cell = 1;
  int columns = 1;
  int rows = 1;
};

struct Cutaway {
  // All above this height is left out.
  [[nodiscard]] float top_at(Vec point) const { return tops[grid.index_at(point)]; }
  [[nodiscard]] bool shows(Vec point) const { return point.z <= top_at(point); }
  bool operator==(const Cutaway&) const = default;

  PlanGrid grid;
  std::vector<float> tops;
};

// The floors over each cell of a level.
class StoreyMap {
 public:
  // `pieces` are those that the action is on.
  StoreyMap(const LevelSurface& surface, std::span<const uint32_t> pieces);

  // For an eye that looks along `sight` at a storey whose floor is at `focus`.
  [[nodiscard]] Cutaway cut_for(float focus, Vec sight) const;
  [[nodiscard]] bool is_on_a_main_floor(Vec point) const;
  // The heights of a few storeys, lowest first, whose cutaways between them show nearly all.
  [[nodiscard]] std::vector<float> main_storeys(Vec sight, size_t most) const;

 private:
  struct Floor {
    float height;
    bool is_main;  // it is of one of those pieces
    bool is_stair;
  };

  void add(const Triangle& triangle, bool is_main);
  [[nodiscard]] std::vector<float> floors_up_to(float height) const;
  // The next main one, or null.
  [[nodiscard]] const Floor* floor_above(size_t cell, float height) const;
  [[nodiscard]] std::optional<float> floor_hidden_by(Vec point, Vec sight, float focus,
                                                     const std::vector<float>& shown) const;

  PlanGrid grid_;
  float headroom_;
  std::vector<std::vector<Floor>> floors_;
};

}  // namespace beset::lab
