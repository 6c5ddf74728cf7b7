#include "drawing/cutaway.h"

#include <map>

namespace beset::lab {

namespace {

// In headrooms. These were chosen by eye, on a house, a dungeon and a tower.
constexpr float shown_wall_height = 0.5F;
constexpr float shown_above_focus = 0.7F;
constexpr float half_thickest_wall = 0.4F;
constexpr float tallest_kept_stair = 2.4F;

constexpr float no_floor = -internal::infinity;

// Each cell takes the highest value within `reach` cells.
std::vector<float> dilated(const PlanGrid& grid, std::vector<float> values, int reach) {
  for (const bool is_across : {true, false}) {
    const std::vector<float> before = values;
    for (int row = 0; row < grid.rows; ++row) {
      for (int column = 0; column < grid.columns; ++column) {
        float& value = values[grid.index_of(column, row)];
        const int at = is_across ? column : row;
        const int last = std::min(at + reach, (is_across ? grid.columns : grid.rows) - 1);
        for (int other = std::max(at - reach, 0); other <= last; ++other) {
          value = std::max(
              value, before[is_across ? grid.index_of(other, row) : grid.index_of(column, other)]);
        }
      }
    }
  }
  return values;
}

// Spreads outwards from the cells that have a floor, to each neighbour for which `enter` holds.
template <class Enter>
void flood(const PlanGrid& grid, const std::vector<float>& floors, Enter enter) {
  std::vector<std::pair<int, int>> reached;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      if (floors[grid.index_of(column, row)] != no_floor) {
        reached.emplace_back(column, row);
      }
    }
  }
  for (size_t next = 0; next < reached.size(); ++next) {
    const auto [column, row] = reached[next];
    for (const auto& [x, y] :
         {std::pair(column - 1, row), {column + 1, row}, {column, row - 1}, {column, row + 1}}) {
      if (x >= 0 && x < grid.columns && y >= 0 && y < grid.rows &&
          enter(grid.index_of(column, row), grid.index_of(x, y))) {
        reached.emplace_back(x, y);
      }
    }
  }
}

}  // namespace

std::pair<int, int> PlanGrid::cell_at(Vec point) const {
  const Vec cells = (point - corner) * (1 / cell);
  return {std::clamp(internal::cell_of(cells.x), 0, columns - 1),
          std::clamp(internal::cell_of(cells.y), 0, rows - 1)};
}

StoreyMap::StoreyMap(const LevelSurface& surface, std::span<const uint32_t> pieces)
    : headroom_(surface.def().headroom) {
  constexpr float most_cells_a_side = 640;
  const Box extent = extent_of(surface.triangles_of(pieces)).widened(2 * headroom_);
  const Vec size = extent.high - extent.low;
  grid_.corner = planar(extent.low);
  grid_.cell = std::max(headroom_ / 8, std::max(size.x, size.y) / most_cells_a_side);
  grid_.columns = static_cast<int>(size.x / grid_.cell) + 1;
  grid_.rows = static_cast<int>(size.y / grid_.cell) + 1;
  floors_.resize(grid_.size());
  for (size_t index = 0; const Triangle& triangle : surface.triangles()) {
    add(triangle, std::ranges::count(pieces, surface.info().pieces[index++]) > 0);
  }
}

void StoreyMap::add(const Triangle& triangle, bool is_main) {
  const Box extent = extent_of({&triangle, 1});
  const bool is_stair = std::abs(normalized_or(triangle.normal(), {}).z) < 0.97F;
  const auto [left, first] = grid_.cell_at(extent.low);
  const auto [right, last] = grid_.cell_at(extent.high);
  for (int row = first; row <= last; ++row) {
    for (int column = left; column <= right; ++column) {
      if (const std::optional<float> height = height_on(triangle, grid_.middle_of(column, row))) {
        floors_[grid_.index_of(column, row)].push_back({*height, is_main, is_stair});
      }
    }
  }
}

// For each cell, the highest. Other pieces count only where the main ones have no floor at all,
// since a bake also finds floors inside solid blocks.
std::vector<float> StoreyMap::floors_up_to(float height) const {
  std::vector<float> found(grid_.size(), no_floor);
  for (size_t index = 0; index < found.size(); ++index) {
    const bool has_main = std::ranges::any_of(floors_[index], &Floor::is_main);
    for (const Floor& floor : floors_[index]) {
      if (floor.is_main == has_main && floor.height <= height) {
        found[index] = std::max(found[index], floor.height);
      }
    }
  }
  return found;
}

const StoreyMap::Floor* StoreyMap::floor_above(size_t cell, float height) const {
  const Floor* lowest = nullptr;
  for (const Floor& floor : floors_[cell]) {
    if (floor.is_main && floor.height > height &&
        (lowest == nullptr || floor.height < lowest->height)) {
      lowest = &floor;
    }
  }
  return lowest;
}

