// Bakes in tiles, so that memory does not grow with the level's area.
#include "surface/bake.h"

#include <set>

#include "common/parameter.h"
#include "surface/tile.h"

namespace beset::internal::bake {

namespace {

// A large level gets larger cells, so that its bake takes seconds rather than minutes.
float cell_for(double area, float headroom) {
  constexpr double most_cells = 8e6;
  return std::clamp(static_cast<float>(std::sqrt(area / most_cells)), headroom / 18, headroom / 6);
}

// Row by row, since the box of a long, slanting triangle holds far more tiles than it touches.
void add_tiles_under(const Triangle& triangle, float side, std::set<std::pair<int, int>>& tiles) {
  const Box box = box_around(triangle);
  const auto& [a, b, c] = triangle;
  for (int row = cell_of(box.low.z / side); row <= cell_of(box.high.z / side); ++row) {
    const float near_edge = static_cast<float>(row) * side;
    float low = infinity;
    float high = -infinity;
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
      const auto [least, most] = std::minmax(from.z, to.z);
      for (const float line : {near_edge, near_edge + side}) {
        if (least < most && least <= near_edge + side && most >= near_edge) {
          const float x =
              lerp(from, to, (std::clamp(line, least, most) - from.z) / (to.z - from.z)).x;
          low = std::min(low, x);
          high = std::max(high, x);
        }
      }
    }
    for (int column = cell_of(low / side); column <= cell_of(high / side); ++column) {
      tiles.emplace(row, column);
    }
  }
}

}  // namespace

beset_status bake_ground(const TriangleTree& level, const BakeSettings& settings, double area,
                         std::vector<Triangle>& ground, beset_error* error) {
  constexpr size_t most_tiles = 4096;
  const float cell = cell_for(area, settings.headroom);
  std::set<std::pair<int, int>> tiles;
  for (const Triangle& triangle : level.triangles()) {
    if (is_flat_enough(triangle, settings.slope)) {
      const Vec shift = BakeTile::shift * cell;
      add_tiles_under({triangle.a + shift, triangle.b + shift, triangle.c + shift},
                      cell * BakeTile::side, tiles);
    }
    BESET_FAIL_IF(tiles.size() > most_tiles, BESET_LIMIT_REACHED,
                  "its ground is scattered over more than the limit of %u squares, each %s wide; "
                  "if its units are not the world's, set tile_size",
                  static_cast<unsigned>(most_tiles), Digits(cell * BakeTile::side, 3).c_str());
  }
  for (const auto& [row, column] : tiles) {
    BESET_TRY(bake_tile({level, settings, cell, column, row}, ground, error));
    BESET_TRY(check_triangle_count(ground.size(), error));
  }
  return BESET_OK;
}

}  // namespace beset::internal::bake
