// The lab on a level with storeys. The manor's floors are at 0, 3.5 and 7.
#include <cairo.h>

#include <nlohmann/json.hpp>

#include "core/comparison/comparison.h"
#include "core/scenario/scenario_file.h"
#include "core/warnings/warnings.h"
#include "support/level_support.h"
#include "support/shell.h"

namespace beset::test {
namespace {

// How far a bake may lie from the floor.
constexpr float floor_slack = 0.25F;

const Level& manor() {
  static const Level level(read_text(source_file("scenarios/manor.obj")), 1, "manor.obj");
  return level;
}

std::string in_manor(const std::string& text) {
  return "format = 1\nlevel.file = 'scenarios/manor.obj'\nenemy.imp.radius = 0.3\n" + text;
}

lab::Play manor_play(const std::string& text) {
  return lab::Play(lab::read_scenario(in_manor(text), "a.toml"), {.level = manor().level.get()});
}

// To the nearest of the manor's own triangles, by trying all. The lab's z is the file's y.
float distance_to_manor(Vec feet) {
  const MeshDef mesh = manor().mesh();
  const auto corner = [&](size_t at) { return inner(mesh.vertices[mesh.indices[at]]); };
  const Vec point{feet.x, feet.z, feet.y};
  float nearest = internal::infinity;
  for (size_t at = 0; at < 3 * size_t{mesh.triangle_count}; at += 3) {
    const internal::Triangle triangle{corner(at), corner(at + 1), corner(at + 2)};
    nearest = std::min(nearest, length(nearest_on_triangle(point, triangle) - point));
  }
  return nearest;
}

float least_spacing(const std::vector<lab::Scene::Body>& bodies) {
  float least = internal::infinity;
  for (size_t first = 0; first < bodies.size(); ++first) {
    for (size_t second = 0; second < first; ++second) {
      least = std::min(least, length(bodies[first].position - bodies[second].position));
    }
  }
  return least;
}

int pixels_of_colour(const std::filesystem::path& path, uint32_t colour) {
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> image(
      cairo_image_surface_create_from_png(path.c_str()), cairo_surface_destroy);
  const std::span pixels(
      reinterpret_cast<const uint32_t*>(cairo_image_surface_get_data(image.get())),
      static_cast<size_t>(cairo_image_surface_get_width(image.get())) *
          static_cast<size_t>(cairo_image_surface_get_height(image.get())));
  return static_cast<int>(
      std::ranges::count(pixels, colour, [](uint32_t pixel) { return pixel & 0xFFFFFFU; }));
}

TEST(SurfaceScenario, SpawnsLandOnTheirOwnStoreyWithoutOverlapping) {
  for (const auto& [where, floor] : std::vector<std::pair<const char*, float>>{
           {"at = [0, 0.4, -6]", 0},
           {"at = [0, 4.3, -6]", 3.5F},
           {"at = [[-3, 7, -6], [3, 7, -6]], scatter = 1", 7},
           {"area = { min = [-6, 3.5, -9], max = [6, 3.5, -2] }", 3.5F},
           {"area = { min = [-6, 7, -9], max = [6, 7, -2] }, layout = 'grid'", 7},
           {"area = { min = [-1, 3.5, -7], max = [1, 3.5, -5] }", 3.5F},
           {"ball = { center = [0, 3.5, -5], radius = 5 }", 3.5F}}) {
    lab::Play play = manor_play(fmt::format("spawn = {{ enemy = 'imp', count = 60, {} }}", where));
    ASSERT_EQ(play.scene().enemies.size(), 60);
    EXPECT_GE(least_spacing(play.scene().enemies), 0.599F) << where;
    for (const lab::Scene::Body& enemy : play.scene().enemies) {
      EXPECT_NEAR(enemy.position.z, floor, floor_slack) << where;
      EXPECT_LT(length(lab::planar(enemy.position) - Vec{0, -5.5F}), 7.5F) << where;
    }
  }
}

TEST(SurfaceScenario, ASpawnWithNoPlaceUsesEveryStoreyButNoRoomThatIsShut) {
  lab::Play play = manor_play(R"(spawn = { enemy = 'imp', count = 400 }
    target.at = [0, 0, 8]
    wall = [{ line = [[-6.9, 3.5, -6], [-6.9, 3.5, -2]] }, { line = [[6.9, 3.5, -6], [6.9, 3.5, -2]] },
            { line = [[-2, 3.5, -1.1], [2, 3.5, -1.1]] }])");
  const Box room{{-6.5F, -10, 3}, {6.5F, -1.5F, 4}};
  std::set<long> storeys;
  for (const lab::Scene::Body& enemy : play.scene().enemies) {
    EXPECT_FALSE(room.contains(enemy.position));
    EXPECT_LT(distance_to_manor(enemy.position), 0.35F);
    storeys.insert(std::lround(enemy.position.z / 3.5F));
  }
  EXPECT_EQ(storeys, (std::set<long>{0, 1, 2}));
  EXPECT_GE(least_spacing(play.scene().enemies), 0.599F);
}

TEST(SurfaceScenario, AFaultyPointIsNamedWithItsCause) {
  for (const auto& [text, words] : std::vector<std::pair<std::string, const char*>>{
           {"target.at = [1, 2]", "a.toml:4:13: at must be a point, [x, y, z], since the level is"},
           {"target.path = [[1, 0, 2], [3, 4]]", "y is the height"},
           {"spawn = { enemy = 'imp', area = { min = [0, 0], max = [1, 1] } }", "min must be a"},
           {"spawn = { enemy = 'imp', area = { min = [0, 20, 8], max = [2, 21, 9] } }",
            "no ground at its height: the ground there is at a y from"},
           {"spawn = { enemy = 'imp', ball = { center = [90, 0, 0], radius = 2 } }",
            "no ground at any height"}}) {
    EXPECT_THAT([&source = text] { manor_play(source); },
                testing::ThrowsMessage<lab::BadInput>(HasSubstr(words)));
  }
  // A body fits no nearer a corner than this player's edge.
  lab::Play cornered = manor_play("target.at = [16, 0, 12]\nspawn.enemy = 'imp'");
  EXPECT_THAT(warnings_about(cornered), testing::IsEmpty());
  lab::Play mixed_up = manor_play("target.at = [0, 30, -5]\nspawn.enemy = 'imp'");
  EXPECT_THAT(warnings_about(mixed_up),
              testing::ElementsAre(HasSubstr("[0, 30, -5] is not near the ground")));
}

TEST(SurfaceMetrics, BodiesOnDifferentStoreysNeverTouch) {
  // They are wider than a storey is high, so a distance in 3D would not keep them apart.
  const auto measured = [](float height, const char* weapon) {
    lab::Play play = manor_play(fmt::format(
        R"(enemy.ogre = {{ radius = 2, height = 2, speed = 0, reach = 3, passes_through = 1 }}
           spawn = {{ enemy = 'ogre', at = [[0, {}, -5], [0, 7, -5]], respawn = inf }}
           target = {{ at = [0, 3.5, -6], radius = 0.3, solid = false{} }}
           run = {{ seconds = 1, warm_up = 0 }})",
        height, weapon));
    return measure(play);
  };
  const lab::Metrics apart = measured(0, "");
  EXPECT_EQ(std::tuple(apart.hits, apart.overlap_mean, apart.blast_share, apart.line_share),
            std::tuple(0, 0, 0.5, 0));
  EXPECT_NEAR(apart.mean_distance.value_or(0), std::hypot(3.5, 1), floor_slack);
  EXPECT_EQ(measured(3.5F, "").hits, 2);
  for (const char* weapon : {", weapon = { type = 'blast', radius = 6, range = 0 }",
                             ", weapon = { type = 'beam', range = 9 }"}) {
    EXPECT_EQ(measured(0, weapon).kills, 0) << weapon;
    EXPECT_EQ(measured(3.5F, weapon).kills, 1) << weapon;
  }
}

TEST(SurfaceBots, EachRunsAndKeepsToTheGround) {
  const lab::Scenario scenario =
      lab::read_scenario(in_manor("spawn = { enemy = 'imp', count = 6, at = [-3, 3.5, -6] }\n"
                                  "target = { at = [4, 3.5, -4], radius = 0.3 }"),
                         "a.toml");
  for (size_t bot = 1; bot < lab::TargetSpec::bot_names.size(); ++bot) {
    const std::string_view name = lab::TargetSpec::bot_names[bot];
    lab::Play play(with_bot(scenario, bot), {.level = manor().level.get()});
    float run = 0;
    beset_range heights{3.5F, 3.5F};
    for (int tick = 0; tick < (name == "edge" ? 1800 : 300); ++tick) {
      const Vec before = play.targets()[0].position;
      play.step();
      const Vec feet = play.targets()[0].position;
      ASSERT_LT(length(lab::planar(feet - before)), 0.1F) << name;
      ASSERT_TRUE(tick % 10 != 0 || distance_to_manor(feet) < 0.35F) << name;
      run += length(feet - before);
      heights = {std::min(heights.low, feet.z), std::max(heights.high, feet.z)};
    }
    EXPECT_GT(run, 5) << name;
    EXPECT_TRUE(name != "edge" || heights.high - heights.low > 6.5F);
  }
}

TEST(SurfaceBots, APathTakesTheStairsAtItsSpeed) {
  lab::Play play =
      manor_play("target = { radius = 0.3, speed = 6, path = [[0, 0, -5], [0, 7, -5]] }");
  float run = 0;
  float highest = 0;
  for (int tick = 0; tick < 900; ++tick) {
    const Vec before = play.targets()[0].position;
    play.step();
    const Vec feet = play.targets()[0].position;
    run += length(feet - before);
    highest = std::max(highest, feet.z);
    ASSERT_TRUE(tick % 10 != 0 || distance_to_manor(feet) < 0.35F) << tick;
  }
  EXPECT_NEAR(run, 6 * 15, 2);
  EXPECT_NEAR(highest, 7, floor_slack);
}

TEST(SurfaceCommand, TracesAndRecordingsAreInTheLevelsOwnAxes) {
  const Shell shell;
  // A floor 3 up and in centimetres, with y up and then with z.
  shell.write("y.obj", "v 0 300 0\nv 0 300 900\nv 900 300 900\nv 900 300 0\nf 1 2 3 4\n");
  shell.write("z.obj", "v 0 0 300\nv 900 0 300\nv 900 900 300\nv 0 900 300\nf 1 2 3 4\n");
  for (const auto& [up, at, row] :
       {std::tuple("y", "[2, 3.5, 6]", ",2,3,6,"), std::tuple("z", "[2, 6, 3.5]", ",2,6,3,")}) {
    const Shell::Result result = shell.run(fmt::format(
        "play='beset run {0}.obj --up {0} --tile-size 0.01 --navmesh --set run.seconds=1' && "
        "$play --set 'target.at={1}' --trace a.csv && "
        "$play --set target.replay=a.csv --trace b.csv",
        up, at));
    EXPECT_EQ(result.status, 0) << result.err;
    for (const char* trace : {"a.csv", "b.csv"}) {
      EXPECT_THAT(read_text(shell.folder / trace),
                  HasSubstr(fmt::format("\n60,1,target,player{}", row)));
    }
  }
}

TEST(SurfaceCommand, AnExportedSurfacePlaysAsItsMeshDoes) {
  const Shell shell;
  const Shell::Result result =
      shell.run("beset level scenarios/manor.obj --json --export a.surface");
  ASSERT_EQ(result.status, 0) << result.err;
  const auto json = nlohmann::json::parse(result.out);
  EXPECT_EQ(json["storeys"], 3);
  // The ground floor, the first with its balcony, and the terrace, less the walls on them.
  EXPECT_NEAR(json["connected_area"], 32 * 22 + (26 * 12 + 2 * 3 * 7 + 12 * 3) + 14 * 9, 100);
  const Shell::Result runs = shell.run(
      "beset run scenarios/manor.obj --set run.seconds=2 --trace a.csv && "
      "beset run a.surface --set run.seconds=2 --trace b.csv && cmp a.csv b.csv");
  EXPECT_EQ(std::pair(runs.status, runs.err), std::pair(0, std::string()));
  EXPECT_THAT(shell.run("beset level scenarios/manor.obj --export a.toml").err,
              HasSubstr("a file that ends in .surface"));
}

TEST(SurfaceCommand, WarnsOfALinkInMidAirAndOfADropThatGoesUp) {
  lab::Play play = manor_play(
      "spawn = { enemy = 'imp', count = 1, at = [3, 0, 10] }\n"
      "link = [{ sort = 'climb', from = [6.6, 0, 3.5], to = [5.4, 20, 3.5] },\n"
      "        { sort = 'drop', from = [6.6, 0, 3], to = [5.4, 3.5, 3] }]");
  EXPECT_THAT(warnings_about(play),
              testing::ElementsAre(HasSubstr("not near any ground"), HasSubstr("goes up")));
}

TEST(SurfaceCommand, PlaysUnderARoofThatIsLargerThanTheFloor) {
  const auto height_played = [](int height_of_larger) {
    Level::Def def;
    def.navmesh = 1;
    const Level level(fmt::format("v 0 {0} 0\nv 20 {0} 0\nv 0 {0} 20\nf 1 2 3\n"
                                  "v 0 0 0\nv 8 0 0\nv 8 0 8\nv 0 0 8\nf 4 5 6 7\n",
                                  height_of_larger),
                      1, "a.obj", {}, def);
    return lab::LevelSurface(level.level.get()).extent().low.z;
  };
  EXPECT_EQ(height_played(5), 0);
  EXPECT_EQ(height_played(-5), -5);
}

TEST(SurfacePictures, ShowThePlayersStoreyAndFadeTheOthers) {
  constexpr uint32_t first_kind = 0xFF685C;
  const Shell shell;
  // The same spot of each storey, which in the hall has two floors over it.
  for (const auto& [player, enemies] : {std::pair(0.0, 0.0), {0, 7}, {7, 7}, {7, 3.5}}) {
    shell.write("a.toml",
                in_manor(fmt::format("target.at = [3, {}, -6]\nrun.seconds = 0\n"
                                     "spawn = {{ enemy = 'imp', count = 9, at = [0, {}, -8] }}",
                                     player, enemies)));
    ASSERT_EQ(shell.run("beset run a.toml --pixels 500 --png a.png").status, 0);
    const int shown = pixels_of_colour(shell.folder / "a.png", first_kind);
    EXPECT_TRUE(player == enemies ? shown >= 9 * 4 : shown == 0) << player << enemies << shown;
  }
}

TEST(SurfaceCommand, AReportHasAPictureOfEachStorey) {
  const Shell shell;
  const Shell::Result result = shell.run(
      "beset compare scenarios/manor.toml --bot edge --seeds 1 --set 'expect=[]' "
      "--set run.seconds=15 --set spawn=[] --shard 1/1 --shard-dir .");
  ASSERT_EQ(result.status, 0) << result.err;
  const auto shard = nlohmann::json::parse(read_text(shell.folder / "1-of-1.json"));
  EXPECT_EQ(shard["stages"][0]["storeys"].size(), 3);
  EXPECT_GT(shard["pairings"][0]["film"]["storeys"].get<std::set<int>>().size(), 1);
}

TEST(LevelCache, BakesAMeshAgainOnlyWhenItsOptionsChange) {
  struct Files : lab::FileSource {
    [[nodiscard]] std::string read(const std::string& path) const override {
      return path == "a.obj" ? "v 0 0 0\nv 0 0 9\nv 9 0 9\nf 1 2 3\n" : "";
    }
    [[nodiscard]] std::optional<std::string> find(const std::string& path) const override {
      return path;
    }
  };
  lab::LevelCache cache;
  const auto level_with = [&](const char* change) {
    return lab::ScenarioFile(Files(), "a.obj", {change}, &cache).level;
  };
  const lab::SharedLevel first = level_with("world.seed=1");
  EXPECT_NE(level_with("level.step=0.5"), first);
  EXPECT_EQ(level_with("enemy.grunt.speed=2"), first);
}

TEST(PublishedLevels, EachPlaysWithNoScenario) {
  BESET_NEED_LEVELS(published_meshes);
  const Shell shell;
  for (const char* level : {"obj/dungeon.obj", "gltf/dive_navmesh.glb --navmesh"}) {
    const Shell::Result result = shell.run(
        fmt::format("beset run '{}'/{} --json --set run.seconds=4", BESET_LEVELS_DIR, level));
    ASSERT_EQ(std::pair(result.status, result.err), std::pair(0, std::string())) << level;
    EXPECT_EQ(nlohmann::json::parse(result.out)["no_route_share"], 0) << level;
  }
}

}  // namespace
}  // namespace beset::test
