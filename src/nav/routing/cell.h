// Whole-number coordinates, of cells and of the tiles that they make up.
#pragma once

#include <array>

#include "nav/portals/portal_graph.h"

namespace beset::internal {

struct Cell {
  int32_t x = 0;
  int32_t y = 0;

  bool operator==(const Cell&) const = default;
  Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
  Cell operator*(int32_t scale) const { return {x * scale, y * scale}; }
  [[nodiscard]] Vec as_vec() const { return {static_cast<float>(x), static_cast<float>(y)}; }
};

// Its place in a square that is listed row after row.
inline size_t index_in(Cell cell, int32_t side) {
  return static_cast<size_t>(ptrdiff_t{cell.y} * side + cell.x);
}

// Round the compass, so that even steps follow an axis and step ± 1 are its neighbours.
inline constexpr std::array<Cell, 8> steps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

// Both ends are in it.
struct CellBox {
  Cell low;
  Cell high;

  [[nodiscard]] bool holds(Cell cell) const {
    return cell.x >= low.x && cell.y >= low.y && cell.x <= high.x && cell.y <= high.y;
  }
  [[nodiscard]] CellBox within(const CellBox& other) const {
    return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
            {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
  }
  [[nodiscard]] CellBox joined(const CellBox& other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
  }
  [[nodiscard]] bool is_empty() const { return low.x > high.x || low.y > high.y; }
  [[nodiscard]] CellBox widened(int32_t margin) const {
    return {low - Cell{margin, margin}, high + Cell{margin, margin}};
  }

  // Row after row. Stops, and returns false, as soon as `visit` does.
  template <class Visit>
  bool all(Visit visit) const {  // NOLINT(modernize-use-nodiscard)
    for (int32_t y = low.y; y <= high.y; ++y) {
      for (int32_t x = low.x; x <= high.x; ++x) {
        if (!visit(Cell{x, y})) {
          return false;
        }
      }
    }
    return true;
  }
  template <class Visit>
  void for_each(Visit visit) const {
    all([&](Cell cell) { return visit(cell), true; });
  }
};

inline int32_t floor_divide(int32_t number, int32_t by) {
  return (number - (number < 0 ? by - 1 : 0)) / by;
}

inline constexpr int32_t tile_nodes = tile_cells + 1;  // along a side
inline constexpr size_t nodes_per_tile = size_t{tile_nodes} * tile_nodes;

// A tile also holds the first row and column of those beyond it, so that every step lies in one.
inline Cell tile_of(Cell cell) {
  return {floor_divide(cell.x, tile_cells), floor_divide(cell.y, tile_cells)};
}
// All that hold any of the cells.
inline CellBox tiles_holding(const CellBox& cells) {
  return {tile_of(cells.low - Cell{1, 1}), tile_of(cells.high)};
}
inline CellBox cells_of(const CellBox& tiles) {
  return {tiles.low * tile_cells, (tiles.high + Cell{1, 1}) * tile_cells};
}
// For what a snapshot gives.
inline bool is_box_of_tiles(const CellBox& tiles) {
  const CellBox all = CellBox().widened(1 << 24);
  return !tiles.is_empty() && all.holds(tiles.low) && all.holds(tiles.high);
}
inline Box corners_of(const CellBox& tiles) {
  return {tiles.low.as_vec() * tile_cells, tiles.high.as_vec() * tile_cells};
}
inline TileKey tile_key(Cell tile, uint8_t storey = 0) {
  return key_of_tile(tile.x, tile.y, storey);
}
inline Cell tile_with(TileKey key) { return {x_of_tile(key), y_of_tile(key)}; }

// Tiles are listed in square blocks, which a 64-bit word has a bit for each tile of.
inline constexpr int32_t block_tiles = 8;
inline Cell block_of(Cell tile) { return {tile.x >> 3, tile.y >> 3}; }
inline uint32_t place_in_block(Cell tile) {
  return static_cast<uint32_t>((tile.y & 7) * block_tiles + (tile.x & 7));
}
inline CellBox tiles_of_block(Cell block) {
  return {block * block_tiles, block * block_tiles + Cell{block_tiles - 1, block_tiles - 1}};
}

}  // namespace beset::internal
