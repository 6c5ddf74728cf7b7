#include "support/support.h"

namespace beset::test {
namespace {

TEST(Api, AFullWorldRefusesByNameAndGoesOn) {
  Game game("world.capacity = 1000\n[enemy.grunt]");
  game.add_target({-20, 0});
  const std::vector<Vec3> too_many(1001);
  EXPECT_EQ(game.world.spawn(0, too_many).code(), BESET_LIMIT_REACHED);
  EXPECT_EQ(game.world.enemy_count(), 0);
  game.spawn(block({}, 40, 1000, 1.5F));
  const Status refused = game.world.spawn(0, {too_many.data(), 1});
  EXPECT_EQ(refused.code(), BESET_LIMIT_REACHED);
  EXPECT_THAT(refused.message(), HasSubstr("capacity is 1000"));
  game.run(second);
  EXPECT_EQ(game.world.enemy_count(), 1000);
  EXPECT_LT(game.positions()[0].x, -2);

  const std::vector<Vec> before = game.positions();
  WorldDef def;
  require(game.world.get(def));
  def.capacity = 5000;
  require(game.world.set(def));
  EXPECT_EQ(game.positions(), before);
  EXPECT_TRUE(game.world.spawn(0, {too_many.data(), 1}));
  EXPECT_TRUE(game.world.step());
}

TEST(Api, AReusedSlotRefusesTheOldHandleAndInheritsNothing) {
  Game game("enemy = { grunt = {}, brute.radius = 2 }");
  game.add_target({0, 30});
  const Enemy old = game.spawn({{}}, 1)[0];
  game.run(second);
  require(game.world.remove({&old, 1}));
  const Enemy fresh = game.spawn({{100, 0}}, 0)[0];
  EXPECT_EQ(fresh.slot, old.slot);
  EXPECT_FALSE(game.world.alive(old));
  EXPECT_FALSE(game.world.alive({}));
  EXPECT_EQ(game.world.remove({&old, 1}).code(), BESET_STALE_HANDLE);
  EXPECT_TRUE(game.world.alive(fresh));
  EXPECT_EQ(game.positions(0)[0], (Vec{100, 0}));
  EXPECT_EQ(game.velocities()[0], Vec{});
  EXPECT_EQ(game.facings()[0], (Vec{1, 0}));
  EXPECT_EQ(game.radii()[0], 0.5);
  EXPECT_EQ(game.targets()[0].generation, 0);
}

TEST(Api, HandlesFollowTheirEnemiesThroughSortsAndRemovals) {
  for_many_seeds(20, [](uint64_t seed) {
    internal::Random random = draws(seed);
    Game game;
    std::vector<std::pair<Enemy, Vec>> living;
    for (const Vec place : block({-30, -30}, 15, 200, 4)) {
      living.emplace_back(game.spawn({place})[0], place);
      if (random.share() < 0.4F) {
        const auto victim =
            living.begin() + static_cast<int>(random.share() * static_cast<float>(living.size()));
        require(game.world.remove({&victim->first, 1}));
        living.erase(victim);
      }
      game.run(random.share() < 0.2F ? 1 : 0);
    }
    ASSERT_EQ(game.world.enemy_count(), living.size());
    for (const auto& [enemy, place] : living) {
      Vec found;
      ReadDef read;
      read.only = &enemy;
      read.capacity = 1;
      read.positions.data = &found;
      require(game.world.read(read));
      EXPECT_EQ(found, place);
    }
  });
}

TEST(Api, RefusedCallsChangeNothing) {
  Game game;
  Game untouched;
  const Target target = game.add_target({9, 0});
  untouched.add_target({9, 0});
  const std::vector<Enemy> enemies = game.spawn(block({}, 3, 9));
  untouched.spawn(block({}, 3, 9));
  World& world = game.world;
  const std::array<Vec3, 2> places{{{1, 1, 0}, {NAN, 0, 0}}};
  expect_refused(world.spawn(0, places), BESET_INVALID_ARGUMENT, "position 1 holds nan");
  expect_refused(world.spawn(7, {places.data(), 1}), BESET_NOT_FOUND, "no kind 7");
  expect_refused(world.remove(std::array{enemies[0], enemies[1], enemies[0]}), BESET_STALE_HANDLE,
                 "slot 0 is listed twice");
  expect_refused(world.move_target(target, places[1]), BESET_INVALID_ARGUMENT, "nan");
  expect_refused(world.teleport_target(target, {INFINITY, 0, 0}), BESET_INVALID_ARGUMENT, "inf");
  expect_refused(world.set_target_velocity(target, &places[1]), BESET_INVALID_ARGUMENT, "velocity");
  expect_refused(world.move_target({}, {}), BESET_STALE_HANDLE, "target");
  expect_refused(world.advance(NAN), BESET_INVALID_ARGUMENT, "seconds");
  expect_refused(world.advance(-1), BESET_INVALID_ARGUMENT, "seconds");
  expect_refused(world.set_steering(0, std::array{"flank", "flnak"}), BESET_NOT_FOUND,
                 "nearest is \"flank\"");
  expect_refused(world.set_parameter(0, "seek.weight", NAN), BESET_INVALID_ARGUMENT, "weight");
  expect_refused(world.set_parameter(0, "flank.weight", 1), BESET_NOT_FOUND, "known: seek");
  expect_refused(world.set_hunts(0, std::array{Hunt{"berry", 1, 0}, Hunt{"child", NAN, 0}}),
                 BESET_INVALID_ARGUMENT, "within");
  KindDef kind;
  expect_refused(world.add_kind(kind), BESET_INVALID_ARGUMENT, "needs a name");
  kind.name = "GRUNT";
  expect_refused(world.add_kind(kind), BESET_INVALID_ARGUMENT, "already");
  kind.speed = 9;
  kind.mass = NAN;
  expect_refused(world.set_kind(0, kind), BESET_INVALID_ARGUMENT, "mass");
  expect_refused(world.add_kind(beset_kind_def{}), BESET_INVALID_ARGUMENT, "beset_kind_def_init");
  WallDef wall;
  wall.points = places.data();
  wall.point_count = 2;
  expect_refused(world.add_wall(wall), BESET_INVALID_ARGUMENT, "point 1");
  WorldDef settings;
  settings.tick_rate = 30;
  settings.dimensions = 3;
  expect_refused(world.set(settings), BESET_UNSUPPORTED, "dimensions");
  expect_refused(world.load("nonsense"), BESET_BAD_TEXT, "world:1:");
  expect_refused(World().step(), BESET_INVALID_ARGUMENT, "world is NULL");
  EXPECT_EQ(beset_enemies_spawn(world.handle(), 0, nullptr, 0, 1, nullptr, nullptr),
            BESET_INVALID_ARGUMENT);

  game.run(second);
  untouched.run(second);
  EXPECT_EQ(game.positions(), untouched.positions());
  EXPECT_TRUE(world.remove(enemies));
}

TEST(Api, DefinitionsMakeTheSameWorldAsText) {
  Game from_text(R"(world = { tick_rate = 50, bounds = { min = [-9, -9], max = [9, 9] } }
                    wall = [{ circle = { center = [2, 1], radius = 1 } }]
                    [enemy.grunt]
                    radius = 0.4
                    turn_rate = 400
                    steer = ["seek", { do = "flank", weight = 0.7 }]
                    hunts = ["hero"])");
  WorldDef def;
  def.tick_rate = 50;
  def.has_bounds = 1;
  def.bounds_min = {-9, -9, 0};
  def.bounds_max = {9, 9, 0};
  Game built;
  require(built.world.create(def));
  built.add_wall(BESET_SHAPE_CIRCLE, {{2, 1}}, 1);
  KindDef kind;
  kind.name = "grunt";
  kind.radius = 0.4F;
  kind.turn_rate = 400;
  require(built.world.add_kind(kind));
  require(built.world.set_steering(0, std::array{"seek", "flank"}));
  require(built.world.set_parameter(0, "flank.weight", 0.7F));
  require(built.world.set_hunts(0, std::array{Hunt{"hero", INFINITY, 0}}));
  for (Game* game : {&from_text, &built}) {
    game->add_target({8, 2}, "hero");
    game->spawn(block({-8, -2}, 4, 16));
    game->run(3 * second);
  }
  EXPECT_EQ(built.positions(), from_text.positions());
  EXPECT_GT(built.positions()[3].x, 0);
}

TEST(Api, AChangedKindChangesItsLivingEnemies) {
  Game game(R"(enemy.grunt.steer = ["seek", "flank"])");
  game.add_target({});
  game.spawn(block({3, -3}, 6, 36));
  game.run(second);
  KindDef kind;
  require(game.world.get_kind(0, kind));
  kind.radius = 1.5F;
  require(game.world.set_kind(0, kind));
  game.run(10 * second);
  EXPECT_EQ(game.radii()[0], 1.5);
  EXPECT_LT(game.overlaps().back(), 0.1);
  float fade = 0;
  require(game.world.get_parameter(0, "1.fade", &fade));
  EXPECT_EQ(fade, 6 * 1.5);
}

TEST(Api, ReadsFillStridedArraysAndSayHowManyAreNeeded) {
  struct Sprite {
    Enemy enemy;
    Vec3 position;
    int untouched = 7;
  };
  Game game;
  const std::vector<Enemy> enemies = game.spawn({{9, 0}, {5, 0}, {1, 0}});
  game.run(1);
  std::array<Sprite, 3> sprites{};
  ReadDef read;
  read.enemies = {&sprites[0].enemy, sizeof(Sprite)};
  read.positions = {&sprites[0].position, sizeof(Sprite)};
  read.capacity = 2;
  uint32_t count = 0;
  EXPECT_EQ(game.world.read(read, &count).code(), BESET_BUFFER_TOO_SMALL);
  EXPECT_EQ(count, 3);
  EXPECT_EQ(game.world.read_positions({}).code(), BESET_BUFFER_TOO_SMALL);
  read.capacity = 3;
  require(game.world.read(read));
  EXPECT_EQ(sprites[2].enemy.slot, enemies[2].slot);
  EXPECT_EQ(sprites[2].position.x, 1);
  EXPECT_EQ(sprites[1].untouched, 7);
}

TEST(Events, ATouchAndALeaveComeOnceEach) {
  Game game;
  const Target target = game.add_target({4, 0});
  const Enemy enemy = game.spawn({{}})[0];
  std::vector<Event> seen;
  const auto collect = [&] {
    for (const Event& event : game.world.events()) {
      seen.push_back(event);
      EXPECT_EQ(event.tick, game.world.tick());
    }
    EXPECT_EQ(seen.size() == 1, game.world.tick() <= 180 && game.positions()[0].x >= 4 - 1.05F);
  };
  game.run(3 * second, collect);
  require(game.world.teleport_target(target, {40, 0, 0}));
  game.run(second, collect);
  ASSERT_EQ(seen.size(), 2);
  EXPECT_EQ(seen[0].type, BESET_EVENT_TOUCH);
  EXPECT_EQ(seen[1].type, BESET_EVENT_LEAVE);
  EXPECT_EQ(seen[1].enemy.generation, enemy.generation);
  EXPECT_EQ(seen[1].target.generation, target.generation);
}

TEST(Events, AFrameKeepsEveryTouchInOrderAndARemovalLeaves) {
  Game game;
  TargetDef def;
  def.radius = 50;
  def.solid = 0;
  Target zone{};
  require(game.world.add_target(def, &zone));
  const std::vector<Enemy> enemies = game.spawn(block({-20, -20}, 20, 400, 2));
  require(game.world.advance(0.1));
  ASSERT_EQ(game.world.events().size(), 400);
  uint32_t slot = 0;
  for (const Event& event : game.world.events()) {
    EXPECT_EQ(event.tick, 1);
    EXPECT_EQ(event.enemy.slot, slot++);
  }
  require(game.world.remove({&enemies[5], 1}));
  game.run(1);
  ASSERT_EQ(game.world.events().size(), 1);
  EXPECT_EQ((*game.world.events().begin()).type, BESET_EVENT_LEAVE);
  require(game.world.remove_target(zone));
  game.run(1);
  EXPECT_EQ(game.world.events().size(), 399);
}

}  // namespace
}  // namespace beset::test
