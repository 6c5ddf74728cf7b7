// Wind-ups, strikes, aims and turns.
#include <map>
#include <set>

#include "common/math/segment.h"
#include "support/surface_game.h"

namespace beset::test {
namespace {

std::string attacker(const std::string& attack, const std::string& more = "steer = []") {
  return fmt::format("[enemy.archer]\nattack = {{ {} }}\n{}\n", attack, more);
}

// Those of attacks, over so many ticks.
std::vector<Event> attack_events(Game& game, int ticks) {
  std::vector<Event> all;
  game.run(ticks, [&] {
    for (const beset_event_type type :
         {BESET_EVENT_WIND_UP, BESET_EVENT_STRIKE, BESET_EVENT_MISS, BESET_EVENT_INTERRUPT}) {
      std::ranges::copy(game.events_of(type), std::back_inserter(all));
    }
  });
  return all;
}

std::vector<Vec> circle_of(int count, float radius) {
  std::vector<Vec> places;
  for (int index = 0; index < count; ++index) {
    const double angle = 2 * std::numbers::pi * index / count;
    places.push_back(Vec{static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))} *
                     radius);
  }
  return places;
}

TEST(Attacks, AFighterFiresOnlyAlongItsNose) {
  for (const char* world : {"", "world.dimensions = 3\n"}) {
    Game game(
        world +
        attacker("range = 60, cone = 20, shot_speed = 50, every = 0.1, wind_up = 0.1, moves = 1",
                 "speed = 10\nturn_rate = 60\nsteer = ['seek']"));
    const Target player = game.add_target({40, 0});
    game.spawn({{0, 0}});
    game.run(second);
    int shots = 0;
    // It jumps behind the fighter, in the middle of a wind-up.
    require(game.world.teleport_target(player, outer({-30, 1, *world != 0 ? 9.0F : 0.0F})));
    Vec facing = game.facings()[0];
    Vec position = game.positions()[0];
    int first_wind_up = 0;
    for (int tick = 1; tick <= 5 * second; ++tick) {
      game.run(1);
      for (const Event& shot : game.events_of(BESET_EVENT_STRIKE)) {
        EXPECT_GE(dot(normalized_or(inner(shot.aim) - position, {}), facing),
                  std::cos(10.01 * std::numbers::pi / 180));
        ++shots;
      }
      if (first_wind_up == 0 && !game.events_of(BESET_EVENT_WIND_UP).empty()) {
        first_wind_up = tick;
      }
      facing = game.facings()[0];
      position = game.positions()[0];
    }
    // It has over 150 degrees to turn through first.
    EXPECT_GT(first_wind_up, 150 * second / 60);
    EXPECT_GT(shots, 5);
  }
}

TEST(Attacks, ATurretWithAConeTurnsToItsTargetAndABlowMissesOneThatGetsBehind) {
  for (const char* attack : {"shot_speed = 9, range = 9", "range = 9"}) {
    Game game(attacker(fmt::format("cone = 30, wind_up = 0.2, every = 0.5, {}", attack),
                       "speed = 0\nturn_rate = 90"));
    const Target player = game.add_target({5, 0});
    game.spawn({{0, 0}});
    game.run(5);
    require(game.world.teleport_target(player, {-5, 1, 0}));
    const std::vector<Event> events = attack_events(game, 4 * second);
    ASSERT_GT(events.size(), 4U) << attack;
    EXPECT_EQ(events[0].type, events[0].shot_speed > 0 ? BESET_EVENT_STRIKE : BESET_EVENT_MISS);
    EXPECT_GT(events[0].aim.x, 0);
    EXPECT_GT(events[1].tick, 100U);
    EXPECT_EQ(events[2].type, BESET_EVENT_STRIKE);
  }
}

TEST(Attacks, OneAloneWindsUpAtOnceAndKeepsItsTimes) {
  Game game(attacker("range = 5, every = 2, wind_up = 0.4, damage = 3"));
  const Target player = game.add_target({5.9F, 0});
  game.spawn({{0, 0}});
  const std::vector<Event> events = attack_events(game, 5 * second);
  ASSERT_EQ(events.size(), 6U);
  EXPECT_LE(events[0].tick, 2U);
  for (size_t index = 0; index < events.size(); ++index) {
    EXPECT_EQ(events[index].type, index % 2 == 0 ? BESET_EVENT_WIND_UP : BESET_EVENT_STRIKE);
    EXPECT_EQ(events[index].tick - events[0].tick, index / 2 * 120 + index % 2 * 24);
    EXPECT_TRUE(same(events[index].target, player));
    EXPECT_EQ(inner(events[index].aim), (Vec{5.9F, 0}));
    EXPECT_EQ(events[index].damage, 3);
  }
}

