// What the readers take for a wall in a level that is not marked in the plainest way, and how they
// check that guess.
#include <nlohmann/json.hpp>

#include "pixel_maps.h"
#include "support/level_support.h"
#include "support/shell.h"

namespace beset::test {

namespace {

double wall_area_in(const std::string& text) {
  const Level level(text);
  EXPECT_TRUE(level.status) << level.status.message();
  return level.info.wall_area;
}

TEST(WallProperties, OneThatIsNeitherTrueNorFalseLeavesItToTheOtherRules) {
  for (const auto& [says, members] : std::vector<std::pair<const char*, std::string>>{
           {"name='collision_layer' type='int' value='2'", ""},
           {"name='Collision' value=''", ""},
           {"name='collision' value='stone'", ""},
           {"name='wall' type='object' value='0'", ""},
           {"name='wall' type='object' value='1'", ""},
           {"name='collider' type='class'", with_property("name='friction' value='0.5'")}}) {
    const std::string own = with_property(says, members);
    const std::string box = "x='5' y='5' width='2' height='1'";
    for (const auto& [layers, tiles, area] :
         std::vector<std::tuple<std::string, std::string, double>>{
             {objects_on("Collision", fmt::format("{}<object {}/>", own, box)), "", 3},
             {objects_on("Collision", fmt::format("<object {}>{}</object>", box, own)), "", 3},
             {objects_on("a", fmt::format("<object name='wall' {}>{}</object>", box, own)), "", 3},
             {objects_on("a", fmt::format("<object name='rug' {}>{}</object>", box, own)), "", 1},
             {cells_on("a", "1,1,0,0"),
              fmt::format(
                  "<tile id='0'>{}<objectgroup><object width='1' height='1'/></objectgroup></tile>",
                  own),
              3}}) {
      EXPECT_EQ(wall_area_in(pixel_map(layers + far_wall, tiles)), area) << layers << tiles;
    }
  }
}

TEST(WallProperties, WordsAndNumbersThatSayYesOrNoDecide) {
  const auto area_with = [](const char* name, const char* value) {
    return wall_area_in(pixel_map(
        far_wall +
        objects_on("a",
                   fmt::format("<object name='{}' width='2' height='1'>{}</object>", name,
                               with_property(fmt::format("name='solid' value='{}'", value))))));
  };
  for (const char* yes : {"True", "yes", "on", "1", "1.0", "full", "Solid"}) {
    EXPECT_EQ(area_with("crate", yes), 3) << yes;
  }
  for (const char* no : {"False", "no", "off", "0", "0.0", "none", "not solid", "walkable"}) {
    EXPECT_EQ(area_with("wall", no), 1) << no;
  }
}

TEST(WallProperties, AMemberOfAClassCountsAtAnyDepthInXmlAndJson) {
  const std::string nested = with_property(
      "name='physics' type='class'",
      with_property("name='body' type='class'", with_property("name='solid' value='true'")));
  const std::string xml = pixel_map(
      objects_on("a", "<object name='crate' width='2' height='1'>" + nested + "</object>"));
  const std::string json = pixel_map_in_json(R"({"name": "crate", "width": 2, "height": 1,
    "properties": [{"name": "physics", "type": "class",
                    "value": {"body": {"name": "box", "solid": true}}}]})");
  const char* solid = "solid";
  Level::Def asked;
  asked.properties = {&solid, 1};
  for (const std::string& text : {xml, json}) {
    EXPECT_EQ(wall_area_in(text), 2);
    EXPECT_EQ(Level(text, 1, "a", {}, asked).info.wall_area, 2);
  }
}

TEST(TileObjects, ASideOfZeroIsTheTilesOwn) {
  for (const auto& [size, area] :
       {std::pair("width='0' height='0'", 1), {"width='3' height='0'", 3}, {"height='2'", 2}}) {
    EXPECT_EQ(wall_area_in(pixel_map(
                  objects_on("a", fmt::format("<object name='wall' gid='1' y='5' {}/>", size)))),
              area);
  }
}

TEST(ALayerOfWalls, KeepsItsBareShapesWhateverElseIsFound) {
  const std::string bare = "<object y='5' width='8' height='1'/>";
  const std::string named = "<object name='crackedWall2' y='9' width='1' height='1'/>";
  const std::string picture = "<object gid='1' y='20' width='4' height='1'/>";
  for (const auto& [layers, area, art] : std::vector<std::tuple<std::string, double, const char*>>{
           {objects_on("Walls", bare + named), 9, ""},
           {objects_on("Walls", picture + named), 5, ""},
           {objects_on("Walls", bare) + far_wall, 9, ""},
           {objects_on("Invisible walls", bare) + cells_on("Walls", "1,1,0,0"), 10, ""},
           {cells_on("Walls", "1,1,1,1") + far_wall, 5, ""},
           {cells_on("Walls", "1,1,1,1") + objects_on("Solid", bare), 8, "the layer \"Walls\""},
           {objects_on("Walls", picture) + far_wall, 1, "the layer \"Walls\""}}) {
    const Level level(pixel_map(layers));
    ASSERT_TRUE(level.status) << level.status.message();
    EXPECT_EQ(level.info.wall_area, area) << layers;
    EXPECT_STREQ(level.info.art, art) << layers;
  }
}

TEST(ALayerOfWalls, IsCalledArtOnlyIfMostOfItWasLeftOut) {
  const std::string tiles = fmt::format("<tile id='1'>{}</tile><tile id='2'>{}</tile>",
                                        with_property("name='collides' value='true'"),
                                        with_property("name='collides' value='false'"));
  for (const auto& [cells, area, art] : {std::tuple("2,2,2,2", 5, ""),
                                         {"2,2,2,1", 4, ""},
                                         {"2,3,3,3", 2, ""},
                                         {"0,0,0,0", 1, ""},
                                         {"2,1,1,1", 2, "most of the layer \"Walls\""},
                                         {"1,1,1,1", 5, ""}}) {
    const Level level(
        pixel_map(cells_on("Walls", cells) +
                      objects_on("Collisions", "<object x='39' y='29' width='1' height='1'/>"),
                  tiles));
    EXPECT_EQ(level.info.wall_area, area) << cells;
    EXPECT_STREQ(level.info.art, art) << cells;
  }
}

// 6 by 4 cells of 16 pixels. Tile 7 is tagged Solid, and tile 8 Grass.
std::string ldtk_with(const std::string& layers) {
  return R"({"defaultGridSize": 16, "defs": {"tilesets": [{"uid": 3, "enumTags": [
      {"enumValueId": "Solid", "tileIds": [7]}, {"enumValueId": "Grass", "tileIds": [8]}]}]},
    "levels": [{"pxWid": 96, "pxHei": 64, "layerInstances": [)" +
         layers + "]}]}";
}

// The first `ones` cells are 1, and the others are `rest`.
std::string int_grid(const char* name, size_t ones, int rest = 0) {
  std::vector<int> cells(24, rest);
  std::fill_n(cells.begin(), ones, 1);
  return fmt::format(R"({{"__identifier": "{}", "__type": "IntGrid", "__cWid": 6, "__cHei": 4,
    "__gridSize": 16, "intGridCsv": [{}]}})",
                     name, fmt::join(cells, ","));
}

