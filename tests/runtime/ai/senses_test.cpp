// Sight, hearing, memory and alerts, and the behaviours of a guard.
#include "support/surface_game.h"

namespace beset::test {
namespace {

std::string guard(const std::string& senses, const std::string& more = "steer = []") {
  return fmt::format("[enemy.guard]\nsenses = {{ {} }}\n{}\n", senses, more);
}

int count_hunting(const Game& game) {
  return static_cast<int>(
      std::ranges::count_if(game.targets(), [](Target target) { return target.generation != 0; }));
}

void make_noise(Game& game, Vec place, float loudness = 1, Target source = {}) {
  NoiseDef noise;
  noise.position = outer(place);
  noise.loudness = loudness;
  noise.source = source;
  require(game.world.make_noise(noise));
}

TEST(Senses, SightAgreesWithGeometry) {
  for_many_seeds(6, [](uint64_t seed) {
    auto random = draws(seed);
    const Vec pillar = draw_in(random, 1) + Vec{-4, 0};
    Game game(guard("sight = 12, cone = 100"));
    game.add_wall(BESET_SHAPE_CIRCLE, {pillar}, 1);
    game.add_target({});
    std::vector<Vec> places = block({-14.1F, -14.2F}, 20, 400, 1.5F);
    std::erase_if(places,
                  [&](Vec place) { return length(place) < 1.5F || length(place - pillar) < 1.6F; });
    game.spawn(places);
    game.run(10);
    for (size_t index = 0; index < places.size(); ++index) {
      // Each faces along x.
      const Vec to_player = Vec{} - places[index];
      const float along = std::clamp(
          dot(pillar - places[index], to_player) / length_squared(to_player), 0.0F, 1.0F);
      const bool sees = length(to_player) < 12 && std::abs(degrees_of(to_player)) < 50 &&
                        length(places[index] + to_player * along - pillar) > 1;
      ASSERT_EQ(game.targets()[index].generation != 0, sees) << places[index];
    }
  });
}

TEST(Senses, ItFeelsATouchFromBehind) {
  Game game(guard("sight = 12, cone = 90"));
  const Target player = game.add_target({-1.3F, 0});
  game.spawn({{}});
  game.run(second);
  EXPECT_EQ(count_hunting(game), 0);
  game.run_moving(player, {1, 0}, second / 2);
  EXPECT_EQ(count_hunting(game), 1);
}

TEST(Senses, ItGoesToTheLastKnownPlaceAndThenForgets) {
  for (const char* more :
       {"", "reach = 4", "steer = ['encircle']", "reach = 4\nattack = { shot_speed = 5 }"}) {
    Game game("[[wall]]\nline = [[-30, 9], [30, 9]]\n" + guard("sight = 12, memory = 6", more));
    const Target player = game.add_target({10, 0});
    game.spawn({{}});
    game.run(1);
    ASSERT_EQ(game.events_of(BESET_EVENT_NOTICE).size(), 1U);
    EXPECT_EQ(game.events_of(BESET_EVENT_NOTICE)[0].sense, BESET_SENSE_SIGHT);
    require(game.world.teleport_target(player, {0, 20, 0}));
    size_t attacks = 0;
    game.run(5 * second, [&] { attacks += game.events_of(BESET_EVENT_WIND_UP).size(); });
    EXPECT_LT(length(game.positions()[0] - Vec{10, 0}), 1.2F) << more;
    EXPECT_EQ(game.count_with(BESET_FLAG_REMEMBERING), 1);
    EXPECT_TRUE(same(game.targets()[0], player));
    EXPECT_EQ(attacks, 0U);
    EXPECT_NEAR(
        game.run_until(3 * second, [&] { return !game.events_of(BESET_EVENT_FORGET).empty(); }),
        second + 4, 5);
    EXPECT_EQ(count_hunting(game), 0);
  }
}

TEST(Senses, ANoiseTravelsRoundWallsAndDrawsItThere) {
  // Round the wall's end, it is 2 x sqrt(3^2 + 8^2), or 17.
  for (const auto& [hearing, wall, hears] : {std::tuple(14, "", false),
                                             {21, "", true},
                                             {7, "see_through = true\n", true},
                                             {5, "see_through = true\n", false}}) {
    Game game(fmt::format("[[wall]]\nline = [[0, -40], [0, 8]]\n{}", wall) +
              guard(fmt::format("hearing = {}, memory = 20", hearing), ""));
    game.spawn({{-3, 0}});
    make_noise(game, {3, 0});
    game.run(9 * second);
    EXPECT_LT(length(game.positions()[0] - Vec{hears ? 3.0F : -3.0F, 0}), 1.2F) << hearing;
  }
}

TEST(Senses, ANoiseIsScaledByLoudnessAndMindedOnlyByThoseWhoHuntItsSource) {
  Game game(guard("hearing = 10") + "[enemy.cow]\nsenses = { hearing = 10 }\nhunts = 'hay'");
  const Target player = game.add_target({50, 0});
  game.spawn({{}});
  game.spawn({{0, 2}}, 1);
  make_noise(game, {15, 0}, 1, player);
  game.run(1);
  EXPECT_EQ(game.count_with(BESET_FLAG_REMEMBERING), 0);
  make_noise(game, {15, 0}, 2, player);
  game.run(1);
  ASSERT_EQ(game.events_of(BESET_EVENT_NOTICE).size(), 1U);
  const Event heard = game.events_of(BESET_EVENT_NOTICE)[0];
  EXPECT_EQ(heard.enemy.slot, 0U);
  EXPECT_EQ(heard.sense, BESET_SENSE_HEARING);
  EXPECT_EQ(inner(heard.aim), (Vec{15, 0}));
  EXPECT_TRUE(same(heard.target, player));
}

TEST(Senses, AnAlarmPassesDownALineButNotThroughAWallAndThenDiesOut) {
  Game game("[[wall]]\nline = [[-27, -9], [-27, 9]]\n" +
            guard("sight = 5, alerts = 8, memory = 3"));
  const Target player = game.add_target({4, 0});
  game.spawn({{0, 0}, {-6, 0}, {-12, 0}, {-18, 0}, {-24, 0}, {-30, 0}, {-12, 9}});
  game.run(second);
  EXPECT_EQ(count_hunting(game), 5);
  EXPECT_EQ(inner(game.column<Vec3>(&beset_read_def::known_places)[4]), (Vec{4, 0}));
  require(game.world.teleport_target(player, {90, 0, 0}));
  game.run(3 * second + 10);
  game.run(3 * second, [&] { ASSERT_EQ(count_hunting(game), 0); });
}

TEST(Senses, TheGameCanAlertOrOrderOneAndTakeItsTargetAway) {
  Game game(guard("sight = 1, alerts = 3, memory = inf"));
  const Target player = game.add_target({40, 0});
  const std::vector<Enemy> guards = game.spawn({{0, 0}, {0, 2}, {0, 20}});
  require(game.world.alert(std::span(guards).first(1), player));
  require(game.world.set_target(std::span(guards).last(1), player));
  game.run(second);
  EXPECT_EQ(count_hunting(game), 3);
  EXPECT_EQ(game.count_with(BESET_FLAG_REMEMBERING), 2);
  require(game.world.set_target_active(player, false));
  game.run(1);
  EXPECT_EQ(count_hunting(game), 0);
}

TEST(Senses, AFloorHidesAndANoiseGoesByTheStairs) {
  for (const auto& [hearing, hears] : {std::pair(12, false), std::pair(45, true)}) {
    SurfaceGame game(
        hall_with_gallery(),
        person_text(fmt::format("senses = {{ sight = 9, hearing = {}, memory = 30 }}", hearing)));
    const Target player = game.add_target({1, 0, 3});
    game.spawn({{0, 0, 0}});
    game.run(second);
    EXPECT_EQ(count_hunting(game), 0);
    make_noise(game, {1, 0, 3}, 1, player);
    game.run(16 * second);
    EXPECT_EQ(length(game.positions()[0] - Vec{1, 0, 3}) < 1.2F, hears) << hearing;
  }
}

TEST(Search, LooksAllRoundTheLastKnownPlaceAndStaysInRange) {
  for_many_seeds(4, [](uint64_t seed) {
    WorldDef def;
    def.seed = seed;
    Game game(
        "[[wall]]\nline = [[5, -30], [5, 6]]\n" +
            guard("hearing = 40, memory = 1",
                  "[enemy.guard.state.idle]\nsteer = []\nnext = [{ when = 'heard', to = 'look' }]\n"
                  "[enemy.guard.state.look]\nsteer = [{ do = 'search', range = 6 }]"),
        def);
    game.spawn({{}});
    make_noise(game, {9, 0});
    ASSERT_LT(game.run_until(8 * second, [&] { return game.nearest_to({9, 0}) < 0.6F; }),
              8 * second);
    std::vector<Vec> looks;
    float walked = 0;
    game.run(30 * second, [&] {
      ASSERT_LT(game.farthest_from({9, 0}), 6.6F);
      looks.push_back(game.facings()[0]);
      walked += game.fastest() / second;
    });
    EXPECT_LT(bearing_gaps(looks).back(), 45);
    EXPECT_GT(walked, 30);
  });
}

// The points that the first enemy comes to, in order.
std::vector<size_t> visits(Game& game, const std::vector<Vec>& points, int ticks) {
  std::vector<size_t> order;
  game.run(ticks, [&] {
    for (size_t index = 0; index < points.size(); ++index) {
      if (length(game.positions()[0] - points[index]) < 0.7F &&
          (order.empty() || order.back() != index)) {
        order.push_back(index);
      }
    }
  });
  order.resize(std::min<size_t>(order.size(), 6));
  return order;
}

TEST(Waypoints, LoopsGoesThereAndBackOrStops) {
  const std::vector<Vec> points{{0, 0}, {8, 0}, {8, 6}};
  for (const auto& [keys, order] : std::vector<std::pair<std::string, std::vector<size_t>>>{
           {"path = [[0, 0], [8, 0], [8, 6], [0, 0]]", {0, 1, 2, 0, 1, 2}},
           {"path = [[0, 0], [8, 0], [8, 6]], pause = 0.5", {0, 1, 2, 1, 0, 1}},
           {"path = [[0, 0], [8, 0], [8, 6]], once = true", {0, 1, 2}},
           {"path = [[0, 0], [8, 0], [4, 0], [8, 6], [0, 0]]", {0, 1, 2, 0, 1, 2}}}) {
    Game game("[[wall]]\nbox = { min = [3, -1], max = [5, 1] }\n" +
              steered_by("{ do = 'waypoints', " + keys + " }"));
    game.spawn({{-2, -1}});
    EXPECT_EQ(visits(game, points, 30 * second), order) << keys;
    EXPECT_EQ(game.count_with(BESET_FLAG_ARRIVED), order.size() == 3 ? 1 : 0);
  }
}

TEST(Waypoints, EachTakesTheNearestPathAndWaitsForOneThatIsNotYetGiven) {
  const std::string text =
      "[[path]]\nname = 'north'\npoints = [[0, 9], [9, 9]]\n[[path]]\nname = 'south'\npoints = "
      "[[0, -9], [9, -9]]\n" +
      steered_by("'waypoints'") + "[enemy.late]\nsteer = [{ do = 'waypoints', path = 'west' }]";
  Game game(text);
  game.spawn({{0, 1}, {0, -1}});
  game.spawn({{-3, 0}}, 1);
  game.run(6 * second);
  EXPECT_EQ(game.positions()[2], (Vec{-3, 0}));
  require(game.world.set_path("west", std::array{Vec3{-9, 0, 0}}));
  require(game.world.reload("format = 1\n" + text));
  require(game.world.shift({0, 100, 0}));
  game.run(4 * second);
  EXPECT_NEAR(game.positions()[0].y, 109, 0.6F);
  EXPECT_NEAR(game.positions()[1].y, 91, 0.6F);
  EXPECT_LT(length(game.positions()[2] - Vec{-9, 100}), 0.6F);
  EXPECT_EQ(game.velocities()[2], Vec{});
}

TEST(Waypoints, ClimbToAnotherStorey) {
  SurfaceGame game(hall_with_gallery(),
                   person_text("steer = [{ do = 'waypoints', path = [[0, 0, 0], [0, 0, 3]] }]"));
  game.spawn({{3, 0, 0}});
  EXPECT_THAT(visits(game, {{0, 0, 0}, {0, 0, 3}}, 30 * second), testing::ElementsAre(0, 1, 0, 1));
}

TEST(Senses, ItGetsToAFarNoiseBeforeItsMemoryRuns) {
  Game game("[enemy.guard]\nsenses = { hearing = 40, memory = 2 }");
  game.spawn({{30, 0}});
  require(game.world.make_noise(NoiseDef()));
  EXPECT_NEAR(
      game.run_until(20 * second, [&] { return !game.events_of(BESET_EVENT_FORGET).empty(); }),
      12 * second, 0.25 * second);
  EXPECT_LT(game.nearest_to({}), 1.5F);
}

TEST(Search, GoesToAFreshNoiseOnTheStoreyAbove) {
  SurfaceGame game(hall_with_gallery(),
                   person_text("senses = { hearing = 90, memory = 30 }\nsteer = 'search'"));
  game.spawn({{6, 0, 0}});
  game.run(1);
  NoiseDef noise;
  noise.position = outer(Vec{6, 0, 3});
  require(game.world.make_noise(noise));
  EXPECT_LT(
      game.run_until(30 * second, [&] { return length(game.positions()[0] - Vec{6, 0, 3}) < 1; }),
      30 * second);
}

}  // namespace
}  // namespace beset::test
