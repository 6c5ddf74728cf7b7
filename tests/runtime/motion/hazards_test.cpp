// Keeping out of hazards, and leaving blasts.
#include "support/surface_game.h"

namespace beset::test {
namespace {

const std::string round_fire =
    "[[ground]]\ncircle = { center = [0, 0], radius = 3 }\nhazard = true\n";

constexpr float least_gap = 0.498F;  // a radius, less the slop of any wall

Ground add_blast(Game& game, Vec centre, float radius, float seconds) {
  const Vec3 point = outer(centre);
  WallDef area;
  area.shape = BESET_SHAPE_CIRCLE;
  area.points = &point;
  area.point_count = 1;
  area.radius = radius;
  GroundDef def;
  def.lands_in = seconds;
  Ground blast{};
  require(game.world.add_ground(area, def, &blast));
  return blast;
}

TEST(Hazards, NoBehaviourEntersOneThatItCanGoRound) {
  for (uint32_t index = 0; index < beset_behaviour_count(); ++index) {
    BehaviourInfo info;
    ASSERT_EQ(beset_behaviour_get(index, &info, nullptr), BESET_OK);
    Game game(room(14) + round_fire +
              "[[ground]]\nbox = { min = [3, 4], max = [8, 6] }\nhazard = true\n" +
              "[[path]]\nname = 'over'\npoints = [[-8, 0], [0, 0], [8, 5]]\n" +
              steered_by(fmt::format("'{}'", info.name)));
    const Target player = game.add_target({5, 0});
    game.spawn(block({-12, -3}, 7, 40));
    const auto check = [&] {
      for (const Vec place : game.positions()) {
        ASSERT_GE(length(place), 3 + least_gap) << info.name;
        ASSERT_GE(Box({3, 4}, {8, 6}).squared_distance_to(place), least_gap * least_gap)
            << info.name;
      }
    };
    game.run(8 * second, check);
    // He runs through the second fire, and they do not follow him in.
    game.run_moving(player, {0, 2}, 4 * second, check);
  }
}

// Fires of any size on a jittered grid, so some gaps fit only the small, and some none.
TEST(Hazards, AMixedCrowdGetsThroughAFieldOfFiresAndTouchesNone) {
  for_many_seeds(6, [](uint64_t seed) {
    auto random = draws(seed);
    std::string text = room(20);
    std::vector<internal::Ball> fires;
    for (const Vec place : block({-8, -10}, 4, 20, 5)) {
      const internal::Ball& fire = fires.emplace_back(
          internal::Ball{place + draw_in(random, 0.5F), random.between(0.3F, 2.4F)});
      text +=
          fmt::format("[[ground]]\ncircle = {{ center = [{}, {}], radius = {} }}\nhazard = true\n",
                      fire.centre.x, fire.centre.y, fire.radius);
    }
    const std::array tactics{"'seek'", "'surround'", "'encircle'"};
    Game game(text +
              steered_by(tactics[seed % tactics.size()], "radius = [0.25, 0.8]\nspeed = [3, 6]"));
    game.add_target({16, 0});
    game.spawn(block({-19, -8}, 5, 60, 1.4F));
    game.run(25 * second, [&] {
      const std::vector<Vec> places = game.positions();
      const std::vector<float> radii = game.radii();
      float least = 1;
      for (size_t index = 0; index < places.size(); ++index) {
        for (const internal::Ball& fire : fires) {
          least =
              std::min(least, (length(places[index] - fire.centre) - fire.radius) / radii[index]);
        }
      }
      ASSERT_GT(least, 0.99F);
    });
    EXPECT_LT(game.farthest_from({16, 0}), 10);
  });
}

TEST(Hazards, SeekersGetRoundAndFlyersGoOver) {
  Game game(round_fire + "[enemy.grunt]\n[enemy.bat]\nflies_over = [1]");
  game.add_target({9, 0});
  game.spawn({{-6, 0}}, 1);
  game.spawn(block({-14, -3}, 7, 40));
  game.run(2 * second);
  EXPECT_LT(length(game.positions()[0]), 0.5F);
  game.run(10 * second);
  EXPECT_LT(game.farthest_from({9, 0}), arrival_distance(41));
}

TEST(Hazards, TheyCrossOnlyTheOneThatCutsThemOffAndDoNotStopInIt) {
  for (const char* kind :
       {"[enemy.grunt]", "[enemy.grunt]\nreach = 8", "[enemy.grunt]\nsteer = ['encircle']"}) {
    Game game(room(20) + round_fire +
              "[[ground]]\nbox = { min = [6, -20], max = [9, 20] }\nhazard = true\n" + kind);
    game.add_target({16, 0});
    game.spawn(block({-14, -2}, 5, 20));
    game.run(20 * second, [&] { ASSERT_GE(game.nearest_to({}), 3 + least_gap) << kind; });
    for (const Vec place : game.positions()) {
      EXPECT_GT(place.x, 9.45F) << kind;
    }
  }
}

TEST(Hazards, APlayerCannotHideInOneAndThoseInsideLeaveWithHim) {
  Game game(round_fire + "[enemy.grunt]");
  const Target player = game.add_target({});
  game.spawn(block({-9, -1}, 2, 4));
  ASSERT_LT(game.run_until(6 * second, [&] { return !game.events_of(BESET_EVENT_TOUCH).empty(); }),
            5 * second);
  game.run_moving(player, {4, 0}, 2 * second);
  game.run(3 * second);
  EXPECT_EQ(game.count_with(BESET_FLAG_IN_HAZARD), 0);
}

TEST(Hazards, OneThatSpawnsOrIsKnockedInWalksOutAndStaysOut) {
  Game game(round_fire + "[[wall]]\nline = [[2.9, -9], [2.9, 9]]\n" + steered_by("'hold'"));
  game.spawn({{2, 0}});
  const std::vector<Enemy> knocked = game.spawn({{-4, 0}});
  require(game.world.knock(knocked, std::array{Vec3{20, 0, 0}}.data()));
  game.run(second / 4);
  EXPECT_EQ(game.count_with(BESET_FLAG_IN_HAZARD), 2);
  game.run(2 * second);
  game.run(2 * second, [&] { ASSERT_GE(game.nearest_to({}), 3 + least_gap); });
}

TEST(Hazards, NineInTenOfAPileLeaveABlastInTimeAndComeBack) {
  for (const auto& [count, radius, off_centre] :
       {std::tuple(20, 4.0F, 0.0F), {200, 4.0F, 0.0F}, {300, 3.0F, 4.0F}, {600, 5.0F, 2.0F}}) {
    Game game;
    game.add_target({});
    const int side = static_cast<int>(std::sqrt(count));
    game.spawn(
        block(Vec{-0.55F, -0.55F} * static_cast<float>(side) + Vec{0.3F, 0.2F}, side, count));
    game.run(4 * second);
    const Vec centre{off_centre, 0};
    const float seconds = 1.5F;
    // It has time if it could walk out with a quarter of a second to spare.
    const std::vector<Vec> before = game.positions();
    const auto needs = [&, size = radius](Vec place) {
      return (size + 0.5F - length(place - centre)) / 3;
    };
    const Ground blast = add_blast(game, centre, radius, seconds);
    EXPECT_EQ(
        game.run_until(3 * second, [&] { return !game.events_of(BESET_EVENT_BLAST).empty(); }), 90);
    EXPECT_EQ(game.events_of(BESET_EVENT_BLAST)[0].ground.generation, blast.generation);
    int had_time = 0;
    int left = 0;
    for (size_t index = 0; index < before.size(); ++index) {
      const bool is_out = needs(game.positions()[index]) <= 0;
      EXPECT_TRUE(is_out || needs(before[index]) > 0);
      const bool counts = needs(before[index]) > 0 && needs(before[index]) < seconds - 0.25F;
      had_time += counts ? 1 : 0;
      left += counts && is_out ? 1 : 0;
    }

    fmt::print("{} left, of {} that had time\n", left, had_time);
    EXPECT_GE(had_time, 15);
    EXPECT_GE(left, 0.9 * had_time) << count;
    game.run(3 * second);
    EXPECT_LT(game.nearest_to(centre), 1.2F);
    expect_refused(game.world.remove_ground(blast), BESET_STALE_HANDLE, "ground");
  }
}

TEST(Hazards, ABlastCountsDownAndIsWaitedOutInADoor) {
  Game game("[[wall]]\nline = [[-9, -2], [9, -2], [9, 2], [-9, 2], [-9, -2]]\n[enemy.grunt]");
  game.add_target({7, 0});
  game.spawn({{-7, 0}});
  const Ground blast = add_blast(game, {}, 3, 4);
  game.run(3 * second, [&] { ASSERT_GE(game.nearest_to({}), 3.5F); });
  WallDef area;
  GroundDef def;
  require(game.world.get_ground(blast, area, def));
  EXPECT_NEAR(def.lands_in, 1, 1e-3F);
  game.run(6 * second);
  EXPECT_LT(game.nearest_to({7, 0}), 1.1F);
}

TEST(Hazards, LieOnTheirOwnStorey) {
  SurfaceGame game(
      hall_with_gallery(),
      person_text("[[ground]]\ncircle = { center = [0, 0, 3], radius = 3 }\nhazard = true"));
  game.add_target({6, 0, 3});
  game.add_target({6, 0, 0});
  game.spawn({{-6, 0, 3}, {-6, 0, 0}});
  float nearest_above = 99;
  float nearest_below = 99;
  game.run(6 * second, [&] {
    nearest_above = std::min(nearest_above, length(game.positions()[0] - Vec{0, 0, 3}));
    nearest_below = std::min(nearest_below, length(game.positions()[1]));
  });
  EXPECT_GE(nearest_above, 3 + 0.995F * game.radii()[0]);
  EXPECT_LT(nearest_below, 0.1F);
  EXPECT_EQ(game.count_with(BESET_FLAG_ARRIVED), 2);
}

TEST(SeeThroughWalls, StopMovesButNotSightOrSweeps) {
  Game game("[[wall]]\nline = [[0, -9], [0, 9]]\nsee_through = true\n" + round_fire);
  const std::array line{beset_sweep{{-5, 0, 0}, {5, 0, 0}, 0.5F}};
  int32_t clear = 0;
  Vec3 end{};
  require(game.world.query_sight(line, BESET_ALL_LAYERS, 0, &clear));
  require(game.world.query_moves(line, BESET_ALL_LAYERS, 0, &end));
  EXPECT_EQ(clear, 1);
  EXPECT_NEAR(end.x, -0.5F, 0.01F);
}

}  // namespace
}  // namespace beset::test
