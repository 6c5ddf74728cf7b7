// A level's see-through walls, ground, hazards and paths.
#include "pixel_maps.h"
#include "support/level_support.h"

namespace beset::test {

namespace {

using NamedGround = Def<beset_level_ground, beset_level_ground_init>;
using testing::ElementsAre;

beset_names naming(const char* const& name) { return {&name, 1}; }

std::string saying(const char* name, const char* value) {
  return with_property(fmt::format("name='{}' value='{}'", name, value));
}

// It is 2 by 3.
std::string patch(const char* name, const std::string& inside = "") {
  return fmt::format("<object name='{}' x='5' y='5' width='2' height='3'>{}</object>", name,
                     inside);
}

std::string drawn(const char* name, const char* form, const std::string& inside = "") {
  return fmt::format("<object name='{}' x='1' y='2'>{}<{} points='0,0 4,0 4,4'/></object>", name,
                     inside, form);
}

// Of solid walls, see-through ones, all ground, and hazards.
std::array<double, 4> areas_in(const Level& level) {
  EXPECT_TRUE(level.status) << level.status.message();
  return {level.info.wall_area, level.info.see_through_area, level.info.ground_area,
          level.info.hazard_area};
}

Level with_options(const std::string& text, const Level::Def& def) {
  return Level(text, 1, "a.map", {}, def);
}

std::vector<GroundDef> ground_in(const World& world) {
  std::array<Ground, 8> patches{};
  uint32_t count = 0;
  require(world.list_grounds(patches, &count));
  std::vector<GroundDef> defs(count);
  for (uint32_t index = 0; index < count; ++index) {
    WallDef area;
    require(world.get_ground(patches[index], area, defs[index]));
  }
  return defs;
}

std::vector<Vec> points_of_path(const World& world, const char* name) {
  beset_path path = 0;
  PathInfo info;
  require(world.find_path(name, &path));
  require(world.get_path(path, info));
  std::vector<Vec> points(info.point_count);
  std::transform(info.points, info.points + info.point_count, points.begin(), inner);
  return points;
}

std::vector<std::string> path_names_in(const Level& level) {
  EXPECT_TRUE(level.status) << level.status.message();
  return {level.info.paths.first, level.info.paths.first + level.info.paths.count};
}

// 4 by 2 cells of 8 pixels, in a project whose usual cell is 16.
std::string small_project(const std::string& entities, const char* display = "PointPath") {
  return fmt::format(R"({{"defaultGridSize": 16, "defs": {{
    "layers": [{{"uid": 1, "intGridValues": [{{"value": 1, "identifier": "rock"}},
      {{"value": 2, "identifier": "pit"}}, {{"value": 3, "identifier": "lava"}}]}}],
    "entities": [{{"uid": 2, "fieldDefs": [{{"uid": 3, "editorDisplayMode": "{}"}}]}}]}},
    "levels": [{{"identifier": "a", "pxWid": 32, "pxHei": 16, "layerInstances": [
      {{"__identifier": "Things", "__type": "Entities", "__gridSize": 4, "entityInstances": [{}]}},
      {{"__identifier": "Collisions", "__type": "IntGrid", "__gridSize": 8, "__cWid": 4,
       "__cHei": 2, "layerDefUid": 1, "intGridCsv": [1, 2, 2, 0, 3, 3, 3, 0]}}]}}]}})",
                     display, entities);
}

std::string entity(const char* name, const std::string& fields) {
  return fmt::format(R"({{"__identifier": "{}", "px": [24, 8], "width": 8, "height": 8,
    "__pivot": [0, 0], "defUid": 2, "fieldInstances": [{}]}})",
                     name, fields);
}

