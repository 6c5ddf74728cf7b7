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

// Voxels lose up to a cell at a ledge, and parts that are baked one by one would not meet.
void extend_to_sides(const TriangleTree& level, const BakeSettings& settings, float cell,
                     std::vector<Triangle>& ground) {
  const float reach = 1.25F * cell;
  Box sides = box_around(level.triangles()[0]);
  for (const Triangle& triangle : level.triangles()) {
    sides = sides.joined(box_around(triangle));
  }
  const auto extended = [&](Vec corner) {
    const Vec waist = upward(std::max(settings.headroom / 2, settings.step + cell));
    for (const uint32_t axis : {0U, 2U}) {
      for (const auto& [side, out] :
           {std::pair(sides.low[axis], -1.0F), {sides.high[axis], 1.0F}}) {
        Vec past = corner;
        past[axis] = side + out * settings.crack();
        if (std::abs(side - corner[axis]) < reach &&
            !level.first_hit(corner + waist, past + waist)) {
          corner[axis] = side;
        }
      }
    }
    return corner;
  };
  for (Triangle& triangle : ground) {
    triangle = {extended(triangle.a), extended(triangle.b), extended(triangle.c)};
  }
  std::erase_if(ground, [](const Triangle& triangle) { return triangle.normal().y <= 0; });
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
  if (!ground.empty()) {
    extend_to_sides(level, settings, cell, ground);
  }
  return BESET_OK;
}

}  // namespace beset::internal::bake