TEST(Attacks, NeedRangeAndSightButPassSeeThroughWalls) {
  const auto count_with = [](float distance, const std::string& wall) {
    Game game(wall + attacker("range = 5"));
    game.add_target({distance, 0});
    game.spawn({{0, 0}});
    return attack_events(game, second / 2).size();
  };
  const std::string wall = "[[wall]]\nline = [[2, -5], [2, 5]]\n";
  EXPECT_EQ(count_with(6, ""), 2U);
  EXPECT_EQ(count_with(6.1F, ""), 0U);
  EXPECT_EQ(count_with(4, wall), 0U);
  EXPECT_EQ(count_with(4, wall + "see_through = true\n"), 2U);
}

TEST(Attacks, ABlowMissesOneThatStepsAwayAndItsStrikerStandsMeanwhile) {
  Game game(attacker("wind_up = 0.5", "reach = 1"));
  const Target player = game.add_target({4, 0});
  game.spawn({{0, 0}});
  ASSERT_LT(game.run_until(3 * second, [&] { return game.count_with(BESET_FLAG_WINDING_UP) == 1; }),
            second);
  const Vec stood = game.positions()[0];
  std::vector<Event> misses;
  game.run_moving(player, {4, 0}, second / 2, [&] { misses = game.events_of(BESET_EVENT_MISS); });
  EXPECT_EQ(misses.size(), 1U);
  EXPECT_LT(length(game.positions()[0] - stood), 0.15F);
}

TEST(Attacks, ALedShotMeetsASteadyRunner) {
  for_many_seeds(10, [](uint64_t seed) {
    auto random = draws(seed);
    const Vec velocity = random.direction(2) * random.between(1, 5);
    Game game(attacker("range = 50, wind_up = 1, every = 9, shot_speed = 8, lead = 1"));
    const Target player = game.add_target(random.direction(2) * 12);
    game.spawn({{0, 0}});
    std::vector<Event> shots;
    Vec fired_at;
    game.run_moving(player, velocity, 2 * second, [&] {
      for (const Event& shot : game.events_of(BESET_EVENT_STRIKE)) {
        TargetDef def;
        require(game.world.get_target(player, def));
        fired_at = inner(def.position);
        shots.push_back(shot);
      }
    });
    ASSERT_EQ(shots.size(), 1U);
    const Vec aim = inner(shots[0].aim);
    EXPECT_LT(length(fired_at + velocity * (length(aim) / shots[0].shot_speed) - aim), 0.02F);
  });
}

TEST(Attacks, EveryWindUpEndsOnceHoweverItIsInterrupted) {
  const std::string text = attacker("range = 9, wind_up = 1, every = 5", "steer = []") +
                           "[enemy.archer.state.a]\n[enemy.archer.state.b]\n[enemy.archer.state."
                           "off]\nattack = false\n[enemy.sheep]";
  using Change = std::function<void(Game&, Enemy, Target)>;
  const std::vector<std::pair<Change, beset_event_type>> cases{
      {[](Game& game, Enemy one, Target) { require(game.world.stun({&one, 1}, 0.01F)); },
       BESET_EVENT_INTERRUPT},
      {[](Game& game, Enemy one, Target) { require(game.world.change_kind({&one, 1}, 1)); },
       BESET_EVENT_INTERRUPT},
      {[](Game& game, Enemy one, Target) { require(game.world.set_state({&one, 1}, 2)); },
       BESET_EVENT_INTERRUPT},
      {[](Game& game, Enemy, Target player) { require(game.world.remove_target(player)); },
       BESET_EVENT_INTERRUPT},
      {[](Game& game, Enemy, Target) { require(game.world.reload("format = 1\n[enemy.archer]")); },
       BESET_EVENT_INTERRUPT},
      {[](Game& game, Enemy one, Target) { require(game.world.set_state({&one, 1}, 1)); },
       BESET_EVENT_STRIKE},
      {[&](Game& game, Enemy, Target) { require(game.world.reload("format = 1\n" + text)); },
       BESET_EVENT_STRIKE},
  };
  for (const auto& [change, end] : cases) {
    Game game(text);
    const Target player = game.add_target({5, 0});
    const Enemy archer = game.spawn({{0, 0}})[0];
    ASSERT_EQ(attack_events(game, second / 2).size(), 1U);
    change(game, archer, player);
    const std::vector<Event> events = attack_events(game, 2 * second);
    ASSERT_EQ(events.size(), 1U);
    EXPECT_EQ(events[0].type, end);
    EXPECT_EQ(game.count_with(BESET_FLAG_WINDING_UP), 0);
  }
}

