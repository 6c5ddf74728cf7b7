// The lab as the game: shots, health, hazards and noises, and what it reports of them.
#include <nlohmann/json.hpp>

#include "support/fight_support.h"
#include "support/shell.h"

namespace beset::test {

namespace {

using lab::Scene;

// It stands 8 from the player's place, and shoots at most once.
const char* const sniper = R"(format = 1
  run = { seconds = 4, warm_up = 0 }
  enemy.sniper = { speed = 0, attack = { every = 100, range = 12, shot_speed = 5, damage = 2 } }
  spawn = { enemy = "sniper", at = [8, 0] }
  target = { health = 10 }
)";

// Likewise, but with a shot every second.
std::vector<std::string> rapid(std::vector<std::string> changes) {
  changes.insert(changes.begin(), {"enemy.sniper.attack.every=1", "target={}", "run.seconds=20"});
  return changes;
}

TEST(Shots, LandAfterTheirFlightAndDoTheAttacksDamage) {
  Fight fight(sniper, rapid({"target.health=10"}));
  ASSERT_TRUE(fight.run_until([&] { return !fight.scene().projectiles.empty(); }));
  const double fired = fight.seconds();
  ASSERT_TRUE(fight.run_until([&] { return fight.play.combat().health(0) < 10; }));
  EXPECT_NEAR(fight.seconds() - fired, 7.5 / 5, 0.04);
  EXPECT_EQ(fight.play.combat().health(0), 8);
}

TEST(Shots, AreStoppedByAWallThatThePlayerGetsBehindButNotByAFence) {
  for (const bool see_through : {false, true}) {
    Fight fight(sniper, rapid({"target.health=10"}));
    ASSERT_TRUE(fight.run_until([&] { return !fight.scene().projectiles.empty(); }));
    const std::array<Vec3, 2> ends{{{3, -5, 0}, {3, 5, 0}}};
    WallDef wall;
    wall.shape = BESET_SHAPE_LINE;
    wall.points = ends.data();
    wall.point_count = 2;
    wall.see_through = see_through ? 1 : 0;
    require(fight.play.world().add_wall(wall));
    fight.run(2);
    EXPECT_EQ(fight.play.combat().health(0), see_through ? 8 : 10);
  }
}

TEST(Shots, MissARunnerUnlessTheyLeadItAtAnyTickRate) {
  for (const int rate : {10, 60}) {
    const auto hits = [&](int lead) {
      return play_text(sniper, rapid({"target = { speed = 2, path = [[0, -8], [0, 100]] }",
                                      "enemy.sniper.attack.shot_speed=9", "run.seconds=8",
                                      fmt::format("world.tick_rate={}", rate),
                                      fmt::format("enemy.sniper.attack.lead={}", lead)}))
          .hits;
    };
    EXPECT_EQ(hits(0), 0) << rate;
    EXPECT_GE(hits(1), 5) << rate;
  }
}

TEST(Shots, FlyOnASurfaceAndAFloorGivesCover) {
  const Shell shell;
  shell.write("a.toml", R"(format = 1
    level.file = "scenarios/manor.obj"
    run = { seconds = 6, warm_up = 0 }
    enemy.imp = { radius = 0.3, speed = 0, attack = { range = 9, shot_speed = 8 } }
    spawn = { enemy = "imp", at = [1.5, 0, 8] }
    target = { radius = 0.3, at = [-1.5, 0, 8] })");
  const auto damage = [&](const std::string& more) {
    return nlohmann::json::parse(shell.run("beset run a.toml --json " + more).out)["damage"];
  };
  EXPECT_GE(damage("--png a.png --pixels 200"), 4);
  EXPECT_EQ(damage("--set 'spawn.at=[1, 7, -5]' --set 'target.at=[0, 3.5, -5]'"), 0);
  const std::string fire = "--set 'spawn=[]' --set 'ground={hazard=true, circle={radius=1, center=";
  EXPECT_NEAR(damage(fire + "[-1.5, 0, 8]}}'"), 6, 0.01);
  EXPECT_EQ(damage(fire + "[0, 7, -5]}}' --set 'target.at=[0, 3.5, -5]'"), 0);
}

TEST(Hits, ComeFromAReachOnlyIfTheKindHasNoAttack) {
  const std::vector<std::string> far{"enemy.sniper = { speed = 0, reach = 9 }", "target={}"};
  EXPECT_EQ(play_text(sniper, far).hits, 8);
  std::vector<std::string> armed = far;
  armed.emplace_back("enemy.sniper.state = { idle = {}, never.attack = {} }");
  EXPECT_EQ(play_text(sniper, armed).hits, 0);
}

TEST(Hits, ShareOneImmunityWithinWhichOnlyAHarderBlowHurts) {
  // It touches all the time, so half a second never passes without a hit.
  const lab::Metrics metrics = play_text(
      sniper,
      rapid({"enemy.sniper.attack = { every = 2, damage = 3, range = 1 }", "spawn.at=[1, 0]"}));
  EXPECT_EQ(metrics.hits, 40);
  EXPECT_NEAR(metrics.damage.value_or(0), 40 + 10 * 2, 2);
}

TEST(Health, AnEnemyIsWoundedUntilItIsHealedAndDiesAtNone) {
  Fight fight(R"(format = 1
    enemy.ogre = { speed = 0, health = 5 }
    enemy.nurse = { speed = 0, hunts = { tag = "wounded" }, attack = { range = 30, damage = -0.4 } }
    spawn = [{ enemy = "ogre", at = [3, 0], respawn = inf }, { enemy = "nurse", at = [20, 0] }]
    target.weapon = { type = "beam", damage = 2, reload = 10 })");
  fight.run(0.1);
  EXPECT_NEAR(fight.body(0).health, 3, 0.41);
  EXPECT_EQ(fight.body(1).prey, 0);
  fight.run(7);
  EXPECT_EQ(fight.body(0).health, 5);
  EXPECT_EQ(fight.body(1).prey, Scene::nobody);
  fight.play.shoot(0, {lab::WeaponSpec::Type::beam, 9, 1, 0, 5}, {3, 0});
  EXPECT_EQ(fight.play.combat().kills(), 1);
}

TEST(Health, TheStrongerOfTwoArmiesWinsWithBlowsOrShots) {
  for (const char* attack : {"{ range = 0.5 }", "{ range = 6, shot_speed = 20, lead = 1 }"}) {
    Fight fight(fmt::format(R"(format = 1
      enemy.red = {{ health = 6, hunts = {{ enemy = "blue" }}, attack = {0} }}
      enemy.blue = {{ health = 2, hunts = {{ enemy = "red" }}, attack = {0} }}
      spawn = [{{ enemy = "red", count = 10, ball = {{ center = [-8, 0], radius = 3 }}, respawn = inf }},
               {{ enemy = "blue", count = 10, ball = {{ center = [8, 0], radius = 3 }}, respawn = inf }}])",
                            attack));
    fight.run(30);
    EXPECT_EQ(std::ranges::count(fight.scene().enemies, 1U, &Scene::Body::kind), 0) << attack;
    EXPECT_GE(fight.scene().enemies.size(), 6) << attack;
    EXPECT_EQ(fight.play.roster().deaths(), 20 - fight.scene().enemies.size());
    EXPECT_EQ(fight.play.combat().kills(), 0);
  }
}

