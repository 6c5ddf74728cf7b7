#include <cairo.h>
#include <gif_lib.h>

#include <nlohmann/json.hpp>

#include "cli/output/held_signals.h"
#include "support/shell.h"

namespace beset::test {
namespace {

const char* const short_arena = "beset run scenarios/arena.toml --set run.seconds=2 ";

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) {
    parts.push_back(part);
  }
  return parts;
}

class Picture {
 public:
  explicit Picture(const std::filesystem::path& path)
      : image_(cairo_image_surface_create_from_png(path.c_str()), cairo_surface_destroy) {
    if (cairo_surface_status(image_.get()) != CAIRO_STATUS_SUCCESS) {
      throw std::runtime_error("not a PNG");
    }
  }

  // 0xRRGGBB at a point given as shares of the width and height.
  [[nodiscard]] uint32_t at(double across, double down) const {
    const auto* pixels =
        reinterpret_cast<const uint32_t*>(cairo_image_surface_get_data(image_.get()));
    const int width = cairo_image_surface_get_width(image_.get());
    const int row = static_cast<int>(down * cairo_image_surface_get_height(image_.get()));
    return pixels[row * width + static_cast<int>(across * width)] & 0xFFFFFFU;
  }

 private:
  std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> image_;
};

int gif_frames(const std::filesystem::path& path) {
  GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
  const int frames = gif != nullptr && DGifSlurp(gif) == GIF_OK ? gif->ImageCount : 0;
  DGifCloseFile(gif, nullptr);
  return frames;
}

TEST(Command, RunPrintsTheLabsMetricsAsJson) {
  const Shell::Result result =
      Shell().run("beset run scenarios/arena.toml --json --seed 3 --simd scalar --threads 1");
  ASSERT_EQ(result.status, 0) << result.err;
  auto json = nlohmann::json::parse(result.out);
  // 70 s, in spans of 5.
  EXPECT_EQ(json["over_time"].size(), 14);
  json.erase("over_time");
  const lab::Metrics metrics = play_text(read_text(source_file("scenarios/arena.toml")), {}, 3);
  EXPECT_EQ(json, (nlohmann::json{{"seed", 3},
                                  {"ticks", 4200},
                                  {"enemies", 30},
                                  {"simd", "scalar"},
                                  {"threads", 1},
                                  {"damage", metrics.hits},
                                  {"damage_per_minute", metrics.hits},
                                  {"damage_by_kind", {{"grunt", metrics.hits}}},
                                  {"hazard_damage", 0},
                                  {"deaths", 0},
                                  {"spawned", 0},
                                  {"alive", 30},
                                  {"asked_per_minute", nullptr},
                                  {"pressure", nullptr},
                                  {"holding_share", nullptr},
                                  {"waves", nlohmann::json::array()},
                                  {"phases", nlohmann::json::array()},
                                  {"kills", nullptr},
                                  {"kills_per_minute", nullptr},
                                  {"seconds_survived", nullptr},
                                  {"fallen_share", nullptr},
                                  {"no_route_share", 0},
                                  {"stuck_share", 0},
                                  {"hits", metrics.hits},
                                  {"hits_per_minute", metrics.hits_per_minute.value_or(-1)},
                                  {"cover", metrics.cover.value_or(-1)},
                                  {"blast_share", metrics.blast_share.value_or(-1)},
                                  {"line_share", metrics.line_share.value_or(-1)},
                                  {"overlap_mean", metrics.overlap_mean.value_or(-1)},
                                  {"overlap_p99", metrics.overlap_p99.value_or(-1)},
                                  {"jitter", metrics.jitter.value_or(-1)},
                                  {"mean_distance", metrics.mean_distance.value_or(-1)},
                                  {"wall_depth", metrics.wall_depth},
                                  {"first_hit", metrics.first_hit.value_or(-1)},
                                  {"arena_share", metrics.arena_share.value_or(-1)},
                                  {"obstacle_touches", 0},
                                  {"touch_share", 0}}));
  EXPECT_FALSE(
      nlohmann::json::parse(Shell().run(short_arena + std::string("--json --no-metrics")).out)
          .contains("cover"));
}

