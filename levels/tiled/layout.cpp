#include "tiled/layout.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace beset::internal {

namespace {

constexpr std::array orientations{"orthogonal", "isometric", "staggered", "hexagonal"};

// Until 1.10.1, Tiled made a hexagon's length even, where it now makes the two slopes equal.
bool rounds_hexagons_to_even(std::string_view tiled_version) {
  std::array<int, 3> version{};
  for (int& part : version) {
    const size_t dot = std::min(tiled_version.find('.'), tiled_version.size());
    std::from_chars(tiled_version.data(), tiled_version.data() + dot, part);
    tiled_version.remove_prefix(std::min(dot + 1, tiled_version.size()));
  }
  return version != std::array{0, 0, 0} && version < std::array{1, 10, 1};
}

double down_to_even(double pixels) { return 2 * std::floor(pixels / 2); }

}  // namespace

Affine isometric_view(Point tile) {
  return {{tile.x / tile.y / 2, 0.5}, {-tile.x / tile.y / 2, 0.5}, {}};
}

Layout::Layout(const Item& map)
    : staggers_columns_(map["staggeraxis"].says("x")),
      shifts_even_(map["staggerindex"].says("even")) {
  const std::string name(map.required("orientation").text());
  const auto is_it = [&](const char* known) { return same_name(known, name); };
  if (const auto found = std::ranges::find_if(orientations, is_it); found != orientations.end()) {
    kind_ = static_cast<Kind>(found - orientations.begin());
  } else {
    map["orientation"].refuse(
        "the orientation \"" + name + "\" is not orthogonal, isometric, staggered or hexagonal",
        BESET_UNSUPPORTED);
  }
  const auto pixels = [&](const char* key) {
    return static_cast<double>(map.required(key).whole(is_grid() ? 1 : 2, 1 << 20, 2));
  };
  given_tile = {pixels("tilewidth"), pixels("tileheight")};
  pitch_ = tile =
      is_grid() ? given_tile : Point{down_to_even(given_tile.x), down_to_even(given_tile.y)};
  if (kind_ == Kind::orthogonal) {
    cell_ = Outline::rectangle(tile);
    to_level = Affine::scaling(1 / tile.x, 1 / tile.y);
    return;
  }
  double& along = staggers_columns_ ? tile.x : tile.y;
  const double given = staggers_columns_ ? given_tile.x : given_tile.y;
  const double side =
      is_hexagonal()
          ? static_cast<double>(map["hexsidelength"].whole(0, static_cast<int64_t>(given)))
          : 0;
  if (is_hexagonal() && !rounds_hexagons_to_even(map["tiledversion"].text())) {
    along = side + down_to_even(given - side);
  }
  along = std::max(along, side);
  const double slope = std::floor((along - side) / 2);
  const double across = staggers_columns_ ? tile.y : tile.x;
  for (const auto& [a, b] : {Point{0, across / 2},
                             {slope, 0},
                             {slope + side, 0},
                             {along, across / 2},
                             {slope + side, across},
                             {slope, across}}) {
    cell_.points.push_back(staggers_columns_ ? Point{a, b} : Point{b, a});
  }
  cell_.points.erase(std::unique(cell_.points.begin(), cell_.points.end()), cell_.points.end());
  (staggers_columns_ ? pitch_.x : pitch_.y) = slope + side;
  to_level = Affine::scaling(1 / given_tile.x, 1 / given_tile.x);
  if (is_isometric()) {
    objects_to_screen = isometric_view(tile);
    to_level = Affine::scaling(1 / tile.y, 1 / tile.y) * objects_to_screen.inverse();
  }
}

const char* Layout::orientation() const { return orientations[static_cast<size_t>(kind_)]; }

Point Layout::corner_of(int64_t column, int64_t row) const {
  const Point place{static_cast<double>(column), static_cast<double>(row)};
  if (is_isometric()) {
    return objects_to_screen(place * tile.y) - Point{tile.x / 2, 0};
  }
  const bool is_shifted =
      !is_grid() && ((staggers_columns_ ? column : row) % 2 == 0) == shifts_even_;
  const Point shift = staggers_columns_ ? Point{0, tile.y / 2} : Point{tile.x / 2, 0};
  return Point{place.x * pitch_.x, place.y * pitch_.y} + shift * (is_shifted ? 1 : 0);
}

Extent Layout::extent_of(int64_t column, int64_t row, uint32_t columns, uint32_t rows) const {
  const Point first{static_cast<double>(column), static_cast<double>(row)};
  if (is_grid()) {
    return {first, first + Point{static_cast<double>(columns), static_cast<double>(rows)}};
  }
  Extent extent;
  // Of two cells in a row, one is shifted.
  for (const int64_t step : {0, 1}) {
    const int64_t across = std::min<int64_t>(step, columns - 1);
    const int64_t down = std::min<int64_t>(step, rows - 1);
    const int64_t inner_column = staggers_columns_ ? across : 0;
    const int64_t inner_row = staggers_columns_ ? 0 : down;
    extent.take_in(to_level(corner_of(column + inner_column, row + inner_row)));
    extent.take_in(to_level(
        corner_of(column + columns - 1 - inner_column, row + rows - 1 - inner_row) + tile));
  }
  return extent;
}

double Layout::cell_area() const {
  return is_grid() ? 1 : pitch_.x * pitch_.y / (given_tile.x * given_tile.x);
}

double Layout::cell_width() const {
  const Outline own = cell_.placed(to_level * Affine::moving(tile * -0.5));
  const Point centre = to_level({});
  double width = 1;
  for (size_t corner = 0; !is_grid() && corner < own.points.size(); ++corner) {
    const Point from = own.points[corner] - centre;
    const Point side = own.points[(corner + 1) % own.points.size()] - own.points[corner];
    width = std::min(width, 2 * std::abs(from.x * side.y - from.y * side.x) /
                                std::sqrt(side.x * side.x + side.y * side.y));
  }
  return width;
}

}  // namespace beset::internal