TEST(Hazards, BurnByTheSecondInEveryShapeAndAreNoHits) {
  // The player walks 3 of its 12 units in each, at 1 a second.
  for (const char* shape :
       {"box = { min = [2, -1], max = [5, 1] }", "circle = { center = [4, 2], radius = 2.5 }",
        "polygon = [[1, -1], [8, -1], [8, 1], [7, 1], [7, -0.5], [3, -0.5], [3, 1], [1, 1]]",
        "tiles = { min = [2, -0.5], rows = ['#.##'] }"}) {
    const lab::Metrics metrics =
        play_text(fmt::format("format = 1\nrun = {{ seconds = 12, warm_up = 0 }}\nground = {{ {}, "
                              "hazard = true, damage = "
                              "2 }}\ntarget = {{ speed = 1, path = [[0, 0], [20, 0]] }}",
                              shape));
    EXPECT_NEAR(metrics.hazard_damage.value_or(0), 6, 0.1) << shape;
    EXPECT_EQ(metrics.damage, metrics.hazard_damage);
    EXPECT_EQ(metrics.hits, 0);
  }
}

TEST(Hazards, ABlastHurtsThoseWhoCannotLeaveIt) {
  const lab::Metrics metrics = play_text(R"(format = 1
    run = { seconds = 3, warm_up = 0 }
    ground = { circle = { center = [0, 0], radius = 3 }, lands_in = 2, damage = 4 }
    enemy = { post = { speed = 0, health = 4 }, imp = { steer = [] } }
    spawn = [{ enemy = "post", at = [[0, 2], [0, 3.4], [0, -3.6]] }, { enemy = "imp", at = [2, 0] }]
    target = {})");
  EXPECT_EQ(metrics.hazard_damage, 4);
  EXPECT_EQ(metrics.deaths, 2);
}

