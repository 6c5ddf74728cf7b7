// Where a Tiled map's cells and objects are. "The screen" is the map's pixels as Tiled draws them.
#pragma once

#include "import.h"
#include "outline.h"

namespace beset::internal {

// From the coordinates of objects on an isometric grid to the screen, with its top corner at 0.
Affine isometric_view(Point tile);

class Layout {
 public:
  explicit Layout(const Item& map);

  [[nodiscard]] const char* orientation() const;
  [[nodiscard]] bool is_isometric() const { return kind_ == Kind::isometric; }
  [[nodiscard]] bool is_hexagonal() const { return kind_ == Kind::hexagonal; }
  // Whether each cell is a unit square of the level.
  [[nodiscard]] bool is_grid() const { return kind_ == Kind::orthogonal || is_isometric(); }

  // On the screen: the top left of the box round a cell, and the cell within that box.
  [[nodiscard]] Point corner_of(int64_t column, int64_t row) const;
  [[nodiscard]] const Outline& cell() const { return cell_; }
  // In the level's tiles.
  [[nodiscard]] Extent extent_of(int64_t column, int64_t row, uint32_t columns,
                                 uint32_t rows) const;
  [[nodiscard]] double cell_area() const;
  [[nodiscard]] double cell_width() const;

  Point tile;        // its size on the screen
  Point given_tile;  // as the map says, which may be a pixel more
  Affine objects_to_screen;
  Affine to_level;  // from the screen

 private:
  enum class Kind : uint8_t { orthogonal, isometric, staggered, hexagonal };

  Kind kind_ = Kind::orthogonal;
  bool staggers_columns_;
  bool shifts_even_;
  Point pitch_;  // from one cell's box to the next
  Outline cell_;
};

}  // namespace beset::internal
