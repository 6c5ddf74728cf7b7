#include "support/storey_plan.h"

#include <map>
#include <queue>

#include "common/math/segment.h"
#include "common/math/trig.h"
#include "common/parameter.h"
#include "support/support.h"

namespace beset::test {
namespace {

constexpr int side_in_tiles = 16;
constexpr float storey_height = 3;
constexpr int flight_in_tiles = 4;

Vec from_above(Vec point) { return {point.x, point.y}; }

}  // namespace

StoreyPlan::StoreyPlan(uint64_t seed) {
  internal::Random random(seed, 3, 0, internal::Purpose::spawn_place);
  size_ = random.between(1, 1.7F);
  axis_ = internal::turned(Vec{1, 0}, seed % 3 == 0 ? 0 : random.between(0, 1));
  lay_out(random);
  join_tiles();
  cut_slabs(random);
}

// Walls are rows of missing tiles, with doors in them. Each flight has a well above it.
void StoreyPlan::lay_out(internal::Random& random) {
  const auto below = [&](int count) {
    return static_cast<int>(random.word() % static_cast<uint32_t>(count));
  };
  const int count = 2 + below(2);
  std::map<std::array<int, 3>, bool> floors;  // by storey, row and column
  for (int storey = 0; storey < count; ++storey) {
    const std::array walls{4 + below(8), 4 + below(8)};
    for (int place = 0; place < side_in_tiles * side_in_tiles; ++place) {
      const int row = place / side_in_tiles;
      const int column = place % side_in_tiles;
      floors[{storey, row, column}] = row != walls[0] && column != walls[1] && below(25) != 0;
    }
    for (int door = 0; door < 6; ++door) {
      for (int along = below(side_in_tiles - 1), end = along + 1 + below(2); along < end; ++along) {
        floors[door % 2 == 0 ? std::array{storey, walls[0], along}
                             : std::array{storey, along, walls[1]}] = true;
      }
    }
  }
  for (int flight = 0; flight < 2 * (count - 1); ++flight) {
    // Each has rows of its own.
    const int storey = flight / 2;
    const int first_row = flight % 2 * 8 + storey * 4 + below(2);
    const int way = below(2) * 2 - 1;
    const int foot =
        below(side_in_tiles - flight_in_tiles - 1) + (way > 0 ? 0 : flight_in_tiles + 1);
    for (int row = first_row, end = row + 1 + below(2); row < end; ++row) {
      floors[{storey, row, foot}] = floors[{storey + 1, row, foot + way * (flight_in_tiles + 1)}] =
          true;
      for (int tread = 1; tread <= flight_in_tiles; ++tread) {
        const auto height = [&](int treads) {
          return storey_height *
                 (static_cast<float>(storey) + static_cast<float>(treads) / flight_in_tiles);
        };
        const int column = foot + way * tread;
        tiles_.push_back({column, row, height(way > 0 ? tread - 1 : tread),
                          height(way > 0 ? tread : tread - 1)});
        floors[{storey, row, column}] = tread == flight_in_tiles;
        floors[{storey + 1, row, column}] = false;
      }
    }
  }
  for (const auto& [place, is_there] : floors) {
    if (const float height = storey_height * static_cast<float>(place[0]); is_there) {
      tiles_.push_back({place[2], place[1], height, height});
    }
  }
  storeys.resize(static_cast<size_t>(count));
}

void StoreyPlan::join_tiles() {
  for (Tile& tile : tiles_) {
    tile.beside.fill(-1);
  }
  for (size_t one = 0; one < tiles_.size(); ++one) {
    for (size_t other = 0; other < tiles_.size(); ++other) {
      Tile& a = tiles_[one];
      Tile& b = tiles_[other];
      const bool is_east = b.column == a.column + 1 && b.row == a.row && b.west == a.east;
      const bool is_north =
          b.column == a.column && b.row == a.row + 1 && b.west == a.west && b.east == a.east;
      if (is_east || is_north) {
        a.beside[is_east ? 0 : 1] = static_cast<int>(other);
        b.beside[is_east ? 2 : 3] = static_cast<int>(one);
      }
    }
  }
  for (const Tile& tile : tiles_) {
    const auto x = static_cast<float>(tile.column);
    const auto y = static_cast<float>(tile.row);
    const std::array corners{placed(x + 1, y, tile.east), placed(x + 1, y + 1, tile.east),
                             placed(x, y + 1, tile.west), placed(x, y, tile.west)};
    for (size_t side = 0; side < 4; ++side) {
      if (tile.beside[side] < 0) {
        walls_.push_back({corners[side], corners[(side + 1) % 4]});
      }
    }
  }
}

// Level tiles in a row are run together at random, which makes T-junctions, and wound either way.
void StoreyPlan::cut_slabs(internal::Random& random) {
  for (size_t first = 0, last = 0; first < tiles_.size(); first = ++last) {
    const Tile& tile = tiles_[first];
    while (tile.west == tile.east && tiles_[last].beside[0] == static_cast<int>(last) + 1 &&
           random.word() % 4 != 0) {
      ++last;
    }
    const auto west = static_cast<float>(tile.column);
    const auto east = static_cast<float>(tiles_[last].column + 1);
    const auto y = static_cast<float>(tile.row);
    std::array corners{placed(west, y, tile.west), placed(east, y, tile.east),
                       placed(east, y + 1, tile.east), placed(west, y + 1, tile.west)};
    std::reverse(corners.begin(), corners.begin() + (random.word() % 2 == 0 ? 4 : 0));
    storeys[static_cast<size_t>(std::min(tile.west, tile.east) / storey_height)].add_quad(corners);
  }
}

void StoreyPlan::furnish(World& world) const {
  for (const Slabs& storey : storeys) {
    SurfaceDef def = storey.def();
    def.step = 0.01F;
    require(world.add_surface(def));
  }
}

Vec StoreyPlan::placed(float column, float row, float height) const {
  return (axis_ * column + left_of(axis_) * row) * size_ + Vec{0, 0, height};
}

Vec StoreyPlan::middle_of(const Tile& tile) const {
  return placed(static_cast<float>(tile.column) + 0.5F, static_cast<float>(tile.row) + 0.5F,
                (tile.west + tile.east) / 2);
}

size_t StoreyPlan::tile_at(Vec place) const {
  const auto remoteness = [&](const Tile& tile) {
    const Vec apart = middle_of(tile) - place;
    return std::abs(apart.z) < 1 ? length_squared(from_above(apart)) : internal::infinity;
  };
  return static_cast<size_t>(std::ranges::min_element(tiles_, {}, remoteness) - tiles_.begin());
}

Vec StoreyPlan::random_place(internal::Random& random, float clearance) const {
  const Tile& tile = tiles_[random.word() % tiles_.size()];
  const float room = std::max(0.5F - clearance / size_, 0.0F);
  const float across = 0.5F + random.between(-room, room);
  return placed(static_cast<float>(tile.column) + across,
                static_cast<float>(tile.row) + 0.5F + random.between(-room, room),
                tile.west + (tile.east - tile.west) * across);
}

float StoreyPlan::clearance_at(Vec place) const {
  float least = internal::infinity;
  for (const auto& [from, to] : walls_) {
    const Vec apart = nearest_on_segment(place, from, to) - place;
    least = std::abs(apart.z) < 1.4F ? std::min(least, length(from_above(apart))) : least;
  }
  return least;
}

bool StoreyPlan::is_in_sight(Vec from, Vec to) const {
  return std::abs(from.z - to.z) < 1.8F && std::ranges::none_of(
                                               walls_,
                                               [&](const auto& wall) {
                                                 return std::abs(wall[0].z - from.z) < 1.4F &&
                                                        segments_cross(from, to, wall[0], wall[1]);
                                               });
}

std::vector<size_t> StoreyPlan::steps_from(size_t tile) const {
  const auto beside = [&](int from, size_t side) {
    return from < 0 ? -1 : tiles_[static_cast<size_t>(from)].beside[side % 4];
  };
  std::vector<size_t> all;
  for (size_t side = 0; side < 4; ++side) {
    const int next = beside(static_cast<int>(tile), side);
    const int diagonal = beside(next, side + 1);
    for (const int found :
         {next,
          diagonal == beside(beside(static_cast<int>(tile), side + 1), side) ? diagonal : -1}) {
      if (found >= 0) {
        all.push_back(static_cast<size_t>(found));
      }
    }
  }
  return all;
}

StoreyPlan::Walks StoreyPlan::walks_to(Vec goal, float radius, float /*touch*/) const {
  Walks walks(tiles_.size(), internal::infinity);
  std::priority_queue<std::pair<float, size_t>> open;
  if (2 * radius <= size_) {
    open.emplace(0, tile_at(goal));
  }
  while (!open.empty()) {
    const auto [less_walk, tile] = open.top();
    open.pop();
    if (walks[tile] == internal::infinity) {
      walks[tile] = -less_walk;
      for (const size_t next : steps_from(tile)) {
        open.emplace(
            less_walk - length(from_above(middle_of(tiles_[next]) - middle_of(tiles_[tile]))),
            next);
      }
    }
  }
  return walks;
}

float StoreyPlan::walk_from(const Walks& walks, Vec place, float /*radius*/) const {
  return walks[tile_at(place)];
}

std::vector<Vec> StoreyPlan::path_from(const Walks& walks, Vec place, float /*radius*/) const {
  constexpr int points_a_tile = 10;
  size_t tile = tile_at(place);
  std::vector<Vec> path{middle_of(tiles_[tile])};
  while (walks[tile] > 0 && walks[tile] < internal::infinity) {
    const Vec from = path.back();
    tile = std::ranges::min(steps_from(tile), {}, [&](size_t next) {
      return walks[next] + length(from_above(middle_of(tiles_[next]) - from));
    });
    for (int point = 1; point <= points_a_tile; ++point) {
      path.push_back(
          lerp(from, middle_of(tiles_[tile]), static_cast<float>(point) / points_a_tile));
    }
  }
  return path;
}

// Only a way with a row of tiles beside it is surely wider than one.
float StoreyPlan::narrowest_on(const std::vector<Vec>& path) const {
  const auto is_narrow = [&](Vec place) { return steps_from(tile_at(place)).size() < 5; };
  return std::ranges::any_of(path, is_narrow) ? size_ : 2 * size_;
}

}  // namespace beset::test
