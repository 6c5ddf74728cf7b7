#include "support/random_chase.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "replay/busy_game.h"

namespace beset::test {
namespace {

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
  TilePlan plan(layout, seed);
  // A fifth have the default, which is exactly as wide as a tile.
  const float radius = seed % 5 == 0 ? 0.5F : plan.number(0.2F, 0.48F);
  const float speed = plan.number(3, 6);
  std::vector<Vec3> bodies(1 + plan.whole(2, 6));
  std::vector<std::string> places;
  std::vector<std::vector<int>> steps;
  ChaseResult result;
  const bool is_clump = seed % 4 < 2;
  TilePlan::Tile tile{};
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
