#include "nav/routing/lattice.h"

#include "core/table.h"

namespace beset::internal {
namespace {

// A level with more tiles than this keeps a node a tile, whatever else is in it.
constexpr size_t most_split_tiles = size_t{384} * 384;
// Open ground round the walls, in cells, from which a body already takes the route.
constexpr int32_t margin_cells = 64;
constexpr int32_t near_tiles = 32;

constexpr int32_t rungs_per_doubling = 18;
// From a half to one.
constexpr auto rungs = [] {
  constexpr double step = 1.0392592260318434;  // the 18th root of 2
  std::array<float, rungs_per_doubling> all{};
  for (double radius = 0.5; float& rung : all) {
    rung = static_cast<float>(radius);
    radius *= step;
  }
  return all;
}();

// As a door or a further piece of the level would.
bool all_line_up_with(const Shapes& walls, const Wall& tiles) {
  constexpr float tolerance = 0.01F;  // in tiles
  const auto is_on_grid = [&](Vec point) {
    const Vec cells = (point - tiles.points[0]) * (1 / tiles.tile_size);
    return std::abs(cells.x - std::round(cells.x)) + std::abs(cells.y - std::round(cells.y)) <
           tolerance;
  };
  return std::ranges::all_of(walls.list, [&](const Wall& wall) {
    return (wall.shape == BESET_SHAPE_BOX ||
            (wall.shape == BESET_SHAPE_TILES && wall.tile_size == tiles.tile_size)) &&
           std::ranges::all_of(wall.points, is_on_grid);
  });
}

// Tiles alone need a node a tile, for all but a giant. Other shapes need nodes closer than a body
// is wide; among tiles those still line up with them.
float spacing_for(const Tiling& tiling, float radius) {
  constexpr float spacing_in_radii = 1.5F;
  constexpr float most_cells_per_radius = 4;
  if (tiling.size == 0) {
    return spacing_in_radii * radius;
  }
  return tiling.is_whole || 2 * radius >= tiling.size
             ? tiling.size * std::ceil(radius / (most_cells_per_radius * tiling.size))
             : tiling.size / std::ceil(tiling.size / (2 * radius));
}

}  // namespace

Tiling::Tiling(const Shapes& walls) {
  const Wall* tiles = std::ranges::find(walls.list, BESET_SHAPE_TILES, &Wall::shape);
  if (tiles != walls.list.end()) {
    origin = tiles->points[0];
    size = tiles->tile_size;
    is_whole = tiles->tiles.size() > most_split_tiles || all_line_up_with(walls, *tiles);
  }
}

// All that fit a tile have the same nodes. Others share with the usual size for their kind, or
// with a size that differs from that in steps.
float Tiling::shared_radius(float usual, float radius) const {
  constexpr float step = 1.5F;
  constexpr float least_share_of_tile = 0.05F;
  if (is_whole && radius <= size / 2 && radius >= least_share_of_tile * size) {
    return size / 2;
  }
  float shared = usual;
  while (shared < radius) {
    shared *= step;
  }
  while (shared / step >= radius) {
    shared /= step;
  }
  return shared;
}

Lattice::Lattice(const Tiling& tiling, AgentProfile body)
    : profile(body),
      origin(tiling.origin),
      spacing(spacing_for(tiling, body.radius)),
      per_length(1 / spacing),
      near_cells(tiling.size > spacing ? 2 * near_tiles : near_tiles) {
  key = profile.filter;
  for (const float number : {profile.radius, origin.x, origin.y, spacing}) {
    key = joint_key(key, std::bit_cast<uint32_t>(number));
  }
}

CellBox Lattice::domain(const Scenery& scenery) const {
  Box extent = (scenery.walls.has_faces() ? scenery.walls : scenery.grounds).extent();
  extent = scenery.grounds.has_faces() ? extent.joined(scenery.grounds.extent()) : extent;
  extent = extent.widened(margin_cells * spacing + 2 * profile.radius);
  if (const std::optional<Box>& bounds = scenery.bounds()) {
    extent = {bounds->nearest_to(extent.low), bounds->nearest_to(extent.high)};
  }
  // Beyond this, a float cannot tell one cell from the next.
  constexpr int32_t farthest = 1 << 23;
  return CellBox{cell_at(extent.low), cell_at(extent.high)}.within(CellBox().widened(farthest));
}

// A node depends on the walls within a step of its body, and its links on its neighbours'.
CellBox Lattice::tiles_that_feel(const Box& change) const {
  constexpr float felt_in_radii = 4;
  constexpr float felt_in_cells = 3.5F;
  const Box area = change.widened(felt_in_radii * profile.radius + felt_in_cells * spacing);
  return tiles_holding({cell_at(area.low), cell_at(area.high)});
}

int32_t rung_below(float radius) {
  int doublings = 0;
  const float share = std::frexp(radius, &doublings);
  return doublings * rungs_per_doubling +
         static_cast<int32_t>(std::ranges::upper_bound(rungs, share) - rungs.begin()) - 1;
}

float radius_of_rung(int32_t rung) {
  const int32_t doublings = floor_divide(rung, rungs_per_doubling);
  return std::ldexp(rungs[static_cast<size_t>(rung - doublings * rungs_per_doubling)], doublings);
}

}  // namespace beset::internal
