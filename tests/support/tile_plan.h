// A random room or dungeon of tiles.
#pragma once

#include <algorithm>
#include <queue>
#include <string>
#include <vector>

#include "common/math/random.h"

namespace beset::test {

enum class Layout : uint8_t { empty_room, dungeon };

class TilePlan {
 public:
  struct Tile {
    size_t x, y;
  };

  TilePlan(Layout layout, uint64_t seed) : random_(seed, 0, 0, internal::Purpose::spawn_place) {
    if (layout == Layout::empty_room) {
      const Tile size{whole(5, 30), whole(5, 30)};
      rows.assign(size.y + 2, std::string(size.x + 2, '#'));
      dig({1, 1}, size);
      return;
    }
    const Tile size{whole(24, 56), whole(24, 56)};
    rows.assign(size.y, std::string(size.x, '#'));
    std::vector<Tile> rooms(whole(4, 10));
    for (Tile& middle : rooms) {
      const Tile room{whole(3, 11), whole(3, 11)};
      const Tile low{whole(1, size.x - room.x - 2), whole(1, size.y - room.y - 2)};
      dig(low, {low.x + room.x - 1, low.y + room.y - 1});
      middle = {low.x + room.x / 2, low.y + room.y / 2};
    }
    // The corridors past the last room make loops.
    for (size_t index = 1, end = rooms.size() + whole(0, 3); index < end; ++index) {
      const size_t to = std::min(index, rooms.size() - 1);
      join(rooms[whole(0, to - 1)], rooms[to]);
    }
    for (size_t tries = whole(0, 1) * 200; tries > 0; --tries) {
      raise_pillar({whole(1, size.x - 2), whole(1, size.y - 2)});
    }
  }

  float number(float low, float high) { return random_.between(low, high); }
  size_t whole(size_t low, size_t high) { return low + random_.word() % (high - low + 1); }

  // Each floor tile is given out once. It is within `range` of `near`, through walls, if any is.
  Tile take_floor(Tile near, float range) {
    for (;; range += 0.001F) {
      const Tile tile{whole(0, rows[0].size() - 1), whole(0, rows.size() - 1)};
      const auto apart = [](size_t a, size_t b) { return std::max(a, b) - std::min(a, b); };
      if (rows[tile.y][tile.x] == '.' &&
          static_cast<float>(apart(tile.x, near.x) + apart(tile.y, near.y)) <= range) {
        rows[tile.y][tile.x] = ' ';
        return tile;
      }
    }
  }

  [[nodiscard]] std::vector<std::vector<int>> steps_from(Tile start) const {
    std::vector steps(rows.size(), std::vector(rows[0].size(), -1));
    steps[start.y][start.x] = 0;
    for (std::queue<Tile> open({start}); !open.empty(); open.pop()) {
      const auto [x, y] = open.front();
      for (const Tile next : {Tile{x + 1, y}, Tile{x - 1, y}, Tile{x, y + 1}, Tile{x, y - 1}}) {
        if (rows[next.y][next.x] != '#' && steps[next.y][next.x] < 0) {
          steps[next.y][next.x] = steps[y][x] + 1;
          open.push(next);
        }
      }
    }
    return steps;
  }

  std::vector<std::string> rows;

 private:
  void dig(Tile low, Tile high) {
    for (size_t y = low.y; y <= std::min(high.y, rows.size() - 2); ++y) {
      for (size_t x = low.x; x <= std::min(high.x, rows[0].size() - 2); ++x) {
        rows[y][x] = '.';
      }
    }
  }

  // Only where it closes no way.
  void raise_pillar(Tile at) {
    const auto is_open = [&](size_t y) { return rows[y].substr(at.x - 1, 3) == "..."; };
    if (is_open(at.y - 1) && is_open(at.y) && is_open(at.y + 1)) {
      rows[at.y][at.x] = '#';
    }
  }

  void join(Tile from, Tile to) {
    const size_t more = whole(0, 2);
    dig({std::min(from.x, to.x), from.y}, {std::max(from.x, to.x) + more, from.y + more});
    dig({to.x, std::min(from.y, to.y)}, {to.x + more, std::max(from.y, to.y) + more});
  }

  internal::Random random_;
};

}  // namespace beset::test