TEST(LevelTerrain, TheMoatStopsFeetButNotSightAndTheMudSlows) {
  Level::Def def;
  NamedGround mud;
  mud.name = "mud";
  mud.speed = 0.5F;
  static const std::array names{"Moat", "brazier"};
  def.see_through = naming(names[0]);
  def.hazards = naming(names[1]);
  def.ground = &mud;
  def.ground_count = 1;
  const Level level = with_options(read_text(source_file("examples/moat.tmx")), def);
  const auto near = [](double area) { return testing::DoubleNear(area, 0.01); };
  EXPECT_THAT(areas_in(level),
              ElementsAre(8, 24, near(24 + std::numbers::pi), near(std::numbers::pi)));

  Game game = level.game("[enemy.grunt]\nspeed = 2\nradius = 0.3");
  const std::array<Sweep, 2> lines{{{{7, 2, 0}, {11, 2, 0}, 0}, {{13, 7, 0}, {17, 7, 0}, 0}}};
  std::array<int32_t, 2> clear{};
  require(game.world.query_sight(lines, BESET_ALL_LAYERS, 0, clear.data()));
  EXPECT_THAT(clear, ElementsAre(1, 0));
  EXPECT_NEAR(wall_distance(game.world, {7, 2}), 1, 1e-4);
  game.spawn({{4.5F, 7}});
  game.add_target({12, 7});
  game.run(second);
  EXPECT_NEAR(length(game.velocities()[0]), 1, 0.05);
}

TEST(LevelTerrain, AGuardWalksTheLevelsPolygon) {
  Game game = Level(read_text(source_file("examples/moat.tmx")))
                  .game(steered_by("{ do = 'waypoints', path = 'rounds' }", "speed = 4"));
  game.spawn({{12, 3}});
  for (const Vec corner : {Vec{18, 3}, {18, 11}, {12, 11}, {12, 3}}) {
    EXPECT_LT(game.run_until(4 * second, [&] { return game.nearest_to(corner) < 1.5F; }),
              4 * second);
  }
}

TEST(LevelTerrain, PropertiesMakeItButNeverFromAWallACreatureOrABackdrop) {
  const std::string slow = saying("speed", "0.5");
  const std::string hazard = saying("Hazard", "true");
  const std::string fence = saying("seeThrough", "true");
  const auto layer_of_two = [](const char* name, const std::string& properties) {
    const std::string layer = cells_on(name, "1,1,0,0");
    return std::string(layer).insert(layer.find("<data"), properties);
  };
  for (const auto& [layers, areas] : std::vector<std::pair<std::string, std::array<double, 4>>>{
           {layer_of_two("Goo", slow), {1, 0, 2, 0}},
           {layer_of_two("Clouds", slow), {1, 0, 0, 0}},
           {layer_of_two("Goo", saying("speed", "2")), {1, 0, 0, 0}},
           {layer_of_two("Collision", hazard), {3, 0, 0, 0}},
           {layer_of_two("Collision", fence), {1, 2, 0, 0}},
           {"<group name='g'>" + hazard + layer_of_two("a", "") +
                objects_on("b", patch("", saying("hazard", "false"))) + "</group>",
            {1, 0, 2, 2}},
           {objects_on("a", patch("", slow)), {1, 0, 6, 0}},
           {objects_on("a", patch("deep mud", saying("cost", "4"))), {1, 0, 6, 0}},
           {objects_on("Terrain", patch("goo", slow)), {1, 0, 6, 0}},
           {objects_on("a", patch("goblin", slow)), {1, 0, 0, 0}},
           {objects_on("a", patch("sword", saying("cost", "10"))), {1, 0, 0, 0}},
           {objects_on("a", patch("zombie", hazard)), {1, 0, 0, 0}},
           {objects_on("a", hazard + patch("player")), {1, 0, 0, 0}},
           {objects_on("a", patch("spikes", hazard)), {1, 0, 6, 6}},
           {objects_on("a", patch("fire wall", hazard)), {1, 0, 6, 6}},
           {objects_on("a", patch("fire wall", saying("hazard", "false"))), {7, 0, 0, 0}},
           {objects_on("Walls", patch("fire wall", hazard)), {7, 0, 0, 0}},
           {objects_on("a", drawn("wire", "polyline", hazard)), {1, 0, 0, 0}},
           {objects_on("a", patch("railing", fence)), {1, 6, 0, 0}}}) {
    EXPECT_EQ(areas_in(Level(pixel_map(layers + far_wall))), areas) << layers;
  }
  for (const char* speed : {"2", "0,5", "fast"}) {
    EXPECT_THAT(Level(pixel_map(layer_of_two("Belt", saying("speed", speed)) + far_wall)).info.rule,
                HasSubstr("passed over: a \"speed\""));
  }
  Level::Def def;
  def.no_ground = 1;
  EXPECT_EQ(with_options(pixel_map(layer_of_two("Goo", hazard) + far_wall), def).info.ground_area,
            0);
}

