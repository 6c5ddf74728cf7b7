// Keeping a horde from clumping, flocking, and getting past walls and each other.
#include <numeric>

#include "support/support.h"

namespace beset::test {
namespace {

TEST(Spread, MovesTheEdgeOfAClumpAndNotItsMiddle) {
  Game game(steered_by("'spread'"));
  const std::vector<Vec> start = block({-6, -6}, 11, 121, 1.2F);
  game.spawn(start);
  game.run(second / 2);
  for (size_t index = 0; index < start.size(); ++index) {
    const float out = std::max(std::abs(start[index].x), std::abs(start[index].y));
    const Vec moved = game.positions()[index] - start[index];
    if (out > 5.9F) {
      EXPECT_GT(dot(moved, normalized_or(start[index], {})), 0.1) << start[index];
    } else if (out < 2.5F) {
      EXPECT_LT(length(moved), 1e-3) << start[index];
    }
  }
}

TEST(Spread, NeedsTwoNeighboursLastsItsDurationAndCoolsDown) {
  Game game(steered_by("{ do = 'spread', duration = 0.5, cooldown = 2 }", "speed = 0"));
  game.spawn({{0, 0}, {1.1F, 0}});
  EXPECT_EQ(game.run_until(second, [&] { return game.count_with(BESET_FLAG_SPREADING) > 0; }),
            second);
  game.spawn({{2.2F, 0}});
  const auto spreads = [&] { return (game.flags()[0] & BESET_FLAG_SPREADING) != 0; };
  EXPECT_LT(game.run_until(second, spreads), second / 2);
  EXPECT_EQ(game.run_until(second, std::not_fn(spreads)), second / 2);
  EXPECT_NEAR(game.run_until(5 * second, spreads), 2.2 * second, 0.2 * second);
}

TEST(Spread, NeverExceedsTheCapOfAGroup) {
  Game game(steered_by("'seek', { do = 'spread', cap = 3, duration = [0.2, 1] }"));
  game.add_target({30, 0});
  const std::vector<Enemy> enemies = game.spawn(block({}, 10, 100));
  require(game.world.set_group(std::span(enemies).first(50), 1));
  std::array<int, 2> most{};
  game.run(15 * second, [&] {
    std::array<int, 2> now{};
    for (size_t index = 0; const beset_flags flags : game.flags()) {
      now[index++ / 50] += (flags & BESET_FLAG_SPREADING) != 0 ? 1 : 0;
    }
    most = {std::max(most[0], now[0]), std::max(most[1], now[1])};
  });
  EXPECT_THAT(most, testing::Each(3));
}

TEST(Spread, LowersTheBlastShareOfAChasingHordeByAThird) {
  const auto blast_share = [](const std::string& steer) {
    double mean = 0;
    for (uint64_t seed = 1; seed <= 5; ++seed) {
      mean += play_text(read_text(source_file("scenarios/arena.toml")),
                        {"enemy.grunt.steer=" + steer}, seed)
                  .blast_share.value_or(NAN) /
              5;
    }
    fmt::print("{}: blast share {:.2f}\n", steer, mean);
    return mean;
  };
  EXPECT_LE(blast_share("['seek', 'spread']"), blast_share("['seek']") * 2 / 3);
}

Vec first_pull(const Game& game, Enemy enemy) {
  Explanation why;
  require(game.world.explain(enemy, why));
  return inner(why.pulls[0].pull);
}

// With speed 0, so that the pulls of a fixed picture can be read.
TEST(Neighbours, PullsMatchBruteForce) {
  for_many_seeds(6, [](uint64_t seed) {
    for (const std::string name : {"separate", "cohere"}) {
      internal::Random random = draws(seed);
      const uint32_t dimensions = 2 + seed % 2;
      Game game(fmt::format("world.dimensions = {}\nenemy.other = {{ radius = 0.03, speed = 0 }}\n",
                            dimensions) +
                steered_by(fmt::format("{{ do = '{}', radius = 1 }}", name),
                           "radius = 0.004\nspeed = 0"));
      require(game.world.set_debug(true));
      std::array<Enemy, 90> enemies{};
      for (size_t index = 0; index < enemies.size(); ++index) {
        enemies[index] = game.spawn({draw_in(random, dimensions == 2 ? 4 : 2, dimensions)},
                                    index < 70 ? 1 : 0)[0];
      }
      game.run(4 * second);
      const std::vector<Vec> places = game.positions();
      for (size_t own = 0; own < 70; ++own) {
        Vec sum;
        float count = 0;
        for (size_t other = 0; other < (name == "cohere" ? 70 : 90); ++other) {
          if (const Vec offset = places[other] - places[own]; other != own && length(offset) < 1) {
            sum = sum + (name == "cohere" ? offset : offset * (1 - 1 / length(offset)));
            ++count;
          }
        }
        const Vec expected = capped(name == "cohere" ? sum * (2 / std::max(count, 1.0F)) : sum, 1);
        EXPECT_LT(length(first_pull(game, enemies[own]) - expected), 0.01) << name;
      }
    }
  });
}

TEST(Align, BringsWanderersIntoStep) {
  const auto agreement = [](const char* steer) {
    Game game(steered_by(steer));
    game.spawn(block({}, 6, 36, 1.5F));
    game.run(4 * second);
    const std::vector<Vec> facings = game.facings();
    return length(std::accumulate(facings.begin(), facings.end(), Vec{})) / 36;
  };
  EXPECT_LT(agreement("{ do = 'wander', weight = 0.3 }"), 0.4);
  EXPECT_GT(agreement("{ do = 'wander', weight = 0.3 }, { do = 'align', radius = 8 }"), 0.9);
}

TEST(Repel, PushesFromAPointOrFromTheHordesCentre) {
  for (const auto& [given, expected] : {std::pair("", Vec{0, 1}),
                                        {", at = [3, 0], radius = 10", {-0.3F, 0.4F}},
                                        {", from = 'horde'", {-1, 0}},
                                        {", radius = 3", {}}}) {
    Game game(room(20) + steered_by(fmt::format("{{ do = 'repel'{} }}", given)));
    require(game.world.set_debug(true));
    const Enemy enemy = game.spawn({{0, 4}, {9, 4}})[0];
    game.run(1);
    EXPECT_LT(length(first_pull(game, enemy) - expected), 1e-5) << given;
  }
}

TEST(Wander, TurnsNoFasterThanItsRateAndKeepsToItsRange) {
  Game game(steered_by("{ do = 'wander', range = 6 }"));
  game.spawn({{50, 0}});
  game.run(second);
  Box visited{{50, 0}, {50, 0}};
  Vec before = game.facings()[0];
  game.run(120 * second, [&] {
    const Vec place = game.positions()[0];
    visited = visited.joined({place, place});
    ASSERT_LT(length(place - Vec{50, 0}), 8);
    ASSERT_NEAR(game.fastest(), 3, 0.01);
    const double turn =
        std::abs(degrees_between(std::exchange(before, game.facings()[0]), game.facings()[0]));
    ASSERT_LE(turn * second, length(place - Vec{50, 0}) < 5.9F ? 120.1 : 180.1);
  });
  EXPECT_GT(length(visited.high - visited.low), 16);
}

TEST(Hold, GoesBackWhenShovedAndFacesItsTarget) {
  Game game(steered_by("'hold'"));
  const Target target = game.add_target({-3, 0.1F});
  game.spawn({{}});
  float farthest = 0;
  game.run_moving(target, {3, 0}, 4 * second,
                  [&] { farthest = std::max(farthest, game.farthest_from({})); });
  EXPECT_GT(farthest, 0.8);
  EXPECT_LT(game.farthest_from({}), 0.51);
  EXPECT_GT(game.facings()[0].x, 0.99);
}

TEST(Hold, CanGoHomeRoundAWall) {
  Game game(R"(wall.box = { min = [4, -6], max = [5, 6] }
    [enemy.guard.state]
    chase.next = { when = "in_reach", to = "back" }
    back.steer = { do = "hold", home = true })");
  game.add_target({9, 0});
  game.spawn({{}});
  EXPECT_LT(game.run_until(10 * second, [&] { return game.states()[0] == 1; }), 10 * second);
  game.run(10 * second);
  EXPECT_LT(game.farthest_from({}), 0.51);
}

TEST(Hold, KnowsAHomeThatIsFirstAskedForLongAfterTheSpawn) {
  Game game("enemy.guard = {}");
  game.add_target({20, 0});
  game.spawn({{-3, 2}});
  game.run(3 * second);
  ASSERT_GT(game.nearest_to({-3, 2}), 5);
  require(game.world.reload("format = 1\nenemy.guard.steer = { do = 'hold', home = true }"));
  game.run(10 * second);
  EXPECT_LT(game.farthest_from({-3, 2}), 0.51);
}

// Each time that a body comes to a wall counts once.
int wall_touches(const char* steer) {
  Game game(room(12) +
            "wall = [{ box = { min = [-5, -2], max = [-3, 4] } }, { circle = { center = [5, 0], "
            "radius = 2 } }]\n" +
            steered_by(steer));
  game.spawn(block({-9, -9}, 10, 20, 2));
  std::array<bool, 20> touching{};
  int touches = 0;
  game.run(60 * second, [&] {
    for (size_t index = 0; const Vec place : game.positions()) {
      const bool touches_now = wall_distance_oracle(game.world, place) < 0.525;
      touches += touches_now && !touching[index] ? 1 : 0;
      touching[index++] = touches_now;
    }
  });
  EXPECT_GT(game.fastest(), 2.9);
  fmt::print("{}: {} wall touches\n", steer, touches);
  return touches;
}

TEST(AvoidWalls, CutsAWanderersTouchesBy90Percent) {
  const int plain = wall_touches("'wander'");
  EXPECT_GT(plain, 100);
  EXPECT_LE(wall_touches("'wander', 'avoid_walls'"), plain / 10);
}

TEST(AvoidWalls, KeepsASeekerOffTheCornerThatItPasses) {
  Game game("wall.box = { min = [-1, -9], max = [1, 3] }\n" + steered_by("'seek', 'avoid_walls'"));
  game.add_target({8, 0});
  game.spawn({{-8, 0}});
  game.run(8 * second,
           [&] { ASSERT_GT(wall_distance_oracle(game.world, game.positions()[0]), 0.55); });
  EXPECT_LT(game.farthest_from({8, 0}), 1.05);
}

// The time until each side has arrived where the other began, over the free time: that of running
// from the one place to the other.
double swap_time(int count, uint64_t seed) {
  const float half = count == 1 ? 0 : 4;
  lab::Play play(lab::read_scenario(fmt::format(R"(format = 1
    enemy = {{ east.hunts = "east", west.hunts = "west" }}
    target = [{{ kind = "east", at = [5, 0], solid = {4} }}, {{ kind = "west", at = [-5, 0], solid = {4} }}]
    spawn = [{{ enemy = "east", count = {0}, area = {{ min = [-{1}, -{3}], max = [-{2}, {3}] }} }},
             {{ enemy = "west", count = {0}, area = {{ min = [{2}, -{3}], max = [{1}, {3}] }} }}])",
                                                count, 5 + half, 5 - half, half, seed % 2 == 0),
                                    "test"),
                 {.seed = seed});
  const auto has_arrived = [&](const lab::Scene::Body& enemy) {
    return length(enemy.position - play.scene().targets[enemy.kind].position) <
           arrival_distance(count);
  };
  while (!play.finished() && !std::ranges::all_of(play.scene().enemies, has_arrived)) {
    play.step();
  }
  return static_cast<double>(play.world().tick()) / second / (10.0 / 3);
}

TEST(SteppingRound, APairSwapsPlaces) { EXPECT_LE(swap_time(1, 1), 1.5); }

TEST(SteppingRound, TwoGroupsOf50SwapPlaces) {
  std::vector<double> times;
  for (uint64_t seed = 1; seed <= (BESET_IS_SANITIZED ? 20 : 400); ++seed) {
    times.push_back(swap_time(50, seed));
  }
  EXPECT_LE(std::ranges::max(std::span(times).first(20)), 2.5);
  std::ranges::sort(times);
  const double mean =
      std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
  fmt::print("times the free time: mean {:.2f}, worst {:.2f}, {} over 2.5\n", mean, times.back(),
             times.end() - std::ranges::upper_bound(times, 2.5));
  EXPECT_LE(mean, 2);
  EXPECT_LE(times[times.size() * 49 / 50 - 1], 2.5);
  EXPECT_LE(times.back(), 5) << "one was trapped";
}

TEST(SteppingRound, TheCrowdsOfTwoTargetsSideBySideComeToRest) {
  for (const char* apart : {"1.5", "4"}) {
    const lab::Metrics piles = play_text(fmt::format(R"(format = 1
      run.seconds = 60
      enemy.grunt = {{}}
      spawn = {{ enemy = "grunt", count = 100, area = {{ min = [-30, -10], max = [-10, 10] }} }}
      target = [{{ cap = 50 }}, {{ at = [{}, 0] }}])",
                                                     apart));
    EXPECT_LT(piles.jitter, 0.02) << apart;
  }
}

TEST(SteppingRound, OneThatRunsSquareIntoAnotherTargetSlidesRoundIt) {
  Game game;
  game.add_target({10, 0});
  game.add_target({}, "statue");
  game.spawn({{-5, 0}});
  game.run(7 * second);
  EXPECT_LT(game.farthest_from({10, 0}), 1.05);
}

TEST(SteppingRound, OneThatMakesNoProgressWalksRoundALineOfGuards) {
  Game game("[enemy.grunt]\n[enemy.guard]\nmass = 1000\nsteer = 'hold'");
  game.add_target({10, 0.55F});
  game.spawn({{-5, 0.55F}});
  game.spawn(block({0, -4.4F}, 1, 9), 1);
  EXPECT_LT(game.run_until(20 * second, [&] { return game.nearest_to({10, 0.55F}) < 1.05F; }),
            15 * second);
}

}  // namespace
}  // namespace beset::test
