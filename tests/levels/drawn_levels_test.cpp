#include <nlohmann/json.hpp>

#include "core/level/markers.h"
#include "support/level_support.h"
#include "support/shell.h"

namespace beset::test {

namespace {

namespace fs = std::filesystem;

const fs::path published(BESET_LEVELS_DIR);

const char* const project = R"({"defaultGridSize": 16, "defs": {
  "layers": [{"uid": 1, "intGridValuesGroups": [{"uid": 1, "identifier": "Walls"}], "intGridValues": [
    {"value": 1, "identifier": "dirt", "groupUid": 1}, {"value": 3, "identifier": "ladder"}, {"value": 2, "identifier": "wall"}]},
    {"uid": 2, "intGridValues": [{"identifier": "water"}, {"identifier": "rock"}]}],
  "entities": [{"uid": 7, "width": 8, "height": 8, "pivotX": 0.5, "pivotY": 1}]},
"levels": [], "worlds": [
  {"identifier": "Over", "levels": [{"identifier": "New", "pxWid": 32, "pxHei": 16, "layerInstances": [
    {"__identifier": "Things", "__type": "Entities", "__pxTotalOffsetX": 8, "entityInstances": [
      {"__identifier": "PlayerStart", "defUid": 7, "px": [4, 16]}]},
    {"__identifier": "Ground", "__type": "IntGrid", "layerDefUid": 1, "__cWid": 4, "__cHei": 2, "__gridSize": 8,
     "__pxTotalOffsetX": 4, "intGridCsv": [1, 3, 2, 0, 0, 0, 0, 0]}]}]},
  {"identifier": "Under", "levels": [{"identifier": "Old", "externalRelPath": "p/old.ldtkl", "layerInstances": null}]}]})";

TEST(Ldtk, ValuesGroupsOffsetsAndPivotsAreRead) {
  const Level level(project);
  Game game = level.game();
  EXPECT_EQ(std::tuple(level.info.columns, level.info.rows, level.info.wall_area),
            std::tuple(4, 2, 2));
  EXPECT_EQ(std::tuple(wall_distance(game.world, {1, 0.5F}), wall_distance(game.world, {2, 0.5F})),
            std::tuple(-0.5F, 0.5F));
  const lab::LevelMarker start = lab::markers_of(level.level.get()).at(0);
  EXPECT_EQ(std::tuple(start.role, start.box),
            std::tuple(BESET_MARKER_PLAYER, Box{{1, 1}, {2, 2}}));
}

TEST(Ldtk, AnotherWorldsLevelIsReadFromItsOwnFileInTheOldForm) {
  Level::Def def;
  def.world = "under";
  const Level::Files files{
      {"p/old.ldtkl",
       R"({"pxWid": 32, "pxHei": 16, "layerInstances": [{"__identifier": "Collisions", "__type": "IntGrid",
    "layerDefUid": 2, "__cWid": 2, "__cHei": 1, "__gridSize": 16, "intGrid": [{"coordId": 0, "v": 0}, {"coordId": 1, "v": 1}]}]})"}};
  Game game = Level(project, 1, "a.ldtk", files, def).game();
  EXPECT_EQ(
      std::tuple(wall_distance(game.world, {0.5F, 0.5F}), wall_distance(game.world, {1.5F, 0.5F})),
      std::tuple(0.5F, -0.5F));
  def.level = "Olde";
  expect_refused(Level(project, 1, "a.ldtk", files, def).status, BESET_NOT_FOUND,
                 "the nearest is \"Old\"");
}

TEST(Markers, BecomeSpawnsTargetsAndZonesByName) {
  const Shell shell;
  shell.write("a.toml", R"(format = 1
    level.file = "scenarios/keep.tmx"
    enemy.zombie = { radius = 0.3 }
    enemy.guard = { radius = 0.3, steer = "patrol" })");
  const auto last_rows = [&](const std::string& more) {
    const Shell::Result result =
        shell.run("beset run a.toml --trace t.csv --trace-every 600 --set run.seconds=10 " + more +
                  " >/dev/null && cut -d, -f1,3-6 t.csv");
    EXPECT_EQ(result.err, "");
    return result.out;
  };
  EXPECT_THAT(last_rows(""), HasSubstr("0,target,player,3.5,3.5\n0,enemy,zombie,26.5,2.5\n"));
  // The guard walks to the middle of its zone, where the player is not.
  EXPECT_THAT(
      last_rows("--set \"spawn={enemy='guard', at=[20, 10], zone='patrol'}\""),
      testing::ContainsRegex("600,enemy,guard,(24|23.99[0-9]*|24.00[0-9]*),(15|14.99|15.00)"));
  EXPECT_THAT(shell.run("beset run a.toml --set \"spawn={enemy='guard', marker='zombi'}\"").err,
              HasSubstr("the nearest is \"zombie\""));
}

