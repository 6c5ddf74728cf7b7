#include <map>

#include "core/metrics/measures.h"
#include "support/support.h"

namespace beset::test {
namespace {

struct Arrival {
  double widest_gap = 0;
  double line_share = 0;
  double blast_share = 0;
};

// Means over 10 seeds, for 24 enemies that come from one side.
Arrival arrival_of(const char* behaviour) {
  Arrival mean;
  for (uint64_t seed = 1; seed <= 10; ++seed) {
    lab::Play play(lab::read_scenario("format = 1\ntarget = {}\n"
                                      "spawn = { enemy = 'grunt', count = 24, area = { min = [-45, "
                                      "20], max = [-35, 30] } }\n" +
                                          steered_by(behaviour),
                                      "test"),
                   {.seed = seed});
    std::map<uint32_t, Vec> entries;
    while (entries.size() < 24 && !play.finished()) {
      play.step();
      const lab::Scene& scene = play.scene();
      const bool none_yet = entries.empty();
      for (const lab::Scene::Body& enemy : scene.enemies) {
        if (length(enemy.position) <= 3.5F) {
          entries.try_emplace(enemy.number, enemy.position);
        }
      }
      if (none_yet && !entries.empty()) {
        mean.line_share += lab::line_share(scene, {}) / 10;
        mean.blast_share += lab::blast_share(scene, 2) / 10;
      }
    }
    // The last one or two may come to rest on the rim of the pile.
    EXPECT_GE(entries.size(), 22);
    std::vector<Vec> places(entries.size());
    std::ranges::transform(entries, places.begin(), [](const auto& entry) { return entry.second; });
    mean.widest_gap += bearing_gaps(places).back() / 10;
  }
  fmt::print("{}: widest gap {:.0f}, line share {:.2f}, blast share {:.2f}\n", behaviour,
             mean.widest_gap, mean.line_share, mean.blast_share);
  return mean;
}

TEST(Surround, APackFromOneSideArrivesFromAllSides) {
  const Arrival seek = arrival_of("'seek'");
  const Arrival surround = arrival_of("'surround'");
  EXPECT_GT(seek.widest_gap, 3 * surround.widest_gap);
  EXPECT_LE(surround.widest_gap, 100);
  EXPECT_LE(surround.line_share, seek.line_share / 2);
  EXPECT_LE(surround.blast_share, seek.blast_share / 2);
}

struct Stalk : Game {
  explicit Stalk(const std::string& more = "", uint64_t seed = 1)
      : Game(fmt::format("world.seed = {}\n", seed) +
             steered_by("{ do = 'surround', ranges = [30, 15, 6], melee = 2" + more + " }")),
        target(add_target({})) {
    require(world.set_debug(true));
  }

