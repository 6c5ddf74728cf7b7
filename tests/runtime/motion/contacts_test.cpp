#include "core/scenario/standard_scenes.h"
#include "support/support.h"
#include "world/simulation.h"

namespace beset::test {
namespace {

using lab::scenario_text;

class Pressing : public testing::TestWithParam<uint32_t> {};

TEST_P(Pressing, OnAStandingPlayerComesToRestWithoutOverlap) {
  const lab::Metrics metrics = play_text(scenario_text({.count = GetParam(), .pile = true}),
                                         {"enemy.kind0.speed=3", "run.seconds=30"});
  EXPECT_LT(metrics.overlap_p99.value_or(1), 0.1);
  EXPECT_LT(metrics.jitter.value_or(1), 0.02);
  EXPECT_LT(metrics.mean_distance.value_or(1e9), arrival_distance(static_cast<int>(GetParam())));
}
INSTANTIATE_TEST_SUITE_P(Contacts, Pressing, testing::Values(20, 100, 2000));

TEST(Contacts, APileIsTightAndStill) {
  const lab::Metrics pile = play_text(scenario_text({.pile = true}));
  EXPECT_LE(pile.overlap_mean.value_or(1), 0.01);
  EXPECT_LE(pile.overlap_p99.value_or(1), 0.05);
  EXPECT_LE(pile.jitter.value_or(1), 0.02);
  EXPECT_LE(pile.mean_distance.value_or(1e9), 12);  // perfect packing gives 11.1
}

TEST(Contacts, ADenseChaseDoesNotJam) {
  for (const uint64_t seed : {1U, 2U, 3U}) {
    EXPECT_LE(play_text(scenario_text({}), {}, seed).mean_distance.value_or(1e9), 22);
  }
}

TEST(Contacts, PilesRestWhateverTheBodiesAndTheTickRate) {
  const std::vector<std::pair<lab::ChaseScene, std::string>> cases{
      {{.count = 200, .pile = true}, "enemy.kind0.acceleration=inf"},
      {{.count = 200, .pile = true}, "enemy.kind0.speed=10"},
      {{.count = 200, .pile = true}, "enemy.kind0.turn_rate=180"},
      {{.count = 200, .pile = true}, R"(enemy.kind0.steer=["seek", "flank"])"},
      {{.count = 200, .pile = true}, "world.tick_rate=30"},
      {{.count = 200, .pile = true}, "world.tick_rate=120"},
      {{.count = 400, .four_kinds = true, .pile = true}, "run.seconds=30"},
      {{.count = 343, .dimensions = 3, .pile = true}, "run.seconds=20"},
  };
  for (const auto& [scene, change] : cases) {
    const lab::Metrics metrics = play_text(scenario_text(scene), {change});
    EXPECT_LT(metrics.overlap_p99.value_or(1), 0.1) << change;
    EXPECT_LT(metrics.jitter.value_or(1), 0.02) << change;
  }
}

TEST(Contacts, AColumnClosesRoundAStandingPlayerInsteadOfQueuing) {
  Game game;
  game.add_target({});
  game.spawn(block({-1.1F, 10}, 3, 90));
  game.run(35 * second);
  EXPECT_LT(game.farthest_from({}), arrival_distance(90));
  EXPECT_LT(std::ranges::min(game.positions(), {}, &Vec::y).y, -2);
}

TEST(Contacts, TwoOnOnePointPartInHalfASecond) {
  Game game;
  game.spawn({{2, 3}, {2, 3}});
  game.run(second / 2, [&] { ASSERT_LE(game.fastest(), 9); });
  EXPECT_LT(game.overlaps().back(), 0.02);
}

TEST(Contacts, OneExactlyOnItsTargetStepsOff) {
  Game game;
  game.spawn({{2, 3}});
  game.add_target({2, 3});
  game.run(second, [&] { ASSERT_LE(game.fastest(), 9); });
  EXPECT_NEAR(game.farthest_from({2, 3}), 1, 0.02);
}

TEST(Contacts, TwoHundredOnOnePointPartInFiveSeconds) {
  for (const std::string wall : {"", "[[wall]]\nbox = { min = [0.5, -50], max = [0.6, 50] }"}) {
    Game game("[enemy.grunt]\n" + wall);
    game.spawn(std::vector<Vec>(200));
    game.run(5 * second, [&] { ASSERT_LE(game.fastest(), 9); });
    EXPECT_LT(game.overlaps().back(), 0.05) << wall;
    for (const Vec place : wall.empty() ? std::vector<Vec>{} : game.positions()) {
      EXPECT_LT(place.x, 0.01);
    }
    game.run(5 * second);
    EXPECT_LT(game.fastest(), 0.02 * 3) << wall;
  }
}

TEST(Contacts, ThousandsOnOnePointPartAtAShoveAndAlikeOnEveryInstructionSet) {
  for (const int dimensions : {2, 3}) {
    const std::string text =
        fmt::format("world.dimensions = {}\nenemy.grunt.speed = 4", dimensions);
    WorldDef narrow;
    narrow.simd = BESET_SIMD_SCALAR;
    Game scalar(text, narrow);
    Game game(text);
    for (Game* each : {&scalar, &game}) {
      each->spawn(std::vector<Vec>(2000));
      each->run(second / 2, [&] { ASSERT_LE(each->fastest(), 12); });
    }
    EXPECT_EQ(game.world.hash(), scalar.world.hash());
    game.run(10 * second);
    EXPECT_LT(game.overlaps()[1980], 0.1) << dimensions;
  }
}

TEST(Contacts, TwoThatMeetHeadOnPass) {
  Game game("enemy.east.hunts = 'east'\nenemy.west.hunts = 'west'");
  game.add_target({6, 0}, "east");
  game.add_target({-6, 0}, "west");
  game.spawn({{-5, 0}}, 0);
  game.spawn({{5, 0}}, 1);
  game.run(5 * second, [&] { ASSERT_LT(game.overlaps().back(), 0.1); });
  EXPECT_GT(game.positions()[0].x, 4.8);
  EXPECT_LT(game.positions()[1].x, -4.8);
}

TEST(Contacts, TwoCrowdsFlowPastEachOther) {
  Game game("enemy.east.hunts = 'east'\nenemy.west.hunts = 'west'");
  game.add_target({20, 0}, "east");
  game.add_target({-20, 0}, "west");
  game.spawn(block({-14, -3.3F}, 7, 49), 0);
  game.spawn(block({7.4F, -3.3F}, 7, 49), 1);
  game.run(25 * second);
  const std::vector<Vec> places = game.positions();
  for (size_t i = 0; i < places.size(); ++i) {
    EXPECT_LT(length(places[i] - Vec{i < 49 ? 20.0F : -20.0F, 0}), arrival_distance(49));
  }
}

TEST(Contacts, TheHeavierBodyShovesTheLighter) {
  const auto progress_through_a_crowd = [](float mass) {
    Game game(fmt::format(
        "enemy.idle = {{ hunts = [], speed = 0 }}\nenemy.brute = {{ radius = 1, mass = {} }}",
        mass));
    game.add_target({40, 0});
    game.spawn({{-3, 0.2F}}, 1);
    game.spawn(block({0, -10}, 20, 400, 1.05F), 0);
    game.run(6 * second);
    EXPECT_LT(game.overlaps().back(), 0.15);
    return game.positions()[0].x;
  };
  EXPECT_GT(progress_through_a_crowd(30), progress_through_a_crowd(0.1F) + 3);
}

TEST(Contacts, ABossThirtyTimesTheSizeKeepsHundredsOfContacts) {
  Game game("enemy.grunt = {}\nenemy.boss = { radius = 15, speed = 0, mass = 900 }");
  game.add_target({0, 0}, "player", false);
  game.spawn({{0, 0}}, 1);
  for (const float x : {-40.0F, 20.0F}) {
    game.spawn(block({x, -16}, 10, 200, 1.7F));
  }
  game.run(20 * second);
  EXPECT_LT(game.overlaps().back(), 0.1);
}

TEST(Contacts, ACorneredPlayerIsNotMovedOrEntered) {
  Game game("world.bounds = { min = [0, 0], max = [30, 30] }\n[enemy.grunt]");
  const Vec corner{0.5F, 0.5F};
  const Target player = game.add_target(corner);
  game.spawn(block({8, 8}, 10, 100));
  game.run(20 * second);
  TargetDef def;
  require(game.world.get_target(player, def));
  EXPECT_EQ(inner(def.position), corner);
  float nearest = 1e9F;
  for (const Vec place : game.positions()) {
    nearest = std::min(nearest, length(place - corner));
  }
  EXPECT_NEAR(nearest, 1, 0.03);
}

TEST(Contacts, ASolidTargetPushesEnemiesAsideAndALureDoesNot) {
  for (const bool solid : {true, false}) {
    Game game("enemy.idle.hunts = []");
    game.spawn({{3, 0}});
    const Target target = game.add_target({}, "player", solid);
    game.run(3 * second, [&] {
      require(game.world.move_target(target, {static_cast<float>(game.world.tick()) / 12, 0, 0}));
    });
    EXPECT_NEAR(std::abs(game.positions()[0].y), solid ? 1.2 : 0, solid ? 0.3 : 0);
    EXPECT_LT(game.positions()[0].x, 8);
  }
}

TEST(NeighbourGrid, FindsEachBodyInRangeExactlyOnce) {
  for_many_seeds(60, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const uint32_t dimensions = 2 + seed % 2;
    const float spread = std::pow(10.0F, random.between(0, 3));
    const internal::Allocator allocator;
    WorldDef def;
    def.dimensions = dimensions;
    def.capacity = 900;
    const auto sim = internal::make_simulation(def, allocator, {});
    const internal::Bodies& bodies = sim->bodies;
    internal::NeighbourGrid& grid = sim->grid;
    for (uint32_t kind = 0; kind < 3; ++kind) {
      ASSERT_TRUE(sim->agents.kinds.push(internal::Kind(allocator)));
      internal::Kind& made = sim->agents.kinds[kind];
      made.radius = std::pow(10.0F, random.between(-1, 1));
      ASSERT_TRUE(made.states.push({}));
      for (int left = static_cast<int>(random.between(0, 300)); left > 0; --left) {
        sim->lifecycle.spawn(kind, draw_in(random, spread, dimensions), 0, seed);
      }
    }
    grid.sort(sim->columns, sim->agents, bodies, internal::Workers({}), BESET_SIMD_SCALAR);
    for (uint32_t probe = 0; probe < sim->agents.count(); probe += 7) {
      const Vec point = bodies.position.get(probe) + draw_in(random, 1, dimensions);
      const float range = std::pow(10.0F, random.between(-1, 1.5F));
      std::vector<int> visits(sim->agents.count());
      grid.for_each_near(point, range, [&](uint32_t row) { ++visits[row]; });
      for (uint32_t row = 0; row < sim->agents.count(); ++row) {
        const float gap = length(bodies.position.get(row) - point) - bodies.radius[row];
        ASSERT_TRUE(visits[row] == 1 || (visits[row] == 0 && gap > range)) << visits[row];
      }
    }
  });
}

}  // namespace
}  // namespace beset::test