TEST(Export, GivesAGameTheSameWallsWithoutTheLevel) {
  const Shell shell;
  const Shell::Result result = shell.run("beset level --tile-size 2 --export scenarios/keep.tmx");
  World exported;
  require(exported.load(result.out, "exported"));
  Game game = Level(read_text(source_file("scenarios/keep.tmx")), 2).game();
  for (const Vec point : block({-1, -1}, 70, 3000, 0.93F)) {
    ASSERT_EQ(wall_distance(exported, point), wall_distance(game.world, point)) << point;
  }
  EXPECT_EQ(shell
                .run("beset level scenarios/keep.tmx --tile-size 2 --export w.toml >/dev/null && "
                     "cat w.toml")
                .out,
            result.out);
}

TEST(FlipY, MirrorsEveryWallAndMarkerWithinTheLevel) {
  const std::string shapes = R"(<map orientation="orthogonal" width="9" height="7" tilewidth="8"
    tileheight="8"><tileset firstgid="1"/><group name="Collision">
    <layer width="2" height="3" offsety="3"><data encoding="csv">1,1,0,1,0,0</data></layer>
    <objectgroup><object x="30" y="4" width="9" height="9"><ellipse/></object>
    <object x="50" y="9" width="9" height="5"/><object name="player" x="4" y="40" width="4" height="6"/>
    <object x="30" y="30"><polygon points="0,0 20,3 5,14"/></object></objectgroup></group></map>)";
  Level::Def def;
  def.flip_y = 1;
  for (const std::string& text : {shapes, std::string(project),
                                  std::string("type octile\nheight 2\nwidth 2\nmap\n@.\n..\n")}) {
    const Level plain(text, 2);
    const Level flipped(text, 2, "a", {}, def);
    const auto height = static_cast<float>(2 * plain.info.rows);
    Game before = plain.game();
    Game after = flipped.game();
    for (const Vec point : block({-1, -1}, 50, 2000, 0.41F)) {
      ASSERT_NEAR(wall_distance(after.world, {point.x, height - point.y}),
                  wall_distance(before.world, point), 1e-4)
          << point;
    }
  }
  EXPECT_EQ(lab::markers_of(Level(shapes, 2, "a", {}, def).level.get()).at(0).box,
            (Box{{1, 2.5F}, {2, 4}}));
  expect_refused(Level("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3", 1, "a.obj", {}, def).status,
                 BESET_UNSUPPORTED, "only a 2D level can be flipped");
}

TEST(FlipY, InAnExportAndAScenarioKeepsAnInfiniteMapsOrigin) {
  const Shell shell;
  shell.write("a.tmx", R"(<map orientation="orthogonal" infinite="1" tilewidth="1" tileheight="1">
    <objectgroup><object name="wall" y="2" width="5" height="1"/>
    <object name="player" x="1" y="6" width="1" height="1"/>
    <object name="zombie" x="3" y="8" width="1" height="1"/></objectgroup></map>)");
  EXPECT_THAT(shell.run("beset level a.tmx --flip-y --export").out,
              testing::AllOf(HasSubstr("min = [0, -9], max = [5, -2]"),
                             HasSubstr("\"player\" at [1.5, -6.5]")));
  shell.write("a.toml", "format = 1\nlevel = { file = 'a.tmx', flip_y = true }\n[enemy.zombie]");
  EXPECT_THAT(shell.run("beset run a.toml --set run.seconds=1 --trace t.csv && cat t.csv").out,
              HasSubstr("zombie,3.5,-8.5"));
}

TEST(LevelStructs, OfTheirFirstSizeStillServeAndAreNotOverrun) {
  Level::Def def;
  def.size = offsetof(beset_level_def, flip_y);
  def.flip_y = 1;
  const Level level("type octile\nheight 2\nwidth 1\nmap\n@\n.\n", 1, "a", {}, def);
  Game game = level.game();
  EXPECT_LT(wall_distance(game.world, {0.5F, 0.5F}), 0);
  beset_level_info info{};
  info.size = offsetof(beset_level_info, warning);
  require(Status::of(beset_level_get, level.level.get(), &info));
  EXPECT_EQ(info.rows, 2);
  EXPECT_EQ(info.warning, nullptr);
}

