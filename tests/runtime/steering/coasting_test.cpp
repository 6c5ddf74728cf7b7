// In a large horde, an enemy that has nothing to react to keeps its steering for a few ticks.
#include "replay/siege_game.h"
#include "replay/thread_pool.h"
#include "support/support.h"

namespace beset::test {
namespace {

// One enemy of that steering, alone or with enough bystanders to make its horde large.
struct Lone {
  Lone(const std::string& steer, bool is_large, Vec start = {})
      : game(steered_by(steer) + "[enemy.bystander]\nsteer = []"), enemy(game.spawn({start})[0]) {
    game.spawn(block({-5000, 0}, 20, is_large ? 300 : 0, 2), 1);
  }
  [[nodiscard]] Vec place() const { return game.positions()[0]; }

  Game game;
  Enemy enemy;
};

TEST(Coasting, AnApproachTakesAsLongAsInASmallHorde) {
  for (const char* steer : {"'seek'", "'intercept'", "'angle'", "'encircle'", "'offset'",
                            "'surround'", "'stand_off'"}) {
    std::array<Vec, 2> ends;
    for (const bool is_large : {false, true}) {
      Lone lone(steer, is_large);
      lone.game.run_moving(lone.game.add_target({60, -20}), {0, 1}, 30 * second);
      ends[is_large ? 1 : 0] = lone.place();
    }
    EXPECT_GT(ends[0].x, 45) << steer;
    EXPECT_LT(length(ends[1] - ends[0]), 0.5) << steer;
  }
}

TEST(Coasting, AWandererKeepsItsPathAndTurnsSmoothly) {
  Lone small("'wander'", false);
  Lone large("'wander'", true);
  for (Lone* lone : {&small, &large}) {
    lone->game.add_target({900, 0});
    lone->game.run(second / 2);
  }
  Vec facing = large.game.facings()[0];
  small.game.run(5 * second, [&] {
    large.game.run(1);
    const Vec before = std::exchange(facing, large.game.facings()[0]);
    ASSERT_LT(std::abs(degrees_between(before, facing)), 6);
  });
  EXPECT_NE(large.place(), small.place()) << "it never coasted";
  EXPECT_LT(length(large.place() - small.place()), 3);
}

TEST(Coasting, ATeleportOrANewTargetTellsOnTheNextTick) {
  for (int wait = 0; wait < 8; ++wait) {
    Lone lone("'seek'", true);
    const Target first = lone.game.add_target({200, 0});
    const Target other = lone.game.add_target({0, 900});
    const auto change_after = [&](const Status& order) {
      require(order);
      const Vec before = lone.game.velocities()[0];
      lone.game.run(1);
      return lone.game.velocities()[0] - before;
    };
    lone.game.run(second + wait);
    EXPECT_LT(change_after(lone.game.world.teleport_target(first, {-200, 0, 0})).x, -0.1);
    lone.game.run(second);
    EXPECT_GT(change_after(lone.game.world.set_target({&lone.enemy, 1}, other)).y, 0.1);
  }
}

TEST(Coasting, ALureIsNoticedWithinEightTicks) {
  for (int wait = 0; wait < 8; ++wait) {
    Lone lone("'seek'", true);
    lone.game.add_target({200, 0});
    lone.game.run(second + wait);
    const Target lure = lone.game.add_target({0, 9});
    lone.game.run(8);
    EXPECT_EQ(lone.game.targets()[0].slot, lure.slot);
  }
}

TEST(Coasting, TheFirstTickOfDebuggingExplainsEveryEnemy) {
  Game game(steered_by("'seek', 'separate'"));
  game.add_target({500, 0});
  const std::vector<Enemy> enemies = game.spawn(block({}, 20, 300, 3));
  game.run(second);
  require(game.world.set_debug(true));
  game.run(1);
  for (const Enemy enemy : enemies) {
    Explanation why;
    require(game.world.explain(enemy, why));
    ASSERT_GT(why.pulls[0].pull.x, 0.9);
    ASSERT_EQ(why.goal.x, 500);
  }
}

TEST(Coasting, ThreadsVectorsDebuggingAndRestoringDoNotShowInTheHash) {
  World plain = start_siege_game();
  World other = start_siege_game();
  ThreadPool pool(3);
  std::string bytes;
  for (uint64_t tick = 0; tick < 600; ++tick) {
    WorldDef def;
    require(other.get(def));
    def.threads = tick % 3 == 0 ? beset_threads{} : pool.lend();
    const auto simd = static_cast<beset_simd>(BESET_SIMD_SCALAR + tick / 5 % 4);
    def.simd = beset_simd_supported(simd) != 0 ? simd : BESET_SIMD_BEST;
    require(other.set(def));
    require(other.set_debug(tick % 7 == 0));
    for (World* world : {&plain, &other}) {
      stir_siege(*world);
    }
    if (tick % 11 == 0) {
      require(other.save(bytes));
      require(other.restore(bytes));
    }
    for (World* world : {&plain, &other}) {
      require(world->step());
    }
    ASSERT_EQ(other.hash(), plain.hash()) << tick;
  }
  EXPECT_GT(pool.runs, 1000);
}

}  // namespace
}  // namespace beset::test
