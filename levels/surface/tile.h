// The stages that bake one tile. Within a tile, x and z count cells from its corner.
#pragma once

#include <Recast.h>

#include "beset/beset.h"
#include "surface/tile_mesh.h"

namespace beset::internal::bake {

struct BakeTile {
  static constexpr int side = 256;
  // Cells of the tiles around, so that both sides of a seam see the same ledges and stairs.
  static constexpr int border = 4;
  // In cells. Levels are built on round numbers, and a wall just between two cells may mark
  // neither.
  static constexpr Vec shift{0.40625F, 0, 0.15625F};

  // Whether a line runs along the tile's edge.
  static bool is_seam(Vec from, Vec to) {
    return (from.x == to.x && (from.x == 0 || from.x == side)) ||
           (from.z == to.z && (from.z == 0 || from.z == side));
  }

  [[nodiscard]] Vec to_level(Vec point) const {
    return {(corner().x + point.x) * cell, point.y, (corner().z + point.z) * cell};
  }
  [[nodiscard]] Vec from_level(Vec point) const {
    return {point.x / cell - corner().x, point.y, point.z / cell - corner().z};
  }
  [[nodiscard]] Vec corner() const {
    return Vec{static_cast<float>(column * side), 0, static_cast<float>(row * side)} - shift;
  }
  // The most that ground rises from one cell to the next without a stair.
  [[nodiscard]] float rise() const;
  // The corners of what a body would meet in a strip along an edge, as in a Passage.
  [[nodiscard]] std::vector<Vec> walls_beside(Vec from, Vec to, float near_side,
                                              float far_side) const;
  // Whether an edge has floor under it, and is too far from any wall to join the ground beyond.
  [[nodiscard]] bool is_clear(Vec from, Vec to) const;
  // The floor's height after a short move, if it goes on in the same plane.
  [[nodiscard]] std::optional<float> height_after(Vec point, Vec move) const;

  const TriangleTree& level;
  const BakeSettings& settings;
  float cell;
  int column, row;
};

// Adds the tile's ground, in the level's coordinates.
beset_status bake_tile(const BakeTile& tile, std::vector<Triangle>& ground, beset_error* error);

// Straightens the walls of a contour that still has every corner of its cells.
void simplify_walls(rcContour& contour);
// Turns the regions of the spans and the triangles into as few as can be, with none over itself.
void join_into_sheets(rcCompactHeightfield& field, TileMesh& mesh);
// Removes the corners within a seam, so that both tiles then divide it alike.
void straighten_seams(TileMesh& mesh);
// Gives the points their heights, and adds more until the mesh follows the ground.
void follow_heights(const BakeTile& tile, const rcCompactHeightfield& field,
                    std::span<const Triangle> floors, TileMesh& mesh);
// Moves the boundary out to the level's own walls, from the last whole cells before them.
void widen_to_walls(const BakeTile& tile, TileMesh& mesh);
// Removes the corners of the boundary that hardly change its shape.
void thin_boundary(const BakeTile& tile, TileMesh& mesh);

}  // namespace beset::internal::bake