TEST(LevelTerrain, ATileOverridesItsLayerAndTheUserOverridesWhatTheyName) {
  const std::string text =
      pixel_map("<group name='Fen'>" + saying("cost", "2") + cells_on("a", "1,2,0,0") + "</group>" +
                    objects_on("b", patch("goo", saying("speed", "0.25"))) + far_wall,
                "<tile id='1'>" + saying("cost", "5") + "</tile>");
  NamedGround goo;
  goo.name = "GOO";
  goo.hazard = 1;
  goo.damage = 3;
  Level::Def def;
  def.ground = &goo;
  def.ground_count = 1;
  const Level level = with_options(text, def);
  std::vector<std::array<float, 4>> found;
  for (const GroundDef& ground : ground_in(level.game().world)) {
    found.push_back({ground.speed, ground.cost, static_cast<float>(ground.hazard), ground.damage});
  }
  EXPECT_THAT(found, testing::UnorderedElementsAre(ElementsAre(1, 2, 0, 1), ElementsAre(1, 5, 0, 1),
                                                   ElementsAre(0.25F, 1, 1, 3)));
  EXPECT_EQ(level.info.marker_count, 1);
}

TEST(LevelTerrain, NamedIntGridValuesStopBeingWallsAndTheScaleStays) {
  EXPECT_THAT(areas_in(Level(small_project(""))), ElementsAre(6, 0, 0, 0));
  static const std::array names{"pit", "3", "Collisions"};
  Level::Def def;
  def.see_through = naming(names[0]);
  def.hazards = naming(names[1]);
  EXPECT_THAT(areas_in(with_options(small_project(""), def)), ElementsAre(1, 2, 3, 3));
  def.see_through = naming(names[2]);
  EXPECT_THAT(areas_in(with_options(small_project(""), def)), ElementsAre(0, 3, 3, 3));
  const char* const slow = R"({"__identifier": "speed", "__type": "Float", "__value": 0.5})";
  EXPECT_EQ(Level(small_project(entity("Mud", slow))).info.ground_area, 1);
  EXPECT_EQ(Level(small_project(entity("Bat", slow))).info.ground_area, 0);
}

TEST(LevelTerrain, ItIsFlippedAndScaledWithTheWalls) {
  Level::Def def;
  def.flip_y = 1;
  const std::string things =
      patch("pit", saying("see_through", "true")) + drawn("beat", "polyline");
  const std::string tile = "<tile id='0'>" + saying("hazard", "true") + "</tile>";
  Game game =
      Level(pixel_map(objects_on("a", things) + cells_on("b", "0,1,0,0"), tile), 2, "a", {}, def)
          .game();
  EXPECT_THAT(points_of_path(game.world, "beat"),
              ElementsAre(Vec{2, 56}, Vec{10, 56}, Vec{10, 48}));
  EXPECT_NEAR(wall_distance(game.world, {12, 40}), 4, 1e-4);
  WallDef area;
  GroundDef ground;
  require(game.world.get_ground({0, 1}, area, ground));
  EXPECT_EQ(inner(area.points[0]), (Vec{2, 58}));
  EXPECT_EQ(area.columns * area.rows, 1);
}

TEST(LevelTerrain, BadOptionsAreRefusedWithTheirCause) {
  const std::string text = pixel_map(cells_on("Water", "1,0,0,0") + far_wall);
  static const char* const slip = "Watr";
  Level::Def def;
  def.see_through = naming(slip);
  expect_refused(with_options(text, def).status, BESET_NOT_FOUND, "\"Water\"");
  expect_refused(with_options("type octile\nheight 1\nwidth 1\nmap\n.", def).status,
                 BESET_UNSUPPORTED, "only a Tiled map or an LDtk project");
  NamedGround ground;
  def = {};
  def.ground = &ground;
  def.ground_count = 1;
  expect_refused(with_options(text, def).status, BESET_INVALID_ARGUMENT, "has no name");
  ground.name = "Water";
  ground.speed = 2;
  expect_refused(with_options(text, def).status, BESET_INVALID_ARGUMENT, "speed");

  std::string many;
  for (int index = 1; index <= 65; ++index) {
    many += patch("", saying("cost", std::to_string(1 + index / 8.0).c_str()));
  }
  expect_refused(Level(pixel_map(objects_on("a", many) + far_wall)).status, BESET_LIMIT_REACHED,
                 "64 sorts of ground");
}

