#include "support/random_chase.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <queue>
#include <vector>

#include "common/math/random.h"
#include "replay/busy_game.h"

namespace beset::test {
namespace {

struct Tile {
  size_t x, y;
};

class Plan {
 public:
  Plan(Layout layout, uint64_t seed) : random_(seed, 0, 0, internal::Purpose::spawn_place) {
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

// Whether each body is within a radius of the first, the player, or of another that is.
bool is_one_pile(std::vector<Vec3> bodies, float radius) {
  auto end_of_pile = bodies.begin() + 1;
  for (auto member = bodies.begin(); member != end_of_pile; ++member) {
    end_of_pile = std::partition(end_of_pile, bodies.end(), [&](const Vec3& other) {
      return std::hypot(other.x - member->x, other.y - member->y) < 3 * radius;
    });
  }
  return end_of_pile == bodies.end();
}

}  // namespace

ChaseResult play_random_chase(Layout layout, const std::string& steer, uint64_t seed,
                              float most_seconds) {
  Plan plan(layout, seed);
  // A fifth have the default, which is exactly as wide as a tile.
  const float radius = seed % 5 == 0 ? 0.5F : plan.number(0.2F, 0.48F);
  const float speed = plan.number(3, 6);
  std::vector<Vec3> bodies(1 + plan.whole(2, 6));
  std::vector<std::string> places;
  std::vector<std::vector<int>> steps;
  ChaseResult result;
  const bool is_clump = seed % 4 < 2;
  Tile tile{};
  for (Vec3& body : bodies) {
    tile = plan.take_floor(tile, is_clump && places.size() > 1 ? 2 : INFINITY);
    const float slack = seed % 2 == 0 ? 0 : 0.5F - radius;
    body = {static_cast<float>(tile.x) + 0.5F + plan.number(-slack, slack),
            static_cast<float>(tile.y) + 0.5F + plan.number(-slack, slack), 0};
    places.push_back(fmt::format("[{}, {}]", body.x, body.y));
    steps = steps.empty() ? plan.steps_from(tile) : steps;
    result.walk_seconds =
        std::max(result.walk_seconds, static_cast<float>(steps[tile.y][tile.x]) / speed);
  }
  const std::string walls =
      layout == Layout::empty_room && seed % 3 == 0
          ? fmt::format("wall.line = [[1, 1], [{0}, 1], [{0}, {1}], [1, {1}], [1, 1]]",
                        plan.rows[0].size() - 1, plan.rows.size() - 1)
          : fmt::format("wall.tiles.rows = [\n'{}']", fmt::join(plan.rows, "',\n'"));
  result.scenario = fmt::format(
      "format = 1\nworld = {{ capacity = 8, seed = {} }}\n{}\n"
      "enemy.a = {{ radius = {}, speed = {}, steer = [{}] }}\n"
      "target = {{ radius = {}, at = {} }}\nspawn = {{ enemy = 'a', at = [{}] }}\n",
      seed, walls, radius, speed, steer, radius, places[0],
      fmt::join(places.begin() + 1, places.end(), ", "));

  World world;
  insist(world.load(result.scenario));
  TargetDef player;
  player.position = bodies[0];
  player.radius = radius;
  Target target{};
  insist(world.add_target(player, &target));
  const std::span enemies = std::span(bodies).subspan(1);
  insist(world.spawn(0, enemies));
  while (!result.all_arrived && result.seconds < most_seconds) {
    insist(world.step());
    insist(world.read_positions(enemies));
    result.seconds = static_cast<float>(world.tick()) / 60;
    result.all_arrived = is_one_pile(bodies, radius);
  }
  return result;
}

}  // namespace beset::test