TEST(Weapons, ATelegraphedBlastKillsOnlyThoseTooSlowToLeave) {
  for (const auto& [speed, kills] : {std::pair(0.2, 1), {3.0, 0}}) {
    const lab::Metrics metrics = play_text(fmt::format(R"(format = 1
      run = {{ seconds = 3, warm_up = 0 }}
      enemy.imp = {{ speed = {}, steer = [] }}
      spawn = {{ enemy = "imp", at = [2, 0] }}
      target.weapon = {{ type = "blast", lands_in = 1.5, reload = 9 }})",
                                                       speed));
    EXPECT_EQ(metrics.kills, kills);
    EXPECT_EQ(metrics.damage, 0);
  }
}

TEST(Noises, ComeFromShotsFootstepsAndTheFileAndAShotAlertsItsVictim) {
  const auto notices = [](const std::string& target, const char* senses = "hearing = 12") {
    Fight fight(fmt::format(R"(format = 1
      run.seconds = 2
      enemy = {{ post = {{ speed = 0, health = 9 }}, guard = {{ speed = 0, health = 9, senses = {{ {} }} }} }}
      spawn = [{{ enemy = "guard", at = [10, 0] }}, {{ enemy = "post", at = [-3, 0] }}]
      target = {{ {} }})",
                            senses, target));
    return fight.run_until([&] { return fight.body(0).hunts == 0; });
  };
  EXPECT_TRUE(notices("weapon = 'beam'"));
  EXPECT_FALSE(notices("weapon = { type = 'beam', loudness = 0.5 }"));
  EXPECT_TRUE(notices("noises = [1]"));
  EXPECT_FALSE(notices("noises = [{ at = 1, loudness = 0.5 }, 3]"));
  EXPECT_TRUE(notices("footsteps = 1, path = [[0, 0], [0, 2]]"));
  EXPECT_FALSE(notices("footsteps = 1"));
  EXPECT_FALSE(notices("weapon = 'beam'", "sight = 1"));
  EXPECT_TRUE(notices("weapon = { type = 'beam', range = 9 }, at = [5, 0]", "sight = 1"));
}

TEST(Spawns, GiveTagsAndWoundsAgainOnRespawning) {
  Fight fight(R"(format = 1
    enemy.imp = { speed = 0, health = 3 }
    enemy.fan = { speed = 0, hunts = { tag = "famous" } }
    spawn = [{ enemy = "imp", at = [0, 20] }, { enemy = "fan", at = [0, 22] },
             { enemy = "imp", at = [3, 0], tags = "famous", health = 1, respawn = 1 }]
    target.weapon = { type = "beam", reload = 9 })");
  fight.run(2);
  EXPECT_EQ(fight.body(1).prey, 3);
  EXPECT_EQ(fight.body(3).health, 1);
}

TEST(Spawns, KeepOffHazards) {
  Fight fight("format = 1\n" + room(10) + R"(enemy.imp = {}
    ground = { circle = { center = [0, 0], radius = 6 }, hazard = true }
    spawn = { enemy = "imp", count = 50 })");
  for (const Scene::Body& imp : fight.scene().enemies) {
    EXPECT_GT(length(imp.position), 6.5);
  }
}

TEST(Rewind, BringsBackShotsWoundsAndBlasts) {
  Fight fight(
      read_text(source_file("scenarios/roguelite.toml")),
      {"target = { at = [35, 3], health = 99, weapon = { type = 'blast', lands_in = 1 } }"});
  ASSERT_TRUE(fight.run_until([&] {
    return !fight.scene().projectiles.empty() && fight.seconds() > 4 &&
           std::ranges::any_of(fight.scene().hazards, &Scene::Hazard::is_blast);
  }));
  const lab::Play::Checkpoint kept = fight.play.save();
  const auto outcome = [&] {
    fight.run(4);
    std::vector<double> all{fight.play.combat().health(0).value_or(0)};
    for (const Scene::Body& enemy : fight.scene().enemies) {
      all.insert(all.end(), {enemy.health, enemy.position.x});
    }
    return all;
  };
  const std::vector<double> first = outcome();
  fight.play.restore(kept);
  EXPECT_EQ(outcome(), first);
  EXPECT_LT(first[0], kept.combat.health(0));
}