TEST(Command, ATraceReadsBackToTheSameFloats) {
  const Shell shell;
  ASSERT_EQ(shell.run(short_arena + std::string("--trace t.csv --trace-every 60")).status, 0);
  const std::vector<std::string> rows = split(read_text(shell.folder / "t.csv"), '\n');
  ASSERT_EQ(rows.size(), 1 + 3 * 31);
  EXPECT_EQ(rows[0], "tick,id,role,kind,x,y,z,target,state,health,events,aim_x,aim_y,aim_z");
  EXPECT_EQ(rows[1], "0,1,target,player,15,0,0,,,,,,,");
  lab::Play play(lab::read_scenario(read_text(source_file("scenarios/arena.toml")), "arena",
                                    {"run.seconds=2"}));
  lab::measure(play);
  const Vec last = play.scene().enemies.back().position;
  const std::vector<std::string> cells = split(rows.back(), ',');
  EXPECT_THAT(cells, testing::ElementsAre("120", "31", "enemy", "grunt", testing::_, testing::_,
                                          "0", "1", "default", "1", "", "", ""));
  EXPECT_EQ((Vec{std::stof(cells[4]), std::stof(cells[5])}), last);
}

TEST(Command, EveryInstructionSetWritesTheSameTrace) {
  const Shell shell;
  std::string first;
  for (beset_simd simd = BESET_SIMD_SCALAR; beset_simd_name(simd) != nullptr; ++simd) {
    const Shell::Result result =
        shell.run(fmt::format("beset run scenarios/crypt.toml --set run.seconds=6 --no-metrics "
                              "--trace t.csv --trace-every 30 --simd {}",
                              beset_simd_name(simd)));
    ASSERT_EQ(result.status, beset_simd_supported(simd) != 0 ? 0 : 2) << result.err;
    first = first.empty() ? read_text(shell.folder / "t.csv") : first;
    EXPECT_TRUE(read_text(shell.folder / "t.csv") == first) << beset_simd_name(simd);
  }
}

TEST(Command, ANameStaysTextInATrace) {
  const Shell shell;
  shell.write("a.toml",
              "format = 1\nrun.seconds = 0\nenemy.'=1,\"a\"' = {}\nspawn = { enemy = '=1,\"a\"', "
              "at = [1, 2] }");
  EXPECT_THAT(shell.run("beset run a.toml --trace t.csv >log && cat t.csv").out,
              HasSubstr("\n0,1,enemy,\"'=1,\"\"a\"\"\",1,2,0,,default,1,,,,\n"));
}

TEST(Command, PicturesShowTheLevelAndTheHorde) {
  const Shell shell;
  shell.write("my levels/é.map", "type octile\nheight 2\nwidth 2\nmap\n@.\n..\n");
  shell.write("my levels/a.toml", R"(format = 1
    level = { file = "é.map", tile_size = 10 }
    enemy.grunt.radius = 3
    spawn = { enemy = "grunt", at = [15, 15] }
    run.seconds = 0)");
  const Shell::Result level = shell.run("beset level 'my levels/é.map' --json --png level.png");
  EXPECT_EQ(nlohmann::json::parse(level.out)["wall_area"], 1);
  ASSERT_EQ(shell.run("beset run 'my levels/a.toml' --png run.png").status, 0);
  const uint32_t wall = Picture(shell.folder / "level.png").at(0.25, 0.25);
  const uint32_t floor = Picture(shell.folder / "level.png").at(0.75, 0.25);
  EXPECT_NE(wall, floor);
  EXPECT_EQ(Picture(shell.folder / "run.png").at(0.25, 0.25), wall);
  EXPECT_EQ(Picture(shell.folder / "run.png").at(0.25, 0.75), floor);
  EXPECT_EQ(Picture(shell.folder / "run.png").at(0.75, 0.75) >> 16U, 0xFF);
  ASSERT_EQ(shell.run(short_arena + std::string("--gif run.gif")).status, 0);
  EXPECT_EQ(gif_frames(shell.folder / "run.gif"), 41);
}