TEST(Export, KeepsWhatTheUserAdded) {
  const Shell shell;
  const std::string line = "beset level scenarios/keep.tmx --export w.toml >/dev/null";
  const Shell::Result again = shell.run(
      line + " && echo '[enemy.bat]' >>w.toml && cp w.toml old && " + line + " && cmp w.toml old");
  EXPECT_EQ(again.status, 0) << again.err << again.out;
  shell.write("w.toml", "format = 1\n[enemy.bat]\n");
  EXPECT_THAT(shell.run(line).err, HasSubstr("an export would overwrite"));
  EXPECT_EQ(read_text(shell.folder / "w.toml"), "format = 1\n[enemy.bat]\n");
}

TEST(PublishedLevels, EachLoadsOrIsRefusedForATrueReason) {
  BESET_NEED_LEVELS(published / "tiled");
  int loaded = 0;
  for (const char* folder : {"tiled", "ldtk"}) {
    for (const fs::path& path : fs::recursive_directory_iterator(published / folder)) {
      if (fs::is_directory(path) || path.extension() == ".txt") {
        continue;
      }
      const std::string text = read_text(path);
      Level::Def def;
      def.no_walls = 1;
      const Level open(text, 1, path.c_str(), {}, def);
      const bool is_map = text.find("renderorder") != std::string::npos ||
                          text.find("<map") != std::string::npos || path.extension() == ".ldtk";
      if (!is_map || path.stem() == "tiled_oblique") {
        EXPECT_THAT(open.status.message(),
                    testing::ContainsRegex(
                        is_map ? "\"oblique\""
                               : "a Tiled (tileset|template), not a map|one level of an LDtk"));
        continue;
      }
      ASSERT_TRUE(open.status) << open.status.message();
      def.no_walls = 0;
      def.layers = open.info.layers;
      if (const Level level(text, 1, path.c_str(), {}, def); def.layers.count > 0) {
        EXPECT_NO_THROW(std::ignore = level.game()) << path;
        ++loaded;
      }
    }
  }
  EXPECT_GE(loaded, 55);
}

TEST(PublishedLevels, TheEncodingsOfOneMapGiveTheSameWalls) {
  BESET_NEED_LEVELS(published / "tiled");
  const auto walls_of = [](const std::string& name, const char* options) {
    const std::string text = Shell()
                                 .run(fmt::format("beset level '{}' {} --export",
                                                  (published / "tiled" / name).string(), options))
                                 .out;
    EXPECT_THAT(text, HasSubstr("[[wall]]")) << name;
    return text.substr(0, text.find("# Markers"));
  };
  const char* first = "--layer 'Tile Layer 1'";
  for (const char* name :
       {"base64", "base64_external", "base64_gzip", "base64_zlib", "base64_zstandard"}) {
    EXPECT_EQ(walls_of("rs-tiled/tiled_csv.tmx", first),
              walls_of(fmt::format("rs-tiled/tiled_{}.tmx", name), first))
        << name;
  }
  // The others with like names differ in their cells.
  EXPECT_EQ(walls_of("tileson/ultimate_test.tmx", ""),
            walls_of("tileson/ultimate_test_base64.json", ""));
}

TEST(PublishedLevels, ABareLevelsHordeStartsAtItsMarkersAndReachesThePlayer) {
  BESET_NEED_LEVELS(published / "ldtk");
  const Shell shell;
  for (const auto& [name, start, count] :
       {std::tuple("tiled/zombies/level1.tmx", "player,5.5,3.5\n0,enemy,grunt,12.5,3.5\n", 30),
        {"ldtk/samples/Typical_TopDown_example.ldtk", "player,10.5,10.5\n", 30}}) {
    const auto results = nlohmann::json::parse(
        shell
            .run(fmt::format("beset run '{}' --json --trace t.csv --trace-every 4200",
                             (published / name).string()))
            .out);
    EXPECT_THAT(shell.run("cut -d, -f1,3-6 t.csv").out, HasSubstr(start));
    EXPECT_EQ(results["enemies"], count);
    EXPECT_LT(results["mean_distance"], 1.8) << name;
    EXPECT_LT(results["wall_depth"], 0.01) << name;
  }
}

}  // namespace

}  // namespace beset::test