TEST(Damage, IsReportedByKindInEveryFormAndTheTraceHasTheEvents) {
  const Shell shell;
  shell.write("a.toml", R"(format = 1
    run = { seconds = 5, warm_up = 0 }
    enemy.idle.speed = 0
    enemy."=mage" = { speed = 0, attack = { every = 100, wind_up = 0.5, range = 9, damage = 2.5 } }
    spawn = [{ enemy = "idle", at = [9, 9] }, { enemy = "=mage", at = [5, 0] }]
    target.health = 100
    [[ground]]
    circle = { center = [-9, 0], radius = 1 }
    lands_in = 1)");
  const std::string every = " --set 'enemy.\"\\u003Dmage\".attack.every=1' ";
  const auto run = nlohmann::json::parse(shell.run("beset run a.toml --json" + every).out);
  const double damage = 2.5 * run["hits"].get<double>();
  EXPECT_GE(damage, 10);
  EXPECT_EQ(run["damage_by_kind"], (nlohmann::json{{"idle", 0}, {"=mage", damage}}));
  EXPECT_THAT(shell.run("beset run a.toml --trace a.csv --trace-every 10" + every).out,
              HasSubstr(fmt::format("=mage {}\n", damage)));
  const std::string trace = read_text(shell.folder / "a.csv");
  for (const char* row : {",1,default,1,wind_up,0,0,0\n", ",1,default,1,strike,0,0,0\n",
                          ",1,target,player,0,0,0,,,97.5,hit,,,\n", ",,blast,,-9,0,0,"}) {
    EXPECT_THAT(trace, HasSubstr(row));
  }

  const std::string compare = "beset compare a.toml --bot still --seeds 1" + every;
  EXPECT_THAT(shell.run(compare + "--csv b.csv").out,
              HasSubstr(fmt::format("a to still: =mage {:.1f}\n", damage)));
  EXPECT_THAT(read_text(shell.folder / "b.csv"),
              testing::AllOf(HasSubstr(",damage.idle,damage.=mage\n"),
                             testing::EndsWith(fmt::format(",0,{}\n", damage))));
  const auto merged = nlohmann::json::parse(
      shell.run(compare + "--shard 1/1 >/dev/null && beset merge beset-shards --json").out);
  EXPECT_EQ(merged["results"][0]["damage_by_kind"]["=mage"]["mean"], damage);
}

TEST(Levels, GiveTheLabTheirFencesGroundAndPathsAndAnExportKeepsThem) {
  const Shell shell;
  ASSERT_EQ(
      shell
          .run("beset level examples/moat.tmx --see-through Moat --hazard brazier --ground Mud=0.5 "
               "--png a.png --export a.toml")
          .status,
      0);
  const std::string exported = read_text(shell.folder / "a.toml");
  for (const char* words : {"see_through = true", "hazard = true", "speed = 0.5", "[[path]]"}) {
    EXPECT_THAT(exported, HasSubstr(words));
  }
  const std::string cast = R"(
    [enemy.guard]
    radius = 0.3
    steer = { do = "waypoints", path = "rounds" }
    [[spawn]]
    enemy = "guard"
    count = 9
    [[target]]
    at = [2, 7]
    [run]
    seconds = 5)";
  shell.write("a.toml", exported + cast);
  shell.write("b.toml", R"(format = 1
    level = { file = "examples/moat.tmx", see_through = "Moat", hazards = "brazier", ground = { name = "Mud", speed = 0.5 } })" +
                            cast);
  const Shell::Result both = shell.run(
      "beset run a.toml --trace a.csv && beset run b.toml --trace b.csv && cmp a.csv b.csv");
  EXPECT_EQ(both.status, 0);
  EXPECT_EQ(both.err, "");
}

// ---- Bots ----

TEST(Bots, DodgeShotsThatTheyHaveTimeToSee) {
  for (const char* bot : {"kite", "gap", "orbit", "planner", "circle"}) {
    const auto hits = [&](const char* more) {
      return play_text(sniper,
                       rapid({"enemy.sniper.attack = { range = 40, shot_speed = 12, lead = 1 }",
                              "spawn.at=[13, 0]", "run.seconds=12",
                              "world.bounds = { min = [-6, -6], max = [14, 6] }",
                              fmt::format("target = {{ bot = '{}', at = [-4, 0], center = "
                                          "[-2, 0], speed = 3, {} }}",
                                          bot, more)}))
          .hits;
    };
    EXPECT_LE(hits("dodges = true"), 1) << bot;
    // These stand when nothing is near, so every shot is well aimed.
    if (bot == std::string("kite") || bot == std::string("gap")) {
      EXPECT_GE(hits("dodges = false"), 9) << bot;
      EXPECT_GE(hits("reaction = 2"), 9) << bot;
    }
  }
}

