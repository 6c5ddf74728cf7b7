#include "support/support.h"

namespace beset::test {
namespace {

Game pile_in_the_making() {
  Game game;
  game.add_target({});
  game.spawn(block({3, -5}, 10, 100));
  return game;
}

TEST(Time, ALongFrameAndAnEmptyOneDoNotScatterAPile) {
  Game game = pile_in_the_making();
  game.run(60 * second);
  ASSERT_LT(game.fastest(), 0.02 * 3);
  const std::vector<Vec> before = game.positions();
  require(game.world.advance(5));
  EXPECT_EQ(game.world.tick(), 60 * second + 8);
  require(game.world.advance(0));
  EXPECT_EQ(game.world.tick(), 60 * second + 8);
  for (size_t i = 0; i < before.size(); ++i) {
    EXPECT_LT(length(game.positions()[i] - before[i]), 0.02);
  }
}

TEST(Time, EveryFrameRateGivesTheSameStateAtTheSameTick) {
  Game stepped = pile_in_the_making();
  stepped.run(4 * second);
  for (const int rate : {15, 60, 144}) {
    Game game = pile_in_the_making();
    for (int frame = 0; frame < 4 * rate; ++frame) {
      require(game.world.advance(1.0F / static_cast<float>(rate)));
    }
    EXPECT_EQ(game.world.tick(), 4 * second) << rate;
    EXPECT_EQ(game.positions(), stepped.positions()) << rate;
  }
}

// The arena, with the player moved once a frame. Hits are counted from the events.
double arena_hits_at(int rate, uint64_t seed) {
  lab::Scenario scenario =
      lab::read_scenario(read_text(source_file("scenarios/arena.toml")), "arena");
  const lab::Trajectory trajectory(scenario.targets[0], {});
  scenario.targets.clear();
  Game game;
  game.world = std::move(lab::Play(scenario, {.seed = seed}).world());
  const Target player = game.add_target(trajectory.at(0));
  std::vector<int> change(70 * second + 1);
  for (int frame = 1; frame <= 70 * rate; ++frame) {
    require(
        game.world.move_target(player, outer(trajectory.at(static_cast<double>(frame) / rate))));
    require(game.world.advance(1.0 / rate));
    Vec3 velocity{};
    require(game.world.get_target_velocity(player, &velocity));
    EXPECT_NEAR(length(inner(velocity)), game.world.tick() > 0 ? 5 : 0, 0.01) << rate;
    for (const Event& event : game.world.events()) {
      change.at(event.tick) += event.type == BESET_EVENT_TOUCH ? 1 : -1;
    }
  }
  int touching = 0;
  int hits = 0;
  for (size_t tick = 0, immune_until = 0; tick < change.size(); ++tick) {
    touching += change[tick];
    if (touching > 0 && tick >= immune_until) {
      immune_until = tick + second / 2;
      hits += tick > size_t{10} * second ? 1 : 0;
    }
  }
  return hits;
}

TEST(Time, APlayerMovedOnceAFrameLooksTheSameAtAnyRate) {
  std::vector<double> hits;
  for (const int rate : {30, 50, 144}) {
    hits.push_back(0);
    for (uint64_t seed = 1; seed <= 5; ++seed) {
      hits.back() += arena_hits_at(rate, seed) / 5;
    }
  }
  EXPECT_GT(std::ranges::min(hits), 40);
  EXPECT_LE(std::ranges::max(hits), 1.1 * std::ranges::min(hits));
}

TEST(Time, InterpolatedMotionIsEvenAtAnyFrameRate) {
  Game game("enemy.grunt.acceleration = inf");
  game.add_target({100, 0});
  game.spawn({{}});
  for (int frame = 1; frame <= 144; ++frame) {
    float fraction = 0;
    require(game.world.advance(1.0 / 144, &fraction));
    // What is drawn is one tick behind the clock.
    EXPECT_NEAR(game.positions(fraction)[0].x, std::max(0.0, 3 * (frame / 144.0 - 1.0 / second)),
                1e-4);
  }
}

TEST(Time, AStallAndATeleportDoNotInflateATargetsVelocity) {
  Game game;
  const Target target = game.add_target({});
  const auto speed = [&] {
    Vec3 velocity{};
    require(game.world.get_target_velocity(target, &velocity));
    return velocity.x;
  };
  require(game.world.move_target(target, {10, 0, 0}));
  require(game.world.advance(5));
  EXPECT_NEAR(speed(), 2, 1e-3);
  require(game.world.teleport_target(target, {500, 0, 0}));
  game.run(1);
  EXPECT_EQ(speed(), 0);
  const Vec3 given{7, 0, 0};
  require(game.world.set_target_velocity(target, &given));
  game.run(2);
  EXPECT_EQ(speed(), 7);
}

}  // namespace
}  // namespace beset::test