TEST(LevelPaths, ALineIsAPathOrAWallAndNeverBoth) {
  const auto outcome = [](const std::string& layer, const Level::Def& def = {}) {
    const Level level = with_options(pixel_map(layer + far_wall), def);
    return std::pair(path_names_in(level), level.info.wall_area - 1);
  };
  using testing::IsEmpty;
  using testing::Pair;
  EXPECT_THAT(outcome(objects_on("a", drawn("beat", "polygon"))), Pair(ElementsAre("beat"), 0));
  EXPECT_THAT(outcome(objects_on("a", drawn("", "polygon"))), Pair(IsEmpty(), 0));
  EXPECT_THAT(outcome(objects_on("Routes", drawn("", "polygon") + drawn("routes_2", "polyline") +
                                               drawn("", "polyline"))),
              Pair(ElementsAre("Routes", "routes_2", "Routes_3"), 0));
  const std::string solid = objects_on("Collision", drawn("beat", "polygon"));
  EXPECT_THAT(outcome(solid), Pair(IsEmpty(), 8));
  static const char* const name = "beat";
  Level::Def def;
  def.paths = naming(name);
  EXPECT_THAT(outcome(solid, def), Pair(ElementsAre("beat"), 0));
  EXPECT_THAT(outcome(objects_on("Collision", drawn("beat", "polygon", saying("path", "true")))),
              Pair(ElementsAre("beat"), 0));
}

TEST(LevelPaths, LongNamesAndTooManyPathsStillApply) {
  std::string name;
  std::string lines;
  for (int letter = 0; letter < 40; ++letter) {
    name += "é";
  }
  for (uint32_t count = 0; count < 1026; ++count) {
    lines += drawn(name.c_str(), "polyline");
  }
  const Level level(pixel_map(objects_on("a", lines) + far_wall));
  EXPECT_THAT(level.info.warning, HasSubstr("2 of this level's paths are left out"));
  EXPECT_EQ(level.game().world.path_count(), 1024);
  EXPECT_EQ(path_names_in(level)[0], name.substr(0, 62));
  EXPECT_EQ(path_names_in(level)[1], name.substr(0, 60) + "_2");
}

TEST(LevelPaths, AnLdtkArrayOfPointsIsAsTheEditorDrawsIt) {
  const std::string field = R"({"__identifier": "patrol", "__type": "Array<Point>", "defUid": 3,
    "__value": [{"cx": 6, "cy": 0}, null, {"cx": 7, "cy": 1}]})";
  const auto points = [&](const char* display) {
    return points_of_path(Level(small_project(entity("Mob", field), display)).game().world,
                          "patrol");
  };
  const Vec start{3.5F, 1.5F};
  const Vec first{3.25F, 0.25F};
  const Vec last{3.75F, 0.75F};
  EXPECT_THAT(points("PointPath"), ElementsAre(start, first, last));
  EXPECT_THAT(points("PointPathLoop"), ElementsAre(start, first, last, start));
  EXPECT_THAT(points("Points"), ElementsAre(first, last));
  const std::string named = R"(, {"__identifier": "Name", "__type": "String", "__value": "east"})";
  EXPECT_THAT(path_names_in(Level(small_project(entity("Mob", field) + "," + entity("Mob", field) +
                                                "," + entity("Mob", field + named)))),
              ElementsAre("patrol", "patrol_2", "east"));
}

TEST(LevelPaths, GroundThatTheWorldRefusesLeavesItAsItWas) {
  const std::string far = "<object x='5' y='5'>" + saying("hazard", "true") +
                          "<polygon points='0,0 1e9,0 0,1'/></object>";
  const Level level(pixel_map(objects_on("a", far + drawn("beat", "polyline")) + far_wall));
  require(level.status);
  Game game;
  const uint64_t before = game.world.hash();
  EXPECT_FALSE(Status::of(beset_level_apply, level.level.get(), game.world.handle()));
  EXPECT_EQ(game.world.hash(), before);
}

}  // namespace

}  // namespace beset::test