TEST(Attacks, AHordeSpreadsItsShotsAndEachKeepsItsRate) {
  for (const int count : {4, 30, 400}) {
    Game game(attacker("range = 200, every = 2, shot_speed = 8"));
    game.add_target({});
    game.spawn(circle_of(count, 100));
    std::map<uint64_t, int> by_quarter_second;
    std::map<uint32_t, int> by_archer;
    for (const Event& event : attack_events(game, 20 * second)) {
      by_quarter_second[event.tick / 15] += event.type == BESET_EVENT_STRIKE ? 1 : 0;
      by_archer[event.enemy.slot] += event.type == BESET_EVENT_STRIKE ? 1 : 0;
    }
    // Evenly, an eighth of them would shoot in each.
    for (const auto& [quarter, shots] : by_quarter_second) {
      EXPECT_LE(shots, count / 4) << count << " at " << quarter;
    }
    ASSERT_EQ(by_archer.size(), static_cast<size_t>(count));
    for (const auto& [slot, shots] : by_archer) {
      EXPECT_EQ(shots, 10) << count;
    }
  }
}

TEST(Attacks, TokensLimitWindUpsAndAreSharedWithStates) {
  Game game(attacker("range = 20, every = 0.5, wind_up = 0.5") +
            "[enemy.brawler]\nsteer = []\n[enemy.brawler.state.wait]\nnext = [{ to = 'hit' }]\n"
            "[enemy.brawler.state.hit]\ntokens = 1\nnext = [{ after = 0.5, to = 'wait' }]");
  TargetDef def;
  def.tokens = 2;
  Target player{};
  require(game.world.add_target(def, &player));
  game.spawn(circle_of(8, 6));
  game.spawn(circle_of(4, 9), 1);
  std::set<uint32_t> served;
  int most = 0;
  game.run(8 * second, [&] {
    const int busy = game.count_with(BESET_FLAG_WINDING_UP) + game.count_with(BESET_FLAG_ATTACKING);
    uint32_t held = 0;
    require(game.world.get_tokens_held(player, &held));
    ASSERT_EQ(held, static_cast<uint32_t>(busy));
    most = std::max(most, busy);
    for (const beset_event_type type : {BESET_EVENT_STRIKE, BESET_EVENT_STATE}) {
      for (const Event& event : game.events_of(type)) {
        served.insert(event.enemy.slot);
      }
    }
  });
  EXPECT_EQ(most, 2);
  EXPECT_EQ(served.size(), 12U);
}

TEST(Attacks, AttackedLeadsOnToTheNextState) {
  Game game(
      "[enemy.imp.state.shoot]\nsteer = []\nattack = { range = 9, wind_up = 0.5 }\n"
      "next = [{ when = 'attacked', to = 'run' }]\n[enemy.imp.state.run]\nsteer = ['flee']");
  game.add_target({5, 0});
  game.spawn({{0, 0}});
  game.run_until(second, [&] { return game.states()[0] == 1; });
  EXPECT_EQ(game.events_of(BESET_EVENT_STRIKE).size(), 1U);
  EXPECT_TRUE(attack_events(game, 2 * second).empty());
}

TEST(Attacks, ArchersShootOverAFenceAndDoNotWalkRoundIt) {
  for (const std::string kind :
       {"reach = 10\nattack = {}", "reach = 10\nattack = { shot_speed = 9 }"}) {
    Game game(room(25) +
              "[[wall]]\nline = [[0, -25], [0, 22]]\nsee_through = true\n[enemy.archer]\n" + kind);
    game.add_target({4, 0});
    game.spawn(block({-14, -2}, 2, 6));
    std::set<uint32_t> shooters;
    for (const Event& event : attack_events(game, 7 * second)) {
      shooters.insert(event.enemy.slot);
    }
    EXPECT_EQ(shooters.size(), 6U) << kind;
    game.run(10 * second);
    for (const Vec place : game.positions()) {
      EXPECT_LT(place.x, 0);
      EXPECT_LT(length(place - Vec{4, 0}), 11.1F);
    }
  }
}

TEST(Attacks, AnArcherOnAGalleryShootsDownFromIt) {
  Game game(person_text("reach = 9\nattack = { shot_speed = 9 }"));
  const Slabs hall = hall_with_gallery();
  SurfaceDef def = hall.def();
  def.level_vertices = def.vertices;
  def.level_vertex_count = def.vertex_count;
  def.level_indices = def.indices;
  def.level_triangle_count = def.triangle_count;
  require(game.world.add_surface(def));
  game.add_target({14, 0, 0});
  game.spawn({{6, 0, 3}});
  const std::vector<Event> events = attack_events(game, 6 * second);
  ASSERT_GE(events.size(), 10U);
  EXPECT_EQ(inner(events.back().aim), (Vec{14, 0, 0}));
  EXPECT_EQ(game.positions()[0].z, 3);
}

