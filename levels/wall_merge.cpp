#include "wall_merge.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace beset::internal {

namespace {

bool is_whole(double value) { return std::abs(value - std::round(value)) < 1e-7; }
bool is_whole(Point point) { return is_whole(point.x) && is_whole(point.y); }

// Both corners are whole.
void fill(TileGrid& grid, Point low, Point high) {
  const auto line = [](double at, uint32_t most) {
    return static_cast<size_t>(std::clamp<double>(std::round(at), 0, most));
  };
  const size_t first = line(low.x - grid.corner.x, grid.columns);
  const size_t end = line(high.x - grid.corner.x, grid.columns);
  for (size_t row = line(low.y - grid.corner.y, grid.rows);
       row < line(high.y - grid.corner.y, grid.rows); ++row) {
    std::fill_n(grid.solid.data() + row * grid.columns + first, end - first, 1);
  }
}

void stamp(TileGrid& whole, const TileGrid& part) {
  for (size_t index = 0; index < part.solid.size(); ++index) {
    if (part.solid[index] != 0) {
      const size_t row = index / part.columns;
      const Point low =
          part.corner +
          Point{static_cast<double>(index % part.columns), static_cast<double>(row)} * part.cell;
      fill(whole, low, low + Point{part.cell, part.cell});
    }
  }
}

void add_joined(std::vector<Extent>& boxes, std::vector<Outline>& outlines) {
  std::ranges::sort(boxes, {}, [](const Extent& box) {
    return std::tuple(box.low.y, box.high.y, box.low.x, box.high.x);
  });
  for (size_t index = 0; index < boxes.size();) {
    Extent row = boxes[index];
    for (; index < boxes.size() && boxes[index].low.y == row.low.y &&
           boxes[index].high.y == row.high.y && boxes[index].low.x < row.high.x + 1e-7;
         ++index) {
      row.take_in(boxes[index].high);
    }
    outlines.push_back(Outline::rectangle(row.high - row.low).placed(Affine::moving(row.low)));
  }
}

TileGrid filled_part_of(const TileGrid& grid) {
  uint32_t left = grid.columns;
  uint32_t top = grid.rows;
  uint32_t right = 0;
  uint32_t bottom = 0;
  for (uint32_t row = 0; row < grid.rows; ++row) {
    for (uint32_t column = 0; column < grid.columns; ++column) {
      if (grid.solid[size_t{row} * grid.columns + column] != 0) {
        left = std::min(left, column);
        top = std::min(top, row);
        right = std::max(right, column + 1);
        bottom = row + 1;
      }
    }
  }
  if (bottom == 0) {
    return {};
  }
  TileGrid part{grid.corner + Point{left * grid.cell, top * grid.cell},
                grid.cell,
                right - left,
                bottom - top,
                {}};
  for (size_t row = top; row < bottom; ++row) {
    const uint8_t* first = &grid.solid[row * grid.columns + left];
    part.solid.insert(part.solid.end(), first, first + part.columns);
  }
  return part;
}

}  // namespace

WallSet cropped(WallSet walls) {
  std::ranges::transform(walls.grids, walls.grids.begin(), filled_part_of);
  std::erase_if(walls.grids, [](const TileGrid& grid) { return grid.solid.empty(); });
  return walls;
}

WallSet merged(WallSet walls, const Extent& edges) {
  TileGrid whole;
  whole.corner = {std::floor(edges.low.x), std::floor(edges.low.y)};
  whole.columns = static_cast<uint32_t>(std::ceil(edges.high.x - whole.corner.x));
  whole.rows = static_cast<uint32_t>(std::ceil(edges.high.y - whole.corner.y));
  whole.solid.resize(size_t{whole.columns} * whole.rows);
  WallSet result;
  for (TileGrid& grid : walls.grids) {
    if (is_whole(grid.corner) && is_whole(grid.cell)) {
      stamp(whole, grid);
    } else {
      result.grids.push_back(std::move(grid));
    }
  }
  std::vector<Extent> boxes;
  for (Outline& outline : walls.outlines) {
    const Extent box = outline.extent();
    if (box.high.x < edges.low.x || box.high.y < edges.low.y || box.low.x > edges.high.x ||
        box.low.y > edges.high.y) {
      continue;
    }
    if (outline.shape() != BESET_SHAPE_BOX) {
      result.outlines.push_back(std::move(outline));
    } else if (is_whole(box.low) && is_whole(box.high)) {
      fill(whole, box.low, box.high);
    } else {
      boxes.push_back(box);
    }
  }
  add_joined(boxes, result.outlines);
  if (std::ranges::find(whole.solid, 1) != whole.solid.end()) {
    result.grids.insert(result.grids.begin(), std::move(whole));
  }
  return result;
}

}  // namespace beset::internal
