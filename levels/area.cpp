// The area of walls that may overlap, summed over thin slices.
#include <algorithm>
#include <cmath>
#include <utility>

#include "level.h"

namespace beset::internal {

namespace {

using Interval = std::pair<double, double>;
using Grids = std::vector<const TileGrid*>;

struct Side {
  Point top, bottom;
  size_t outline;
};

// Exact between the corners of shapes that do not cross. A row with more corners than this is cut
// evenly instead, so that the time stays in proportion.
constexpr size_t most_slices = 32;
constexpr size_t fewest_slices = 8;

void add_tile_runs(const TileGrid& grid, double y, std::vector<Interval>& stretches) {
  const double row = std::floor((y - grid.corner.y) / grid.cell);
  if (row < 0 || row >= grid.rows) {
    return;
  }
  const uint8_t* first = &grid.solid[static_cast<size_t>(row) * grid.columns];
  const uint8_t* last = first + grid.columns;
  for (const uint8_t* end = first; end != last;) {
    const uint8_t* start = std::find(end, last, 1);
    end = std::find(start, last, 0);
    stretches.emplace_back(grid.corner.x + static_cast<double>(start - first) * grid.cell,
                           grid.corner.x + static_cast<double>(end - first) * grid.cell);
  }
}

double covered_at(double y, const Grids& grids, const std::vector<Side>& sides,
                  const Extent& edges) {
  std::vector<std::pair<size_t, double>> crossings;
  for (const auto& [top, bottom, outline] : sides) {
    if (top.y <= y && y < bottom.y) {
      crossings.emplace_back(outline,
                             top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y));
    }
  }
  std::ranges::sort(crossings);
  std::vector<Interval> stretches;
  for (size_t index = 1; index < crossings.size(); index += 2) {
    stretches.emplace_back(crossings[index - 1].second, crossings[index].second);
  }
  for (const TileGrid* grid : grids) {
    add_tile_runs(*grid, y, stretches);
  }
  if (!std::ranges::is_sorted(stretches)) {
    std::ranges::sort(stretches);
  }
  double covered = 0;
  for (double reached = edges.low.x; const auto& [from, to] : stretches) {
    const double end = std::max(reached, std::min(to, edges.high.x));
    covered += std::max(end - std::max(from, reached), 0.0);
    reached = end;
  }
  return covered;
}

std::vector<double> cuts_in(double top, double bottom, const Grids& grids,
                            const std::vector<Side>& sides) {
  std::vector<double> cuts{top, bottom};
  for (const TileGrid* any : grids) {
    const TileGrid& grid = *any;
    const double first = std::ceil((top - grid.corner.y) / grid.cell);
    for (size_t line = 0; line <= most_slices && static_cast<double>(line) * grid.cell < 1;
         ++line) {
      cuts.push_back(grid.corner.y + (first + static_cast<double>(line)) * grid.cell);
    }
  }
  bool has_slopes = false;
  for (const Side& side : sides) {
    cuts.insert(cuts.end(), {side.top.y, side.bottom.y});
    has_slopes = has_slopes || side.top.x != side.bottom.x;
  }
  const auto tidy = [&] {
    std::erase_if(cuts, [&](double y) { return y < top || y > bottom; });
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
  };
  tidy();
  const size_t even = cuts.size() > most_slices ? most_slices : (has_slopes ? fewest_slices : 1);
  if (even == most_slices) {
    cuts = {top, bottom};
  }
  for (size_t slice = 1; slice < even; ++slice) {
    cuts.push_back(top + (bottom - top) * static_cast<double>(slice) / static_cast<double>(even));
  }
  tidy();
  return cuts;
}

}  // namespace

double area_of(const WallSet& walls, const Extent& edges) {
  std::vector<Side> waiting;
  for (size_t index = 0; index < walls.outlines.size(); ++index) {
    const Outline& outline = walls.outlines[index];
    for (size_t corner = 0; outline.is_closed && corner < outline.points.size(); ++corner) {
      const Point a = outline.points[corner];
      const Point b = outline.points[(corner + 1) % outline.points.size()];
      if (a.y != b.y) {
        waiting.push_back(a.y < b.y ? Side{a, b, index} : Side{b, a, index});
      }
    }
  }
  std::ranges::sort(waiting, {}, [](const Side& side) { return -side.top.y; });
  Grids waiting_grids(walls.grids.size());
  std::ranges::transform(walls.grids, waiting_grids.begin(),
                         [](const TileGrid& grid) { return &grid; });
  std::ranges::sort(waiting_grids, {}, [](const TileGrid* grid) { return -grid->corner.y; });
  // Those that reach into the present row.
  std::vector<Side> sides;
  Grids grids;
  double area = 0;
  for (int row = 0; edges.low.y + row < edges.high.y; ++row) {
    const double top = edges.low.y + row;
    const double bottom = std::min(top + 1, edges.high.y);
    for (; !waiting.empty() && waiting.back().top.y < bottom; waiting.pop_back()) {
      sides.push_back(waiting.back());
    }
    std::erase_if(sides, [&](const Side& side) { return side.bottom.y <= top; });
    for (; !waiting_grids.empty() && waiting_grids.back()->corner.y < bottom;
         waiting_grids.pop_back()) {
      grids.push_back(waiting_grids.back());
    }
    std::erase_if(grids, [&](const TileGrid* grid) {
      return grid->corner.y + grid->rows * grid->cell <= top;
    });
    const std::vector<double> cuts = cuts_in(top, bottom, grids, sides);
    for (size_t cut = 1; cut < cuts.size(); ++cut) {
      area += (cuts[cut] - cuts[cut - 1]) *
              covered_at((cuts[cut] + cuts[cut - 1]) / 2, grids, sides, edges);
    }
  }
  return area;
}

}  // namespace beset::internal