  Target target;
};

TEST(Surround, DrawsEvenlyInTheDiscOfThePresentRange) {
  for (const auto& [start, range] : {std::pair(90.0F, 30.0F), {22, 30}, {10, 15}}) {
    Stalk hunt;
    const std::vector<Enemy> enemies = hunt.spawn(block({start, 0}, 25, 600, 0.01F));
    hunt.run(1);
    std::array<int, 8> cells{};
    for (const Enemy enemy : enemies) {
      const Vec goal = hunt.goal_of(enemy);
      ASSERT_LE(length(goal), range * 1.001F);
      // Half of a disc's area is within 0.707 of its radius.
      ++cells[(goal.x > 0 ? 1U : 0U) + (goal.y > 0 ? 2U : 0U) +
              (length(goal) > 0.707F * range ? 4U : 0U)];
    }
    EXPECT_THAT(cells, testing::Each(testing::AllOf(testing::Gt(50), testing::Lt(100))));
  }
}

TEST(Surround, KeepsItsAngleAndShareThroughEveryRangeAndEndsOnTheMeleeRadius) {
  for_many_seeds(30, [](uint64_t seed) {
    Stalk hunt("", seed);
    const Enemy enemy = hunt.spawn({{-45, 0}})[0];
    hunt.run(1);
    const Vec first = hunt.goal_of(enemy);
    std::vector<float> sizes{length(first)};
    hunt.run(45 * second, [&] {
      const Vec goal = hunt.goal_of(enemy);
      ASSERT_NEAR(degrees_between(first, goal), 0, 0.01);
      if (std::abs(length(goal) - sizes.back()) > 1e-3) {
        sizes.push_back(length(goal));
      }
    });
    std::vector<float> expected{sizes[0], std::max(sizes[0] / 2, 2.0F),
                                std::max(sizes[0] / 5, 2.0F), 2};
    expected.erase(
        std::ranges::unique(expected, [](float a, float b) { return a - b < 1e-3F; }).begin(),
        expected.end());
    EXPECT_THAT(sizes, testing::Pointwise(testing::FloatNear(1e-3F), expected));
    EXPECT_LT(hunt.farthest_from(normalized_or(first, {}) * 2), 0.01);
  });
}

TEST(Surround, GoesRoundOutsideTheCloseRangeUnlessToldNotTo) {
  const auto cuts = [](const char* more) {
    int count = 0;
    for (uint64_t seed = 1; seed <= 20; ++seed) {
      Stalk hunt(more, seed);
      const Enemy enemy = hunt.spawn({{-12, 0}})[0];
      const int ticks = hunt.run_until(20 * second, [&] { return hunt.nearest_to({}) < 6; });
      EXPECT_LT(ticks, 20 * second);
      count += std::abs(degrees_between(hunt.positions()[0], hunt.goal_of(enemy))) > 40 ? 1 : 0;
    }
    return count;
  };
  EXPECT_EQ(cuts(""), 0);
  EXPECT_GT(cuts(", go_round = false"), 5);
}

TEST(Surround, WidensWhenTheTargetGetsAwayAndStartsAfreshWithAnother) {
  Stalk hunt;
  Enemy enemy = hunt.spawn({{-45, 0}})[0];
  hunt.run(1);
  const Vec first = hunt.goal_of(enemy);
  hunt.run(45 * second);
  require(hunt.world.teleport_target(hunt.target, {100, 0, 0}));
  hunt.run(1);
  EXPECT_LT(length(hunt.goal_of(enemy) - Vec{100, 0} - first), 1e-3);

  require(hunt.world.remove_target(hunt.target));
  hunt.add_target({100, 0});
  hunt.run(1);
  const Vec for_another = hunt.goal_of(enemy);
  EXPECT_GT(length(for_another - Vec{100, 0} - first), 1);

  require(hunt.world.remove({&enemy, 1}));
  enemy = hunt.spawn({{}})[0];
  hunt.run(1);
  EXPECT_GT(length(hunt.goal_of(enemy) - for_another), 1);
}

TEST(Surround, ReachesATargetInACorridorWhereMostPointsAreInWalls) {
  Game game(
      "wall = [{ box = { min = [-40, 1.5], max = [40, 30] } }, { box = { min = [-40, -30], max = "
      "[40, -1.5] } }]\n" +
      steered_by("'surround'"));
  game.add_target({});
  game.spawn(block({-38, -0.6F}, 6, 12));
  game.run(30 * second);
  EXPECT_LT(game.farthest_from({}), 6);
}

TEST(Surround, ReachesATargetWithItsBackToAWall) {
  for (uint64_t seed = 1; seed <= 30; ++seed) {
    Game game(
        fmt::format("world.seed = {}\nwall.box = {{ min = [0.8, -30], max = [9, 30] }}\n", seed) +
        steered_by("'surround'"));
    game.add_target({});
    game.spawn({{0.3F, 8}});
    EXPECT_LT(game.run_until(20 * second, [&] { return game.nearest_to({}) < 1.05F; }), 20 * second)
        << seed;
  }
}

TEST(Surround, ComesFromAboveAndBelowIn3D) {
  Game game("world.dimensions = 3\n" + steered_by("'surround'"));
  game.add_target({});
  game.spawn(block({-40, -4}, 6, 60));
  Box spread;
  game.run(25 * second, [&] {
    for (const Vec place : game.positions()) {
      spread = length(place) < 4 ? spread.joined({place, place}) : spread;
    }
  });
  EXPECT_GT(std::min({spread.high.x, spread.high.z, -spread.low.z}), 3);
}

}  // namespace
}  // namespace beset::test
