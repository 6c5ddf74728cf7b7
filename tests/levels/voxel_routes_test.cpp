// Flights through Moving AI's voxel maps, against their published shortest routes.
#include <set>
#include <sstream>

#include "support/level_support.h"
#include "support/space_support.h"

namespace beset::test {

namespace {

const std::filesystem::path voxel_maps = std::filesystem::path(BESET_LEVELS_DIR) / "voxel";

struct Flight {
  Vec from, to;
  float length = 0;
  float detour = 0;  // over the length with nothing in the way
};

// Fifty from the shortest to the longest, and the ten with the worst detours.
std::vector<Flight> flights_in(const std::filesystem::path& path) {
  std::istringstream lines(read_text(path));
  std::string word;
  lines >> word >> word >> word;
  std::vector<Flight> all;
  for (Flight row; lines >> row.from.x >> row.from.y >> row.from.z >> row.to.x >> row.to.y >>
                   row.to.z >> row.length >> row.detour;) {
    const Vec middle{0.5F, 0.5F, 0.5F};
    all.push_back({row.from + middle, row.to + middle, row.length, row.detour});
  }
  std::ranges::sort(all, std::greater(),
                    [](const Flight& any) { return std::tuple(any.detour, any.length); });
  std::vector<Flight> chosen(all.begin(), all.begin() + 10);
  std::ranges::sort(all, {}, [](const Flight& any) { return std::tuple(any.length, any.detour); });
  for (size_t index = 0; index < 50; ++index) {
    chosen.push_back(all[index * (all.size() - 1) / 49]);
  }
  return chosen;
}

class VoxelOracle {
 public:
  explicit VoxelOracle(const std::string& text) {
    std::istringstream lines(text.substr(text.find('\n')));
    for (std::array<int, 3> at{}; lines >> at[0] >> at[1] >> at[2];) {
      solid_.insert(at);
    }
  }

  // To the nearest solid voxel, up to 1.
  [[nodiscard]] float distance_to(Vec point) const {
    float least = 1;
    for (int index = 0; index < 27; ++index) {
      const auto along = [&](int each) { return static_cast<float>(index / each % 3 - 1); };
      const Vec low{std::floor(point.x) + along(1), std::floor(point.y) + along(3),
                    std::floor(point.z) + along(9)};
      if (solid_.contains(
              {static_cast<int>(low.x), static_cast<int>(low.y), static_cast<int>(low.z)})) {
        least = std::min(least, std::sqrt(Box{low, low + Vec{1, 1, 1}}.squared_distance_to(point)));
      }
    }
    return least;
  }

 private:
  std::set<std::array<int, 3>> solid_;
};

// Each flight is in a world that has no routes yet.
void fly_all(const char* map, const std::string& keys, float speed, bool is_timed) {
  constexpr float radius = 0.3F;
  const std::string text = read_text(voxel_maps / map);
  const VoxelOracle oracle(text);
  Game game =
      Level(text, 1, map)
          .game(fmt::format("world.dimensions = 3\n[enemy.ship]\nradius = {}\nspeed = {}\n{}",
                            radius, speed, keys));
  double worst = 0;
  double total = 0;
  double published = 0;
  int scraping = 0;
  Checkpoint empty{};
  require(game.world.add_checkpoint(&empty));
  for (const Flight& flight : flights_in(voxel_maps / (map + std::string(".3dscen")))) {
    require(game.world.restore_checkpoint(empty));
    TargetDef target;
    target.position = outer(flight.to);
    target.radius = 0.1F;
    Target added{};
    require(game.world.add_target(target, &added));
    game.spawn({flight.from});
    const float allowed = 1.15F * flight.length / speed + 3;
    const int most = static_cast<int>((is_timed ? allowed : 3 * allowed + 10) * second);
    float nearest = 1;
    const int ticks = game.run_until(most, [&] {
      const float gap = oracle.distance_to(game.positions()[0]);
      nearest = std::min(nearest, gap);
      scraping += gap < 1.02F * radius ? 1 : 0;
      return game.farthest_from(flight.to) < 0.5F;
    });
    EXPECT_LT(ticks, most) << flight.from << " to " << flight.to << ", at " << game.positions()[0];
    EXPECT_GT(nearest, 0.99F * radius) << flight.from;
    worst = std::max(worst, ticks / double{allowed} / second);
    total += ticks;
    published += flight.length / speed * second;
  }
  fmt::print(
      "{} at speed {}: {:.2f} of the published time, at worst {:.2f} of what is allowed, and "
      "scraping for {:.1f}% of it\n",
      map, speed, total / published, worst, 100 * scraping / total);
}

class VoxelRoutes : public testing::TestWithParam<const char*> {};

TEST_P(VoxelRoutes, AnInstantTurnerIsNearThePublishedLength) {
  BESET_NEED_LEVELS(voxel_maps);
  for (const float speed : {3.0F, 10.0F}) {
    fly_all(GetParam(), "turn_rate = inf", speed, true);
  }
}

TEST_P(VoxelRoutes, ShipsThatTurnSlowlyAllArrive) {
  BESET_NEED_LEVELS(voxel_maps);
  fly_all(GetParam(), "turn_rate = 120", 3, false);
  fly_all(GetParam(), "turn_rate = 120\nsteer = ['seek', 'ray_cone']", 10, false);
}

INSTANTIATE_TEST_SUITE_P(Maps, VoxelRoutes, testing::Values("Simple.3dmap", "Complex.3dmap"),
                         [](const auto& each) {
                           return std::filesystem::path(each.param).stem().string();
                         });

}  // namespace

}  // namespace beset::test