// Cells of half the size. Two are solid, and one of those has grass on top.
const std::string tagged_props = R"({"__identifier": "Props", "__type": "Tiles", "__cWid": 12,
  "__cHei": 8, "__gridSize": 8, "__tilesetDefUid": 3, "gridTiles": [{"px": [0, 56], "t": 7},
  {"px": [0, 56], "t": 8}, {"px": [8, 56], "t": 7}, {"px": [16, 56], "t": 8}]})";

TEST(LdtkCells, InQuotesAreRefusedAsSuch) {
  std::string layer = int_grid("Walls", 3);
  layer.replace(layer.find("[1,"), 3, R"(["1",)");
  expect_refused(Level(ldtk_with(layer)).status, BESET_BAD_TEXT, "without quotes");
}

TEST(LdtkTags, MarkTilesAsWallsAndLeaveTheScaleAndTheOtherWalls) {
  for (const char* name : {"Collisions", "Walls"}) {
    const Level level(ldtk_with(tagged_props + "," + int_grid(name, 3)));
    EXPECT_EQ(std::tuple(level.info.columns, level.info.wall_area), std::tuple(6, 3.5)) << name;
  }
  const char* grass = "grass";
  Level::Def def;
  def.properties = {&grass, 1};
  Game game = Level(ldtk_with(tagged_props), 1, "a", {}, def).game();
  EXPECT_EQ(wall_distance(game.world, {1.25F, 3.75F}), -0.25F);
  EXPECT_EQ(wall_distance(game.world, {0.75F, 3.75F}), 0.25F);
  std::swap(def.properties, def.values);
  expect_refused(Level(ldtk_with(tagged_props), 1, "a", {}, def).status, BESET_NOT_FOUND,
                 "name it with --property");
}

