// Every tactic that closes on a target gets there.
#include <set>

#include "support/random_chase.h"
#include "support/support.h"

namespace beset::test {
namespace {

void expect_all_to_arrive(Layout layout, const std::string& steer, int levels) {
  // The longest back way, at the lowest speed, and back again.
  constexpr float most_seconds = 90;
  for_many_seeds(levels, [&](uint64_t seed) {
    const ChaseResult chase = play_random_chase(layout, steer, seed, most_seconds);
    EXPECT_TRUE(chase.all_arrived) << chase.scenario;
    EXPECT_TRUE(layout == Layout::dungeon || chase.seconds < chase.walk_seconds + 10)
        << chase.seconds << " s in\n"
        << chase.scenario;
  });
}

class AFewEnemies : public testing::TestWithParam<const char*> {};

TEST_P(AFewEnemies, ReachAPlayerInAnyEmptyRoom) {
  expect_all_to_arrive(Layout::empty_room, GetParam(), 500);
}

TEST_P(AFewEnemies, ReachAPlayerInAnyDungeon) {
  expect_all_to_arrive(Layout::dungeon, GetParam(), 200);
}

INSTANTIATE_TEST_SUITE_P(Arrival, AFewEnemies,
                         testing::Values("'seek'", "'seek', 'flank'", "'surround'", "'encircle'",
                                         "'seek', 'cohere'"));

TEST(Arrival, AligningOrWanderingHuntersCrossADungeonToo) {
  expect_all_to_arrive(Layout::dungeon, "'seek', 'align'", 30);
  expect_all_to_arrive(Layout::dungeon, "'seek', 'wander'", 30);
}

TEST(Arrival, BlendedHuntersGoOnToTouchAStandingPlayer) {
  for (const char* approach : {"'seek'", "'surround'", "'encircle'"}) {
    for (const char* pull : {"'wander'", "'align'", "'cohere'", "'separate'"}) {
      for_many_seeds(10, [&](uint64_t seed) {
        internal::Random random = draws(seed);
        const float speed = random.between(2, 10);
        const std::string text =
            fmt::format("world.seed = {}\n", seed) +
            steered_by(fmt::format("{}, {}", approach, pull),
                       fmt::format("speed = {}\nacceleration = {}", speed, speed * 2));
        Game game(text);
        game.add_target({});
        const int count = 1 + static_cast<int>(seed % 3);
        game.spawn(block(Vec{12, 0} + draw_in(random, 4), 2, count, 2));
        // One may stand behind another.
        const auto have_come = [&] {
          return game.nearest_to({}) < 1.05F && game.farthest_from({}) < 0.1 + 1.05 * count;
        };
        EXPECT_LT(game.run_until(40 * second, have_come), 40 * second) << text;
      });
    }
  }
}

TEST(Arrival, RingsCloseInAnyDungeon) { expect_all_to_arrive(Layout::dungeon, "'ring'", 100); }

TEST(Arrival, ArchersThatStartExactlyInLineAllGetWithinReach) {
  Game game("world.bounds = { min = [-40, -1.5], max = [2, 1.5] }\nenemy.archer.reach = 9");
  game.add_target({});
  game.spawn(block({-30, 0}, 8, 8, 1.5F));
  game.run(25 * second);
  EXPECT_EQ(game.count_with(BESET_FLAG_IN_REACH), 8);
}

TEST(Arrival, CohereDoesNotHoldAHunterToOneThatIsWalledIn) {
  Game game("wall.line = [[-1, -1], [-3, -1], [-3, 1], [-1, 1], [-1, -1]]\n" +
            steered_by("'seek', 'cohere'"));
  game.add_target({20, 0});
  game.spawn({{0, 0}, {-2, 0}});
  // At no less than half its speed.
  game.run(13 * second);
  EXPECT_LT(game.nearest_to({20, 0}), 1.1);
}

TEST(Arrival, APullThatOutweighsTheApproachStillWins) {
  Game game(
      steered_by("{ do = 'seek', weight = 0.5 }, 'cohere'", "state.a = {}\nstate.b.steer = []"));
  game.add_target({20, 0});
  const std::vector<Enemy> pair = game.spawn({{0, 0}, {-1.5F, 0}});
  require(game.world.set_state({&pair[1], 1}, 1));
  game.run(10 * second);
  EXPECT_LT(game.farthest_from({-1.5F, 0}), 2);
}

TEST(Arrival, APlayerWhoFidgetsInACornerIsReachedByAll) {
  for (const char* steer : {"'seek', 'flank'", "'surround'"}) {
    for_many_seeds(20, [&](uint64_t seed) {
      internal::Random random = draws(seed);
      Game game(fmt::format("world.seed = {}\n", seed) +
                "wall.line = [[0, 0], [12, 0], [12, 12], [0, 12], [0, 0]]\n" +
                steered_by(steer, "radius = 0.35\nspeed = 4"));
      const Vec corner{1.5F, random.between(1.5F, 4.5F)};
      const Target target = game.add_target(corner);
      game.spawn(block({random.between(6, 8), random.between(6, 9)}, 2, 4, 2));
      std::array<bool, 4> has_come{};
      game.run(12 * second, [&] {
        const float sway = 0.4F * std::sin(static_cast<float>(game.world.tick()) / 6);
        require(game.world.move_target(target, outer(corner + Vec{0, sway})));
        for (size_t index = 0; const Vec place : game.positions()) {
          has_come[index++] |= length(place - corner) < 2;
        }
      });
      EXPECT_THAT(has_come, testing::Each(true)) << steer;
    });
  }
}

int ticks_past_mud(const std::string& steer, Vec way) {
  Game game("ground = { circle = { center = [0, 0], radius = 3 }, cost = 20, speed = 0.05 }\n" +
            steered_by(steer));
  game.add_target(way * 7);
  game.spawn({way * -15 + left_of(way) * 0.2F});
  return game.run_until(60 * second, [&] { return game.nearest_to(way * 7) < 1.06F; });
}

// Straight through would take 45 s, and the way round takes 7.3.
TEST(Arrival, EveryApproachGoesRoundMud) {
  for (const Vec way : {Vec{1, 0}, Vec{-0.6F, 0.8F}, Vec{0, -1}}) {
    EXPECT_LT(ticks_past_mud("'intercept'", way), 9 * second);
    for (const char* steer : {"{ do = 'offset', ahead = 1, strike = 1 }", "'surround'",
                              "{ do = 'ring', radius = 2, wait = 0 }"}) {
      EXPECT_LT(ticks_past_mud(steer, way), 16 * second) << steer;
    }
  }
}

TEST(Arrival, APlaceThatLiesInMudIsStillTaken) {
  Game game("ground = { circle = { center = [8, 0], radius = 3 }, cost = 20, speed = 0.5 }\n" +
            steered_by("{ do = 'offset', x = 8 }"));
  game.add_target({});
  game.spawn({{20, 5}});
  game.run(25 * second);
  EXPECT_LT(game.farthest_from({8, 0}), 0.5);
}

TEST(Arrival, ArchersInACorridorAllGetWithinReachWhetherWallsOrBoundsMakeIt) {
  for (const char* corridor : {"world.bounds = { min = [-30, -1.5], max = [2, 1.5] }",
                               "wall.line = [[-30, -1.5], [2, -1.5], [2, 1.5], [-30, 1.5]]"}) {
    for_many_seeds(10, [&](uint64_t seed) {
      lab::Play play(lab::read_scenario(fmt::format(R"(format = 1
        {}
        enemy.archer.reach = 9
        spawn = {{ enemy = "archer", count = 16, area = {{ min = [-29, -1.5], max = [-15, 1.5] }} }}
        target.at = [0, 0])",
                                                    corridor),
                                        "corridor"),
                     {.seed = seed});
      for (int tick = 0; tick < 25 * second; ++tick) {
        play.step();
      }
      Game game;
      game.world = std::move(play.world());
      EXPECT_EQ(game.count_with(BESET_FLAG_IN_REACH), 16) << corridor;
    });
  }
}

}  // namespace
}  // namespace beset::test