TEST(Command, DemoNeedsNoFiles) {
  const Shell shell;
  const Shell::Result result = shell.run("mkdir empty && cd empty && beset demo");
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, testing::ContainsRegex("seek +[01]\\..*flank +[4-9][0-9]\\."));
  EXPECT_THAT(result.out, testing::ContainsRegex("encircle[^\n]* ([6-9]|1[0-2])[0-9]\\.[0-9]\n"));
  EXPECT_GT(gif_frames(shell.folder / "empty/beset-demo.gif"), 200);
}

TEST(Command, BadInputExitsWith2AndSaysWhy) {
  const Shell shell;
  shell.write("bad.toml", "format = 1\n[enemy.grunt]\nsped = 3");
  shell.write("lost.toml", "format = 1\n[level]\nfile = 'lost.map'");
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"run bad.toml", "bad.toml:3:1: unknown key"},
           {"run lost.toml", "lost.toml:3:8: lost.map: cannot read it"},
           {"run absent.toml", "absent.toml: cannot read it"},
           {"run scenarios", "scenarios: cannot read it"},
           {"level bad.toml", "bad.toml:1:1: expected the header"},
           {"run scenarios/arena.toml --seed -1", "--seed must be"},
           {"run scenarios/arena.toml --trace t --trace-every 0", "--trace-every must be"},
           {"run scenarios/arena.toml --simd avx", "the nearest is \"avx2\""},
           {"run scenarios/arena.toml --png absent/a.png", "absent/a.png: cannot write it"},
           {"run scenarios/arena.toml --png a --gif ./a", "already uses that file"},
           {"run scenarios/arena.toml --frob", "--frob"},
           {"run scenarios/arena.toml --png --json", "needs a file's name"},
           {"run scenarios/manor.obj --up w", "up axis"},
           {"rnu", "the nearest is \"run\""},
           {"", "Subcommands"},
       }) {
    const Shell::Result result = shell.run("beset " + arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_THAT(result.err, HasSubstr(message));
    EXPECT_EQ(result.out, "");
  }
}

TEST(Command, ALikelySlipGetsAWarning) {
  const Shell shell;
  EXPECT_EQ(shell.run(short_arena).err, "");
  EXPECT_THAT(shell.run(short_arena + std::string("--set target.kind=hero")).err,
              HasSubstr("grunt hunts \"player\", but no target"));
  EXPECT_THAT(shell.run(short_arena + std::string("--set target.at=[50,0]")).err,
              HasSubstr("outside the bounds"));
}

TEST(Command, CheckNamesUnreachableStatesAndRefusesABadFile) {
  const Shell shell;
  shell.write("a.toml", R"(format = 1
[enemy.imp.state.idle]
next = [{ signal = "go", to = "hunt" }, { when = "formed", to = "charge" }]
[enemy.imp.state.hunt]
[enemy.imp.state.charge]
next = [{ to = "sulk" }]
[enemy.imp.state.sulk]
)");
  const Shell::Result result = shell.run("beset check a.toml");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out,
              HasSubstr("a.toml:5:1: warning: the state \"charge\" of imp is unreachable"));
  EXPECT_THAT(result.out, HasSubstr("\"sulk\" of imp is unreachable"));
  EXPECT_THAT(result.out, HasSubstr("waits for a ring, and the state has none"));
  EXPECT_THAT(result.out, HasSubstr("3 warnings"));
  const Shell::Result bad = shell.run("beset check a.toml --set enemy.imp.start=idel");
  EXPECT_EQ(bad.status, 2);
  EXPECT_THAT(bad.err, HasSubstr("the nearest is \"idle\""));
}

TEST(Command, CheckWarnsOfAFlankWithNothingThatApproaches) {
  const Shell shell;
  for (const char* steer : {"'flank'", "['flank', 'separate']"}) {
    shell.write("a.toml", fmt::format("format = 1\nenemy.imp.steer = {}", steer));
    const Shell::Result result = shell.run("beset check a.toml");
    EXPECT_EQ(result.status, 0) << steer;
    EXPECT_THAT(result.out, HasSubstr("imp never approaches"));
  }
}

TEST(Command, BehavioursListsEachWithItsParameters) {
  const Shell shell;
  const auto all = nlohmann::json::parse(shell.run("beset behaviours --json").out)["behaviours"];
  EXPECT_EQ(all.size(), beset_behaviour_count());
  EXPECT_EQ(all[3]["parameters"][1]["default"], "50");
  EXPECT_THAT(shell.run("beset behaviours Cross").out,
              HasSubstr(R"("leave" or "wrap" or "turn"; default: "leave")"));
  EXPECT_EQ(shell.run("beset behaviours crss").status, 2);
}