TEST(ALayerOfWalls, AnIntGridGivesWayToACollisionLayer) {
  const Level level(ldtk_with(int_grid("Walls", 9) + "," + int_grid("Collisions", 2)));
  EXPECT_EQ(level.info.wall_area, 2);
  EXPECT_STREQ(level.info.art, "the layer \"Walls\"");
}

TEST(AGuessAtWalls, ThatLeavesNoFloorIsRefusedWithWhatItTook) {
  const std::string filled = ldtk_with(int_grid("Walls", 16, 2));
  expect_refused(Level(filled).status, BESET_NOT_FOUND, "the values 1 in 16 cells, 2 in 8 cells");
  const char* one = "1";
  Level::Def def;
  def.values = {&one, 1};
  EXPECT_EQ(Level(filled, 1, "a", {}, def).info.wall_area, 16);
  expect_refused(
      Level(pixel_map(objects_on("Collision", "<object width='40' height='30'/>"))).status,
      BESET_NOT_FOUND, "The rule was: the layer \"Collision\"");
}

TEST(AGuessAtWalls, ThatLeavesHardlyAnyFloorIsWarnedOf) {
  const Shell shell;
  shell.write("a.ldtk", ldtk_with(int_grid("Walls", 22)));
  for (const char* line : {"beset level a.ldtk", "beset run a.ldtk --set run.seconds=1"}) {
    const Shell::Result result = shell.run(line);
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, HasSubstr("warning: 91% of this level is wall"));
  }
  EXPECT_EQ(shell.run("beset level a.ldtk --layer Walls").err, "");
  shell.write("a.ldtk", ldtk_with(int_grid("Walls", 24)));
  EXPECT_THAT(shell.run("beset level a.ldtk --layer Walls").err,
              HasSubstr("warning: all of this level is wall"));
}

// A fence from 2, 2 to 14, 14, with a gate of this width, round two enemies.
std::string yard_with(const std::string& markers, float gate = 0) {
  return pixel_map(
      objects_on("Collision",
                 fmt::format("<object><polyline points='{},2 14,2 14,14 2,14 2,2 6,2'/></object>",
                             6 + gate)) +
      objects_on("Actors",
                 "<object name='enemy' x='4' y='4'/><object name='enemy' x='8' y='8'/>" + markers));
}

TEST(ALevelRunAlone, HasItsPlayerWhereMostEnemiesCanReachIt) {
  const Shell shell;
  for (const auto& [outside, expected] :
       {std::pair("", ""), {"<object name='enemy' x='30' y='20'/>", "from [30, 20]"}}) {
    shell.write("a.tmx", yard_with(outside));
    const Shell::Result result = shell.run(
        "beset run a.tmx --set run.seconds=8 --trace t.csv --trace-every 480 >/dev/null "
        "&& grep ^480 t.csv | cut -d, -f5,6 | tr , ' '");
    std::istringstream rows(result.out);
    std::array<Vec, 3> places;
    for (Vec& place : places) {
      ASSERT_TRUE(rows >> place.x >> place.y) << result.err;
    }
    EXPECT_LT(length(places[1] - places[0]), 1.5);
    EXPECT_LT(length(places[2] - places[0]), 1.5);
    EXPECT_EQ(result.err.empty(), *expected == '\0') << result.err;
    EXPECT_THAT(result.err, HasSubstr(expected));
  }
}

TEST(EnemiesThatCannotReachThePlayer, AreWarnedOfWithTheCause) {
  const Shell shell;
  const std::string player = "<object name='player' x='30' y='20'/>";
  shell.write("sealed.tmx", yard_with(player));
  for (const char* line : {"beset level sealed.tmx", "beset run sealed.tmx --set run.seconds=1"}) {
    EXPECT_THAT(shell.run(line).err,
                HasSubstr("cannot reach the player at [30, 20]: from [4, 4], the level's walls "
                          "close every way. The rule for walls was: the layer \"Collision\""));
  }
  shell.write("gate.tmx", yard_with(player, 1));
  EXPECT_EQ(shell.run("beset level gate.tmx").err, "");
  const std::string check = "beset check gate.tmx --set enemy.grunt.radius=0.8";
  EXPECT_THAT(shell.run(check).out, HasSubstr("too narrow for a radius of 0.8"));
  EXPECT_THAT(shell.run(check + " --set 'enemy.grunt.flies_over=[1]'").out,
              HasSubstr("with 0 warnings"));
}