TEST(Strafe, KeepsItsBandSidestepsAndFacesItsTarget) {
  for (const float start : {2.0F, 25.0F}) {
    Game game(attacker("shot_speed = 8, every = 99", "reach = 10"));
    game.add_target({});
    game.spawn(circle_of(6, start));
    game.run(7 * second);
    double speeds = 0;
    game.run(10 * second, [&] {
      for (size_t index = 0; index < 6; ++index) {
        const Vec place = game.positions()[index];
        ASSERT_THAT(length(place) - 1, testing::AllOf(testing::Gt(4.7F), testing::Lt(9.3F)));
        ASSERT_LT(std::abs(degrees_between(game.facings()[index], Vec{} - place)), 25);
        speeds += length(game.velocities()[index]);
      }
    });
    // They sidestep at 1.5, and pause when they have met neighbours on both sides.
    EXPECT_NEAR(speeds / (60 * second), 1.25, 0.25);
  }
}

// A shot exists if any place in the band has room for the archer and a clear line. Here one always
// does.
TEST(Strafe, HasAClearShotNineTenthsOfTheTimeAmongPillars) {
  int clear = 0;
  int asked = 0;
  for_many_seeds(8, [&](uint64_t seed) {
    auto random = draws(seed);
    Game game(room(22) + attacker("shot_speed = 8, every = 2, wind_up = 0.4", "reach = 10"));
    std::vector<Vec> pillars;
    for (const Vec pillar : block({-15, -15}, 6, 36, 6)) {
      const Vec centre = pillar + draw_in(random, 0.7F);
      pillars.push_back(centre);
      game.add_wall(BESET_SHAPE_CIRCLE, {centre}, 1);
    }
    Vec place{};
    const Target player = game.add_target(place);
    game.spawn(circle_of(6, 20));
    game.run(8 * second);
    // It moves one block along an aisle, and waits there.
    for (int leg = 0; leg < 6; ++leg) {
      const Vec step =
          std::array<Vec, 4>{{{6, 0}, {0, 6}, {-6, 0}, {0, -6}}}[static_cast<size_t>(leg % 4)];
      for (int tick = 0; tick < 6 * second; ++tick) {
        place = place + step * (tick < 2 * second ? 0.5F / second : 0);
        require(game.world.move_target(player, outer(place)));
        game.run(1);
        for (const Vec archer : game.positions()) {
          const auto hides = [&](Vec pillar) {
            return length(pillar - internal::nearest_on_segment(pillar, archer, place)) < 1;
          };
          clear += length(archer - place) < 11.05F && std::ranges::none_of(pillars, hides) ? 1 : 0;
          ++asked;
        }
      }
    }
  });
  fmt::print("a clear shot {:.1f}% of the time\n", 100.0 * clear / asked);
  EXPECT_GT(clear, 0.9 * asked);
}

TEST(Strafe, FindsTheOneNarrowShotAcrossAFenceOrAMoat) {
  const std::string strip = "box = { min = [-1, -12], max = [1, 12] }\n";
  for (const std::string& barrier :
       {"[[wall]]\nsee_through = true\n" + strip, "[[ground]]\nhazard = true\n" + strip}) {
    Game game(room(12) + barrier + "[[wall]]\nbox = { min = [3, -1], max = [4, 1] }\n" +
              attacker("shot_speed = 10", "radius = 0.4\nreach = 9"));
    game.add_target({6, 0});
    game.spawn({{-10, 0}});
    EXPECT_LT(
        game.run_until(9 * second, [&] { return !game.events_of(BESET_EVENT_STRIKE).empty(); }),
        7 * second);
    game.run(5 * second, [&] { ASSERT_LT(game.positions()[0].x, -1.39F); });
  }
}

TEST(Strafe, ABandFansOutAndShootsWithNoRangeGiven) {
  Game game(attacker("shot_speed = 8", ""));
  game.add_target({});
  game.spawn(block({16, -2}, 3, 9));
  EXPECT_LT(game.run_until(9 * second, [&] { return !game.events_of(BESET_EVENT_STRIKE).empty(); }),
            3 * second);
  game.run(15 * second);
  std::vector<float> heights;
  for (const Vec place : game.positions()) {
    heights.push_back(place.y);
  }
  EXPECT_GT(std::ranges::max(heights) - std::ranges::min(heights), 11);
}

}  // namespace
}  // namespace beset::test
