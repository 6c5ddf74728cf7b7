// Enemies that hunt, follow and flee each other.
#include "support/surface_game.h"

namespace beset::test {
namespace {

std::vector<Enemy> prey_of(const Game& game) { return game.column<Enemy>(&beset_read_def::prey); }

// By slot, or -1 for none.
int prey_slot(const Game& game, size_t hunter) {
  const Enemy prey = prey_of(game)[hunter];
  return prey.generation != 0 ? static_cast<int>(prey.slot) : -1;
}

TEST(Sides, EachChoosesTheNearestAsABruteForceSearchDoes) {
  for_many_seeds(8, [](uint64_t seed) {
    auto random = draws(seed);
    const uint32_t dimensions = 2 + seed % 2;
    Game game(fmt::format("world.dimensions = {}\n", dimensions) +
              "[enemy.orc]\nradius = 0.01\nsteer = []\nhunts = [{ enemy = 'orc', tag = 'Rich', "
              "within = 9 }, { enemy = 'knight' }]\n"
              "[enemy.knight]\nradius = 0.01\nsteer = []\nhunts = [{ enemy = 'orc' }]");
    const size_t each = seed % 3 == 0 ? 10 : 150;
    std::vector<Vec> places(2 * each);
    std::ranges::generate(places, [&] { return draw_in(random, 30, dimensions); });
    const std::vector<Enemy> orcs =
        game.spawn({places.begin(), places.begin() + static_cast<ptrdiff_t>(each)});
    game.spawn({places.begin() + static_cast<ptrdiff_t>(each), places.end()}, 1);
    require(game.world.set_tag(std::span(orcs).first(each / 5), "rich", true));
    game.run(1);
    const auto nearest = [&](size_t from, size_t first, size_t end, float within) {
      int best = -1;
      for (size_t other = first; other < end; ++other) {
        if (other != from && length(places[other] - places[from]) < within) {
          within = length(places[other] - places[from]);
          best = static_cast<int>(other);
        }
      }
      return best;
    };
    for (size_t index = 0; index < places.size(); ++index) {
      const int rich = index < each ? nearest(index, 0, each / 5, 9) : -1;
      ASSERT_EQ(prey_slot(game, index), rich >= 0
                                            ? rich
                                            : (index < each ? nearest(index, each, 2 * each, 999)
                                                            : nearest(index, 0, each, 999)));
    }
  });
}

TEST(Sides, PreyAndTargetsRankByTheListAndALossIsMadeGoodOnTheNextTick) {
  Game game(
      "[enemy.orc]\nsteer = []\nhunts = [{ kind = 'gold', within = 3 }, { enemy = 'knight', within "
      "= 10 }, 'player']\n[enemy.knight]\nsteer = []");
  const Target player = game.add_target({0, 2});
  game.spawn({{}});
  const std::vector<Enemy> knights = game.spawn({{5, 0}, {8, 0}, {12, 0}}, 1);
  for (const int expected : {1, 2}) {
    game.run(1);
    EXPECT_EQ(prey_slot(game, 0), expected);
    EXPECT_EQ(game.targets()[0].generation, 0U);
    require(game.world.remove(std::span(knights).subspan(static_cast<size_t>(expected - 1), 1)));
  }
  game.run(1);
  EXPECT_TRUE(same(game.targets()[0], player));
  require(game.world.teleport(std::span(knights).last(1), std::array{Vec3{6, 0, 0}}.data()));
  game.run(16);
  EXPECT_EQ(prey_slot(game, 0), 3);
  const Target gold = game.add_target({-2, 0}, "gold");
  game.run(16);
  EXPECT_EQ(prey_slot(game, 0), -1);
  EXPECT_TRUE(same(game.targets()[0], gold));
}

TEST(Sides, AHealerFollowsWhoeverHasTheTag) {
  Game game(
      "[enemy.healer]\nreach = 2\nhunts = [{ tag = 'wounded' }]\nattack = { damage = -1 "
      "}\n[enemy.grunt]\nsteer = []");
  game.spawn({{}});
  const std::vector<Enemy> grunts = game.spawn({{3, 0}, {0, 9}}, 1);
  game.run(second);
  EXPECT_EQ(game.positions()[0], Vec{});
  require(game.world.set_tag(std::span(grunts).last(1), "wounded", true));
  ASSERT_LT(game.run_until(4 * second, [&] { return !game.events_of(BESET_EVENT_STRIKE).empty(); }),
            3 * second);
  EXPECT_EQ(game.events_of(BESET_EVENT_STRIKE)[0].prey.slot, grunts[1].slot);
  EXPECT_EQ(game.events_of(BESET_EVENT_STRIKE)[0].target.generation, 0U);
  require(game.world.set_tag(grunts, "wounded", false));
  game.run(1);
  EXPECT_EQ(prey_slot(game, 0), -1);
}

TEST(Sides, AHunterGoesRoundWallsAfterPreyThatMovesAndPassesOverOneThatIsSealedIn) {
  Game game(room(20) +
            "[[wall]]\nline = [[0, -20], [0, 12]]\n[[wall]]\nline = [[-9, 2], [-5, 2], [-5, 6], "
            "[-9, 6], [-9, 2]]\n"
            "[enemy.wolf]\nspeed = 4\nhunts = [{ enemy = 'sheep' }]\nattack = "
            "{}\n[enemy.sheep]\nspeed = 1\nsteer = ['wander']");
  game.spawn(block({-8, -4}, 3, 6));
  const Enemy free = game.spawn({{-7, 4}, {8, -9}}, 1)[1];
  std::vector<bool> has_bitten(6);
  game.run(25 * second, [&] {
    for (const Event& bite : game.events_of(BESET_EVENT_STRIKE)) {
      EXPECT_EQ(bite.prey.slot, free.slot);
      has_bitten[bite.enemy.slot] = true;
    }
  });
  EXPECT_GE(std::ranges::count(has_bitten, true), 5);
}

TEST(Sides, FollowersRingTheirOwnLeaderAndPreyFlees) {
  Game game(
      "[enemy.captain]\nsteer = []\n[enemy.guard]\nhunts = [{ enemy = 'captain', same_group = true "
      "}]\n"
      "steer = [{ do = 'stand_off', distance = 3, posts = 4 }]\n"
      "[enemy.mouse]\nhunts = [{ enemy = 'guard', within = 6 }]\nsteer = ['flee']");
  const std::vector<Enemy> captains = game.spawn({{0, 0}, {20, 0}});
  const std::vector<Enemy> guards = game.spawn(block({3, -2}, 2, 4), 1);
  game.spawn({{18, 2}}, 2);
  require(game.world.set_group(std::span(captains).last(1), 7));
  require(game.world.set_group(guards, 7));
  game.run(12 * second);
  const std::vector<Vec> places = game.positions();
  EXPECT_GT(bearing_gaps({places.begin() + 2, places.begin() + 6}, {20, 0})[0], 80);
  for (size_t index = 2; index < 6; ++index) {
    EXPECT_NEAR(length(places[index] - Vec{20, 0}), 3, 0.2F);
    EXPECT_GT(length(places[index] - places[6]), 5.9F);
  }
}

TEST(Sides, AStateHasItsOwnHuntsAndTransitionsAskWhatIsHunted) {
  Game game(
      "[enemy.orc]\nhunts = [{ enemy = 'knight' }]\n"
      "[enemy.orc.state.fight]\nnext = [{ tag = 'hurt', enemy = 'knight', to = 'run' }]\n"
      "[enemy.orc.state.run]\nhunts = 'shrine'\nsteer = ['charge']\nnext = [{ no_tag = 'hurt', to "
      "= 'sulk' }]\n"
      "[enemy.orc.state.sulk]\nhunts = []\n[enemy.knight]\nsteer = []");
  const Target shrine = game.add_target({0, 30}, "shrine");
  const std::vector<Enemy> orc = game.spawn({{}});
  game.spawn({{30, 0}}, 1);
  game.run(1);
  require(game.world.set_tag(orc, "hurt", true));
  game.run(second);
  EXPECT_TRUE(same(game.targets()[0], shrine));
  EXPECT_NEAR(degrees_of(game.velocities()[0]), 90, 1);
  require(game.world.set_tag(orc, "hurt", false));
  game.run(second);
  EXPECT_EQ(game.targets()[0].generation + prey_of(game)[0].generation, 0U);
}

TEST(Sides, ACharmChangesSidesInPlace) {
  Game game(
      "[enemy.orc]\nhunts = [{ enemy = 'ally' }, 'player']\n[enemy.ally]\nradius = 1\nspeed = "
      "1\nhunts = [{ enemy = 'orc' }]");
  game.add_target({-50, 0});
  const std::vector<Enemy> orcs = game.spawn({{0, 0}, {9, 0}});
  game.run(1);
  require(game.world.change_kind(std::span(orcs).first(1), 1));
  game.run(20);
  EXPECT_EQ(game.radii()[0], 1);
  EXPECT_EQ(prey_slot(game, 0), 1);
  EXPECT_EQ(prey_slot(game, 1), 0);
  EXPECT_NEAR(game.velocities()[0].x, 1, 0.01F);
  require(game.world.change_kind(orcs, 0));
  game.run(1);
  EXPECT_EQ(prey_slot(game, 0) + prey_slot(game, 1), -2);
}

TEST(Sides, AReloadThatReordersKindsKeepsWhoHuntsWhom) {
  const std::string wolf = "[enemy.wolf]\nhunts = [{ enemy = 'sheep' }]\n";
  Game game(wolf + "[enemy.dog]\n[enemy.sheep]");
  game.spawn({{}});
  game.spawn({{3, 0}}, 1);
  game.spawn({{9, 0}}, 2);
  require(game.world.reload("format = 1\n[enemy.cat]\n[enemy.sheep]\n" + wolf));
  game.run(1);
  EXPECT_EQ(prey_slot(game, 0), 2);
  expect_refused(
      game.world.reload("format = 1\n[enemy.wolf]\nhunts = [\n  { enemy = 'shep' }]\n[enemy.sheep]",
                        "farm"),
      BESET_BAD_TEXT, "farm:4:");
}

TEST(Sides, AnArmyClimbsToItsFoes) {
  SurfaceGame game(
      hall_with_gallery(),
      person_text("hunts = [{ enemy = 'knight' }]\n[enemy.knight]\nsteer = []\nmass = 99"));
  game.spawn(block({-2, -2}, 4, 12));
  game.spawn({{0, 0, 3}}, 1);
  game.run(20 * second);
  EXPECT_LT(game.farthest_from(game.positions().back()), 3);
}

}  // namespace
}  // namespace beset::test