TEST(Command, DebugDrawsMoreAndChangesNoResult) {
  const Shell shell;
  const std::string run = "beset run scenarios/behaviours/surround.toml --json --pixels 400 ";
  EXPECT_EQ(shell.run(run + "--png a.png").out,
            shell.run(run + "--png b.png --debug --explain 5").out);
  EXPECT_GT(read_text(shell.folder / "b.png").size(),
            read_text(shell.folder / "a.png").size() + 1000);
  EXPECT_THAT(shell.run(run + "--png b.png --debug --explain 1").err,
              HasSubstr("no enemy has the id 1"));
}

TEST(Command, A3DPictureIsInPerspectiveWithTheRays) {
  const Shell shell;
  // From -y, the nearer of two equal spheres is on the left.
  shell.write("a.toml", R"(format = 1
    world.dimensions = 3
    enemy.ship = { speed = 0.01, steer = ["seek", { do = "ray_cone", length = 30, spacing = 1 }] }
    obstacle = { at = [[-12, -20, 0], [12, 20, 0]], radius = 6 }
    spawn = { enemy = "ship", at = [12, 20, 25] }
    target.at = [12, 20, -25]
    run.seconds = 0.02)");
  ASSERT_EQ(shell.run("beset run a.toml --png a.png --view 0,0 --pixels 500 --gif a.gif").status,
            0);
  const Picture picture(shell.folder / "a.png");
  std::array<int, 2> rock{};
  int ray = 0;
  for (int across = 5; across < 95; ++across) {
    for (int down = 16; down < 95; ++down) {
      const uint32_t colour = picture.at(across / 100.0, down / 100.0);
      const uint32_t red = colour >> 16U;
      const uint32_t blue = colour & 0xFFU;
      rock[across < 66 ? 0 : 1] += blue > 50 && blue > red ? 1 : 0;
      ray += red > blue + 40 && (colour >> 8U & 0xFFU) > blue + 30 ? 1 : 0;
    }
  }
  EXPECT_GT(rock[1], 30);
  EXPECT_GT(rock[0], 2 * rock[1]);
  EXPECT_GT(ray, 5);
  EXPECT_GT(gif_frames(shell.folder / "a.gif"), 0);
}

TEST(Command, EveryInstructionSetGivesTheSame3DTrace) {
  const Shell shell;
  std::set<std::string> traces;
  for (beset_simd simd = BESET_SIMD_SCALAR; beset_simd_name(simd) != nullptr; ++simd) {
    if (beset_simd_supported(simd) != 0) {
      traces.insert(
          shell
              .run(fmt::format("beset run scenarios/asteroids.toml --set run.seconds=6 "
                               "--no-metrics --trace t --trace-every 60 --simd {} >log && cat t",
                               beset_simd_name(simd)))
              .out);
    }
  }
  ASSERT_EQ(traces.size(), 1);
  EXPECT_THAT(*traces.begin(), HasSubstr("\n360,201,enemy,fighter,"));
}

TEST(Command, LevelDescribesAMeshAndAScenarioNamesAFaultyOne) {
  const Shell shell;
  const auto json =
      nlohmann::json::parse(shell.run("beset level scenarios/rock.obj --json --png a.png").out);
  EXPECT_EQ(std::tuple(json["format"], json["triangles"], json["surface"]),
            std::tuple("obj", 80, "closed"));
  shell.write("bad.obj", "v 1 2 3\nf 1 1 2");
  for (const auto& [obstacle, words] : std::vector<std::pair<const char*, const char*>>{
           {"mesh = 'bad.obj'", "bad.obj:2:7: there is no vertex 2"},
           {"mesh = 'absent.obj'", "a.toml:4:8: absent.obj: cannot read it"},
           {"mesh = 'scenarios/crypt.map'", "a.toml:4:8: scenarios/crypt.map: this is a 2D level"},
           {"count = 9", "need an area or a ball"},
           {"shape = 'box'\nextent = [1, 1, 1]\nradius = 2", "a.toml:6:10: a box has no radius"}}) {
    shell.write("a.toml",
                std::string("format = 1\nworld.dimensions = 3\n[[obstacle]]\n") + obstacle);
    const Shell::Result result = shell.run("beset run a.toml");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr(words));
  }
}