TEST(Bots, LeaveAWindUpOrABlastAndDashWhenRunningIsTooSlow) {
  const auto damage = [](double wind_up, const char* more) {
    // It has 3 units to go, and no plan of its own to leave an enemy that is so far off.
    return play_text(sniper,
                     rapid({fmt::format("enemy.sniper.attack = {{ range = 9, wind_up = {}, "
                                        "every = 3 }}",
                                        wind_up),
                            "run.seconds=6",
                            fmt::format("target = {{ bot = 'kite', speed = 3, {} }}", more)}))
        .damage;
  };
  EXPECT_GE(damage(1.6, "dodges = false"), 1);
  EXPECT_EQ(damage(1.6, "dodges = true"), 0);
  EXPECT_GE(damage(0.6, "dodges = true"), 1);
  EXPECT_EQ(damage(0.6, "dash.distance = 3"), 0);
  for (const bool dodges : {false, true}) {
    EXPECT_EQ(
        play_text(sniper, {"spawn=[]", fmt::format("target={{ bot='kite', dodges={} }}", dodges),
                           "ground={ circle={ center=[1, 0], radius=3 }, lands_in=1.2 }"})
            .damage,
        dodges ? 0 : 1);
  }
}

TEST(Bots, GoRoundAHazardAndAFenceAndADashStopsAtEither) {
  const std::string lap = "format = 1\n" + room(12) + R"(run = { seconds = 25, warm_up = 0 }
    ground = { circle = { center = [0, 9], radius = 2.5 }, hazard = true }
    wall = { line = [[0, -12], [0, -5]], see_through = true }
    enemy.imp.speed = 4
    spawn = { enemy = "imp", count = 6 }
    target = { at = [9, 0], dash.every = 0.5 })";
  for (const char* bot : {"circle", "edge", "orbit", "planner"}) {
    Fight fight(lap, {fmt::format("target.bot={}", bot)});
    double walked = 0;
    for (Vec from = fight.player(); !fight.play.finished(); from = fight.player()) {
      fight.play.step();
      const Vec to = fight.player();
      walked += length(to - from);
      ASSERT_GT(length(to - Vec{0, 9}), 2.5) << bot;
      ASSERT_FALSE(from.x * to.x < 0 && to.y < -5) << bot;
    }
    EXPECT_GT(walked, 80) << bot;
  }
}

TEST(Bots, AreNotTurnedIntoAHazardByBodiesAndNeverGoBackToOne) {
  const std::string crush = R"(format = 1
    world.bounds = { min = [-10, -10], max = [10, 10] }
    run = { seconds = 20, warm_up = 0 }
    ground = { circle = { center = [4, 4], radius = 2.5 }, hazard = true }
    enemy.imp = { steer = "encircle", attack = { range = 0.5, wind_up = 0.4 } }
    spawn = { enemy = "imp", count = 50 }
    target = { blocked = true, dash = true })";
  for (const char* bot : {"planner", "kite"}) {
    for (const char* start : {"target.at=[0, 0]", "target.at=[3, 3]"}) {
      Fight fight(crush, {fmt::format("target.bot={}", bot), start});
      const auto gap = [&] { return length(fight.player() - Vec{4, 4}) - 2.5F; };
      const float radius = fight.play.targets()[0].radius;
      ASSERT_TRUE(fight.run_until([&] { return gap() > radius; })) << bot << ' ' << start;
      EXPECT_FALSE(fight.run_until([&] { return gap() < 0.9F * radius; })) << bot << ' ' << start;
    }
  }
}