// A floor of the storey in focus that the line of sight through the point goes on over.
std::optional<float> StoreyMap::floor_hidden_by(Vec point, Vec sight, float focus,
                                                const std::vector<float>& shown) const {
  constexpr int most_steps = 64;
  const Vec step = sight * (2 * grid_.cell / std::max(length(planar(sight)), 0.1F));
  for (int steps = 0; steps < most_steps && point.z > focus; ++steps) {
    point = point + step;
    if (const float floor = shown[grid_.index_at(point)];
        floor > focus - headroom_ && point.z > floor + shown_wall_height * headroom_) {
      return floor;
    }
  }
  return std::nullopt;
}

Cutaway StoreyMap::cut_for(float focus, Vec sight) const {
  const float highest_shown = focus + shown_above_focus * headroom_;
  const std::vector<float> shown = floors_up_to(highest_shown);
  // Within a wall there is no floor of its own storey, but there may be one above or below.
  std::vector<float> floors = dilated(
      grid_, shown, static_cast<int>(std::ceil(half_thickest_wall * headroom_ / grid_.cell)));
  // Stairs that rise from the storey in focus stay whole, unless it goes on under them.
  std::vector<float> climbed = shown;
  flood(grid_, shown, [&](size_t from, size_t to) {
    const Floor* next = floor_above(to, highest_shown);
    const bool climbs = next != nullptr && next->is_stair && climbed[to] < focus - headroom_ &&
                        std::abs(next->height - climbed[from]) < shown_wall_height * headroom_ &&
                        next->height < focus + tallest_kept_stair * headroom_;
    climbed[to] = climbs ? next->height : climbed[to];
    return climbs;
  });
  for (size_t index = 0; index < floors.size(); ++index) {
    if (const Floor* next = floor_above(index, highest_shown);
        next != nullptr && (floors[index] == no_floor || climbed[index] > highest_shown)) {
      floors[index] = next->height;
    }
  }
  // A cell with no floor takes that of the nearest one that has.
  flood(grid_, floors, [&](size_t from, size_t to) {
    const bool is_gap = floors[to] == no_floor;
    floors[to] = is_gap ? floors[from] : floors[to];
    return is_gap;
  });
  for (int row = 0; row < grid_.rows; ++row) {
    for (int column = 0; column < grid_.columns; ++column) {
      const size_t index = grid_.index_of(column, row);
      float& floor = floors[index];
      if (floor > highest_shown && climbed[index] <= highest_shown) {
        floor = floor_hidden_by(at_height(grid_.middle_of(column, row), floor), sight, focus, shown)
                    .value_or(floor);
      }
      // With ground too slight for the grid to find, nothing is cut.
      floor = floor == no_floor ? internal::infinity : floor + shown_wall_height * headroom_;
    }
  }
  return {grid_, std::move(floors)};
}

bool StoreyMap::is_on_a_main_floor(Vec point) const {
  const auto is_there = [&](const Floor& floor) {
    return floor.is_main && std::abs(floor.height - point.z) < headroom_ / 4;
  };
  // It may be on the very edge.
  const Box round = Box{point, point}.widened(grid_.cell);
  return std::ranges::any_of(std::array{0U, 1U, 2U, 3U}, [&](uint32_t corner) {
    return std::ranges::any_of(floors_[grid_.index_at(corner_of(round, corner))], is_there);
  });
}

std::vector<float> StoreyMap::main_storeys(Vec sight, size_t most) const {
  constexpr size_t negligible = 12;  // one part in this many
  std::vector<std::pair<size_t, float>> unseen;
  for (size_t index = 0; index < floors_.size(); ++index) {
    for (const Floor& floor : floors_[index]) {
      if (floor.is_main) {
        unseen.emplace_back(index, floor.height);
      }
    }
  }
  const size_t all = unseen.size();
  std::vector<float> storeys;
  while (storeys.size() < most && unseen.size() > all / negligible) {
    std::map<int32_t, size_t> counts;
    const float band = headroom_ / 4;
    for (const auto& [index, height] : unseen) {
      ++counts[internal::cell_of(height / band + 0.5F)];
    }
    const int32_t commonest =
        std::ranges::max_element(counts, {}, [](const auto& any) { return any.second; })->first;
    const Cutaway cutaway =
        cut_for(storeys.emplace_back(static_cast<float>(commonest) * band), sight);
    // A floor is out of sight if it is cut away, or if another is drawn over it.
    std::erase_if(unseen, [&](const std::pair<size_t, float>& floor) {
      const float top = cutaway.tops[floor.first];
      return floor.second <= top &&
             std::ranges::none_of(floors_[floor.first], [&](const Floor& other) {
               return other.height > floor.second + band && other.height <= top;
             });
    });
  }
  std::ranges::sort(storeys);
  storeys.erase(std::unique(storeys.begin(), storeys.end()), storeys.end());
  return storeys.empty() ? std::vector{0.0F} : storeys;
}

}  // namespace beset::lab
