// What defines each role of scenarios/roguelite.toml, in its own rooms.
#include "support/fight_support.h"

namespace beset::test {

namespace {

class Roguelite : public testing::TestWithParam<uint64_t> {
 protected:
  // With only these spawns, and this player.
  [[nodiscard]] static Fight cast(const std::string& spawns, const std::string& player) {
    return Fight(read_text(source_file("scenarios/roguelite.toml")),
                 {"spawn=[" + spawns + "]", "target={ radius = 0.4, " + player + " }"}, GetParam());
  }
};

TEST_P(Roguelite, GruntsGoRoundTheFireAndWindUpBeforeEachBlow) {
  Fight fight = cast("{ enemy = 'grunt', count = 6, area = { min = [26, 4], max = [29, 8] } }",
                     "at = [18.5, 6]");
  std::map<uint32_t, uint64_t> wound_up;
  int blows = 0;
  fight.run(10, [&] {
    for (const lab::Scene::Body& grunt : fight.scene().enemies) {
      ASSERT_GT(length(grunt.position - Vec{23, 6}), 2 + 0.9 * grunt.radius);
    }
    for (const Event& event : fight.play.world().events()) {
      if (event.type == BESET_EVENT_WIND_UP) {
        wound_up[event.enemy.slot] = event.tick;
      } else if (event.type == BESET_EVENT_STRIKE) {
        EXPECT_NEAR(static_cast<double>(event.tick - wound_up[event.enemy.slot]), 0.4 * second, 1);
        ++blows;
      }
    }
  });
  EXPECT_EQ(wound_up.size(), 6);
  EXPECT_GE(blows, 15);
}

TEST_P(Roguelite, TheBullGoresAPlayerWhoStandsAndStunsItselfOnTheWallBehindOneWhoDoesNot) {
  for (const bool steps_aside : {false, true}) {
    Fight fight =
        cast("{ enemy = 'bull', at = [34, 17], scatter = 0.5 }", "at = [42, 17], health = 9");
    ASSERT_TRUE(fight.run_until([&] { return fight.state_of(0) == "charge"; }, 2));
    fight.run(0.1);
    const Vec start = fight.body(0).position;
    const Vec line = normalized_or(fight.player() - start, {});
    for (float aside = 0; steps_aside && aside < 2; aside += 0.1F) {
      fight.play.set_target_position(0, {42, 17 + aside});
      fight.play.step();
    }
    ASSERT_TRUE(fight.run_until([&] { return fight.state_of(0) == "stunned"; }, 2));
    const Vec end = fight.body(0).position;
    EXPECT_NEAR(end.x, 46 - 0.8, 0.2);
    EXPECT_NEAR(cross(line, end - start), 0, 0.4);
    EXPECT_EQ(fight.play.combat().health(0), steps_aside ? 9 : 6);
    fight.run(1.9, [&] { ASSERT_LT(length(fight.body(0).position - end), 0.3); });
    EXPECT_TRUE(fight.run_until([&] { return fight.state_of(0) != "stunned"; }, 0.2));
  }
}

TEST_P(Roguelite, ArchersKeepTheirDistanceAndShootAcrossThePitByTurns) {
  Fight fight = cast("{ enemy = 'archer', count = 3, area = { min = [33, 9], max = [37, 11] } }",
                     "at = [35, 2], health = 99");
  size_t most_at_once = 0;
  fight.run(12, [&] {
    for (const lab::Scene::Body& archer : fight.scene().enemies) {
      ASSERT_THAT(length(archer.position - fight.player()),
                  testing::AllOf(testing::Gt(4), testing::Lt(10.5)));
    }
    size_t strikes = 0;
    for (const Event& event : fight.play.world().events()) {
      strikes += event.type == BESET_EVENT_STRIKE ? 1 : 0;
    }
    most_at_once = std::max(most_at_once, strikes);
  });
  EXPECT_LE(fight.play.combat().health(0), 99 - 9);
  EXPECT_EQ(most_at_once, 1);
}

TEST_P(Roguelite, TheHealerFollowsTheWoundedAndHealsThem) {
  // The captain marches on while it is tended, and the grunt by the healer is whole.
  Fight fight = cast(
      "{ enemy = 'healer', at = [28, 9] }, { enemy = 'captain', at = [19, 17], health = 1 }, "
      "{ enemy = 'grunt', at = [28, 2] }",
      "at = [2, 2]");
  ASSERT_TRUE(fight.run_until([&] { return fight.body(1).health > 1; }, 8));
  ASSERT_TRUE(fight.run_until(
      [&] {
        EXPECT_LT(length(fight.body(0).position - fight.body(1).position), 7);
        return fight.body(1).health == 6;
      },
      12));
  fight.run(0.5);
  EXPECT_EQ(fight.body(0).prey, lab::Scene::nobody);
}

TEST_P(Roguelite, TheSquadKeepsWithItsCaptainFightsWithItAndFallsInAgain) {
  Fight fight = cast(
      "{ enemy = 'captain', at = [19, 17], group = 'squad' }, { enemy = 'soldier', count = 4, "
      "area = { min = [17, 15], max = [21, 19] }, group = 'squad' }",
      "at = [25, 25], appears = 14, vanishes = 24, health = 999");
  const auto all_keep_with_it = [&] {
    return std::ranges::all_of(fight.scene().enemies, [&](const lab::Scene::Body& any) {
      return length(any.position - fight.body(0).position) < 5.5;
    });
  };
  float marched = 0;
  Vec last = fight.body(0).position;
  fight.run(13.9, [&] {
    marched += length(fight.body(0).position - last);
    last = fight.body(0).position;
    ASSERT_TRUE(all_keep_with_it());
  });
  EXPECT_GT(marched, 15);
  EXPECT_EQ(fight.body(0).health, 6);
  EXPECT_TRUE(fight.run_until(
      [&] {
        return std::ranges::count(fight.scene().enemies, 0U, &lab::Scene::Body::hunts) == 5 &&
               fight.play.combat().health(0) < 999;
      },
      10));
  fight.run(36 - fight.seconds());
  EXPECT_EQ(fight.state_of(0), "march");
  EXPECT_TRUE(all_keep_with_it());
}

TEST_P(Roguelite, AGuardWalksItsRoundsAndMissesAQuietPlayerNextDoor) {
  Fight fight = cast("{ enemy = 'guard', at = [3, 17] }", "at = [12, 10]");
  for (const Vec corner : {Vec{11, 17}, {11, 23}, {3, 23}, {3, 17}}) {
    EXPECT_TRUE(fight.run_until(
        [&] {
          EXPECT_EQ(fight.state_of(0), "patrol");
          return length(fight.body(0).position - corner) < 1;
        },
        8))
        << corner;
  }
}

TEST_P(Roguelite, AGuardHearsAShotSearchesThereAndGoesBackToItsRounds) {
  // The player shoots a healer in the next room, and slips away.
  Fight fight = cast("{ enemy = 'guard', at = [3, 17] }, { enemy = 'healer', at = [11, 3] }",
                     "at = [9, 9], weapon = { type = 'beam', range = 7, reload = 99 }");
  ASSERT_TRUE(fight.run_until([&] { return fight.state_of(0) == "search"; }, 1.5));
  fight.play.set_target_position(0, {44, 2});
  ASSERT_TRUE(fight.run_until([&] { return length(fight.body(0).position - Vec{9, 9}) < 1.5; }, 8));
  float farthest = 0;
  ASSERT_TRUE(fight.run_until(
      [&] {
        farthest = std::max(farthest, length(fight.body(0).position - Vec{9, 9}));
        return fight.state_of(0) == "patrol";
      },
      15));
  EXPECT_GT(farthest, 1.5);
  EXPECT_TRUE(fight.run_until([&] { return fight.body(0).position.y > 16; }, 15));
}

TEST_P(Roguelite, AGuardThatSeesThePlayerRaisesTheAlarm) {
  // The second walks away from the player, with its back turned.
  const std::string second_guard = "{ enemy = 'guard', at = [10, 23], facing = [-1, 0] }";
  for (const bool has_lookout : {false, true}) {
    Fight fight = cast(second_guard + (has_lookout ? ", { enemy = 'guard', at = [11, 17], "
                                                     "facing = [1, -1] }"
                                                   : ""),
                       "at = [13, 15]");
    EXPECT_EQ(fight.run_until([&] { return fight.state_of(0) == "chase"; }, 1.5), has_lookout);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, Roguelite, testing::Values(1, 2, 3));

}  // namespace

}  // namespace beset::test