TEST(Bots, AreTrappedByAClosedRingOnASurfaceButFindTheGapInAnOpenOne) {
  const Shell shell;
  const auto hits = [&](int posts) {
    std::vector<std::string> ring;
    for (int post = 0; post < posts; ++post) {
      const Vec at = turned(Vec{0.8F, 0}, post / 7.0);
      ring.push_back(fmt::format("[{}, 0, {}]", at.x, 8 + at.y));
    }
    shell.write("a.toml", fmt::format(R"(format = 1
      level.file = "scenarios/manor.obj"
      run = {{ seconds = 6, warm_up = 3 }}
      enemy.post = {{ radius = 0.3, speed = 0, mass = 1000, reach = 0.4 }}
      spawn = {{ enemy = "post", at = [{}] }}
      target = {{ radius = 0.3, at = [0, 0, 8], bot = "edge", blocked = true }})",
                                      fmt::join(ring, ", ")));
    return nlohmann::json::parse(shell.run("beset run a.toml --json").out)["hits"];
  };
  EXPECT_EQ(hits(7), 6);
  EXPECT_EQ(hits(5), 0);
}

// ---- The same outcome, turned and scaled ----

class Turned : public testing::TestWithParam<int> {
 protected:
  [[nodiscard]] float size() const { return std::array{1.0F, 32.0F, 0.25F}.at(index() % 3); }
  [[nodiscard]] Vec place(float x, float y) const {
    return turned(Vec{x, y} * size(), 0.137 * GetParam());
  }
  [[nodiscard]] std::string points(std::initializer_list<Vec> all) const {
    std::vector<std::string> texts;
    for (const Vec point : all) {
      const Vec at = place(point.x, point.y);
      texts.push_back(fmt::format("[{}, {}]", at.x, at.y));
    }
    return fmt::format("{}", fmt::join(texts, ", "));
  }
  // Along the scene's own x axis, in its own units.
  [[nodiscard]] float along(Vec at) const { return dot(at, place(1, 0)) / size() / size(); }
  [[nodiscard]] static size_t index() { return static_cast<size_t>(GetParam()); }
};

TEST_P(Turned, ArchersShootAcrossAFenceAndDoNotWalkRoundIt) {
  for (const bool has_attack : {false, true}) {
    Fight fight(fmt::format(R"(format = 1
      world.seed = {0}
      wall = {{ line = [{1}], see_through = true }}
      enemy.archer = {{ radius = {2}, speed = {3}, reach = {4}{5} }}
      spawn = {{ enemy = "archer", count = 4, ball = {{ center = {6}, radius = {3} }} }}
      target = {{ at = {7}, radius = {2} }}
      run = {{ seconds = 10, warm_up = 5 }})",
                            GetParam(), points({{0, -14}, {0, 14}}), 0.5 * size(), 3 * size(),
                            8 * size(),
                            has_attack ? fmt::format(", attack.shot_speed = {}", 9 * size()) : "",
                            points({{-12, 1}}), points({{3, 0}})));
    const lab::Metrics metrics = measure(fight.play, [&] {
      for (const Scene::Body& archer : fight.scene().enemies) {
        ASSERT_LT(along(archer.position), 0);
      }
    });
    EXPECT_LT(metrics.first_hit.value_or(99), 5) << has_attack;
    EXPECT_GE(metrics.hits, 5) << has_attack;
  }
}

TEST_P(Turned, BodiesThatFillACorridorStopOnlyABlockedBot) {
  // Its circle is so wide that it runs straight down the corridor.
  const std::string text = fmt::format(
      R"(format = 1
      world.seed = {0}
      wall.line = [{1}]
      enemy.plug = {{ radius = {2}, speed = 0, mass = 1000, steer = [] }}
      spawn = {{ enemy = "plug", at = [{3}], scatter = {4} }}
      target = {{ at = {5}, center = {6}, bot = "circle", radius = {2}, speed = {7}, dash = {8} }}
      run.seconds = 5)",
      GetParam(), points({{40, 2}, {-12, 2}, {-12, -2}, {40, -2}}), 0.5 * size(),
      points({{0, -1.3F}, {0, 0}, {0, 1.3F}}), 0.1 * size(), points({{-8, 0}}), points({{-8, 900}}),
      5 * size(), GetParam() % 2 == 0);
  for (const bool blocked : {false, true}) {
    Fight fight(text, {fmt::format("target.blocked={}", blocked)});
    float farthest = -8;
    while (!fight.play.finished()) {
      fight.play.step();
      farthest = std::max(farthest, along(fight.player()));
    }
    EXPECT_EQ(farthest < 0, blocked) << farthest;
    EXPECT_GT(farthest, -2.5);
  }
}

INSTANTIATE_TEST_SUITE_P(Fights, Turned, testing::Range(1, 7));

}  // namespace

}  // namespace beset::test