TEST(Command, EveryScenarioIsCleanAndKeepsOutOfWalls) {
  const Shell shell;
  for (const auto& file : std::filesystem::recursive_directory_iterator(source_file("scenarios"))) {
    if (file.path().extension() == ".toml" && file.path().stem() != "ruins") {
      const std::string path =
          "scenarios" / file.path().lexically_relative(source_file("scenarios"));
      const Shell::Result result = shell.run("beset run --json --set run.seconds=12 " + path);
      EXPECT_EQ(result.err, "") << path;
      EXPECT_LT(nlohmann::json::parse(result.out)["wall_depth"], 0.03) << path;
    }
  }
}

TEST(Command, ATraceKeepsItsIdsWhenAnEnemyLeavesAndShowsSignalsAndSwitches) {
  const Shell shell;
  shell.write("a.toml", "format = 1\n" + room(5) + R"(enemy.boar.steer = { do = "cross", angle = 0 }
    enemy.imp = { speed = 0, state = { idle.next = { signal = "go", to = "up" }, up = {} } }
    spawn = [{ enemy = "boar", at = [4, 4] }, { enemy = "imp", at = [1, 1], group = "left" }, { enemy = "imp", at = [3, 1] }]
    target = { switches = [1.5] }
    run = { seconds = 2, signals = { at = 1.5, signal = "go", group = "left" } })");
  const std::string trace =
      shell.run("beset run a.toml --trace t.csv --trace-every 60 >log && cat t.csv").out;
  EXPECT_THAT(trace, HasSubstr("player,0,0,0,,,,,,,\n60,3,enemy,imp,1,1,0,1,idle,1,,,,\n"));
  EXPECT_THAT(trace,
              HasSubstr("\n120,3,enemy,imp,1,1,0,,up,1,,,,\n120,4,enemy,imp,3,1,0,,idle,1,,,,\n"));
}

TEST(Command, AFailedWriteLeavesTheOldFile) {
  const Shell shell;
  for (const std::string flag : {"--trace", "--gif", "--png"}) {
    shell.write("old", "precious");
    const Shell::Result result =
        shell.run("trap '' XFSZ; ulimit -f 4; " + (short_arena + flag) + " old");
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("old: cannot write it"));
    EXPECT_EQ(shell.run("cat old; ls -A | grep part").out, "precious");
  }
}

TEST(Command, ASignalDuringAWriteLeavesTheOldFileAndNothingElse) {
  for (const std::string signal : {"INT", "TERM", "HUP", "QUIT", "PIPE", "KILL"}) {
    const Shell shell;
    shell.write("out/old", "precious");
    // The GIF goes to a pipe, whose first bytes show that the run has begun. Left full, that pipe
    // keeps the run from ending. A shell's background jobs would ignore some signals.
    const Shell::Result result = shell.run(
        "ulimit -c 0; mkfifo pipe; env --default-signal beset run scenarios/arena.toml "
        "--trace out/old --png out/new --gif pipe & exec 3<pipe; head -c 20000 <&3 >start; kill "
        "-s " +
        signal + " $!; wait $!; kill -l $?; ls -A out; cat out/old");
    EXPECT_EQ(result.out, signal + "\nold\nprecious");
  }
}

TEST(Command, AWrittenFileKeepsItsPermissionsOrTakesTheUsualOnes) {
  const Shell::Result result =
      Shell().run("umask 027; touch old; chmod 604 old; " + std::string(short_arena) +
                  "--trace old --png new >log; stat -c %a old new; head -c 4 old");
  EXPECT_EQ(result.out, "604\n640\ntick");
}

TEST(Command, AHeldSignalArrivesAtTheEndOfTheScope) {
  const auto hold = [] {
    const lab::HeldSignals held;
    std::raise(SIGTERM);
    std::fputs("finished", stderr);
  };
  EXPECT_EXIT(hold(), testing::KilledBySignal(SIGTERM), "finished");
}

}  // namespace
}  // namespace beset::test