// The box round the one wall in row 20, in pixels.
Box hexagon_in_row_20(const char* attributes, float tile_width) {
  std::vector<int> cells(21);
  cells[20] = 1;
  const Shell shell;
  shell.write(
      "a.tmx",
      fmt::format(
          "<map orientation='hexagonal' width='1' height='21' staggeraxis='y' staggerindex='odd' "
          "tilewidth='{}' {}><tileset firstgid='1'/><layer name='Collision' width='1' height='21'>"
          "<data encoding='csv'>{}</data></layer></map>",
          tile_width, attributes, fmt::join(cells, ",")));
  const auto corners = nlohmann::json::parse(
      shell
          .run(fmt::format("beset level a.tmx --tile-size {} --export | sed -n 's/^polygon =//p'",
                           tile_width))
          .out);
  Box box{{1e9F, 1e9F}, {}};
  for (const auto& corner : corners) {
    const Vec pixel{std::round(corner[0].get<float>()), std::round(corner[1].get<float>())};
    box = box.joined({pixel, pixel});
  }
  return box;
}

// Tiled's rows are (height - side) / 2 + side apart, in whole pixels. Before 1.10.1 it first made
// the height even.
TEST(Hexagons, OfOddSizesAreWhereTheTiledThatSavedThemDrawsThem) {
  for (const auto& [attributes, width, box] : std::vector<std::tuple<const char*, float, Box>>{
           {"tileheight='37' hexsidelength='19' tiledversion='1.10.1'", 32, {{0, 560}, {32, 597}}},
           {"tileheight='37' hexsidelength='19'", 32, {{0, 560}, {32, 597}}},
           {"tileheight='37' hexsidelength='19' tiledversion='1.9.2'", 32, {{0, 540}, {32, 576}}},
           {"tileheight='36' hexsidelength='19'", 32, {{0, 540}, {32, 575}}},
           {"tileheight='36' hexsidelength='18'", 33, {{0, 540}, {32, 576}}}}) {
    EXPECT_EQ(hexagon_in_row_20(attributes, width), box) << attributes;
  }
}

TEST(ANullCoordinate, IsRefusedWithItsPlace) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, const char*>>{
           {pixel_map_in_json(R"({"x": null, "name": "wall"})"),
            "a:3:2: x must be a number, not null"},
           {pixel_map_in_json(R"({"name": "wall", "width": null})"),
            "a:3:18: width must be a number, not null"},
           {pixel_map_in_json(R"({"name": "wall", "polygon": [{"x": 1, "y": null}]})"),
            "a:3:39: y must be a number, not null"},
           {pixel_map_in_json(R"({"name": "wall", "polygon": [{"x": 1, "y": 1}, null]})"),
            "a:3:51: polygon must not have a null in it"},
           {ldtk_with(R"({"__type": "Entities", "__pxTotalOffsetX": null})"),
            "__pxTotalOffsetX must be a number, not null"},
           {ldtk_with(R"({"__type": "Entities", "entityInstances": [{"px": [null, 1, 2]}]})"),
            "px must not have a null in it"}}) {
    expect_refused(Level(text, 1, "a").status, BESET_BAD_TEXT, message);
  }
}

TEST(AJsonLevel, WithACommentAtTheTopIsRefusedAsJson) {
  expect_refused(Level("// a note\n" + pixel_map_in_json(""), 1, "a.json").status, BESET_BAD_TEXT,
                 "a.json:1:1: this is not whole JSON");
}

TEST(ATiledWorld, IsRefusedWithItsMapsButAScenarioMayHaveItsEnding) {
  const Shell shell;
  shell.write("a.world", R"({"maps": [{"fileName": "north.tmx"}, {"fileName": "south.tmx"}]})");
  for (const char* line : {"beset level a.world", "beset run a.world"}) {
    EXPECT_THAT(shell.run(line).err,
                HasSubstr("a Tiled world, not a map; open one of its maps: north.tmx, south.tmx"));
  }
  shell.write("b.world", "format = 1\n[enemy.grunt]\n");
  EXPECT_EQ(shell.run("beset check b.world").status, 0);
}

}  // namespace

}  // namespace beset::test
