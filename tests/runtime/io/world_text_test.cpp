#include "support/level_support.h"

namespace beset::test {
namespace {

std::string sample() { return read_text(source_file("tests/samples/format_1.toml")); }

TEST(WorldText, TheFormat1SampleLoadsWhole) {
  World world;
  require(world.load(sample()));
  WorldDef def;
  require(world.get(def));
  EXPECT_EQ(std::tuple(def.plane, def.tick_rate, def.seed, def.capacity, def.ticks_per_frame,
                       def.route_budget),
            std::tuple(BESET_PLANE_XZ, 50, 9007199254740993U, 500, 4, 2048));
  EXPECT_EQ(inner(def.bounds_max), (Vec{20, 0, 10.5F}));

  // Kinds keep the order they were written in, which is not the alphabet's.
  KindDef wolf;
  require(world.get_kind(0, wolf));
  EXPECT_STREQ(wolf.name, "wolf");
  EXPECT_EQ(std::tuple(wolf.radius, wolf.speed, wolf.acceleration, wolf.turn_rate, wolf.mass),
            std::tuple(0.4F, 3.5F, INFINITY, 720, 2));
  EXPECT_EQ(std::tuple(def.floor_gap, wolf.knock_drag, wolf.leash), std::tuple(2.5F, 6, 90));
  WaveDef wave;
  require(world.get_waves({&wave, 1}, nullptr));
  EXPECT_EQ(std::tuple(wave.count, wave.start, wave.every, wave.end, wave.side, wave.distance.high,
                       wave.cap, wave.when_full),
            std::tuple(3, 100, 2.5F, 200, BESET_SIDE_BEHIND, 9, 40, BESET_FULL_WAIT));
  std::array<const char*, 2> steering{};
  require(world.get_steering(0, steering, nullptr));
  EXPECT_STREQ(steering[1], "flank");
  for (const auto& [path, expected] :
       {std::pair("flank.weight", 0.5F), {"flank.fade", 2}, {"flank.wall_fade", 1}}) {
    float value = 0;
    require(world.get_parameter(0, path, &value));
    EXPECT_EQ(value, expected);
  }
  std::array<Hunt, 2> hunts{};
  require(world.get_hunts(0, hunts, nullptr));
  EXPECT_STREQ(hunts[0].kind, "berry");
  EXPECT_EQ(hunts[0].within, 8);

  const std::array<Vec3, 6> probes{
      {{0, 0, 5}, {5, 0, 0}, {-8, 0, 0.5F}, {11, 0, -5.25F}, {1, 0, -5}, {-1, 0, -4.5F}}};
  std::array<float, 6> distances{};
  require(world.wall_distances(probes, 9, distances.data()));
  EXPECT_THAT(distances, testing::ElementsAre(-1, -2, -0.5, 0.25, -1, 1));

  lab::Play play(lab::read_scenario(sample(), "sample"));
  EXPECT_TRUE(lab::measure(play).hits_per_minute.has_value());
  EXPECT_EQ(play.world().enemy_count(), 11);
  EXPECT_EQ(play.world().tick(), 200);
}

TEST(WorldText, TheFormat1SampleFor3DLoadsWhole) {
  const Level rock(read_text(source_file("scenarios/rock.obj")));
  lab::Play play(
      lab::read_scenario(read_text(source_file("tests/samples/format_1_3d.toml")), "sample"),
      {.meshes = {rock.level.get()}});
  EXPECT_EQ(std::tuple(play.kinds()[0].drag, play.kinds()[0].bank, play.settings().nose.z),
            std::tuple(3, 25, -1));
  EXPECT_LT(length(play.scene().enemies[3].facing - Vec{1, 0, 0}), 1e-6);
  EXPECT_LT(length(play.scene().enemies[3].up - Vec{0, 0, 1}), 1e-6);
  lab::measure(play);
  Rays rays;
  require(play.world().read_rays(rays));
  EXPECT_EQ(std::tuple(rays.size(), rays[0].length, rays[0].radius), std::tuple(36, 6, 0.6F));
  const std::array<Vec3, 6> probes{
      {{13, 0, 1}, {10, 0, 5}, {-20, 6, 0}, {0, 33, 0}, {0, -40, 0}, {0.5, 0.5, 50.5}}};
  std::array<float, 6> distances{};
  require(play.world().wall_distances(probes, 9, distances.data()));
  EXPECT_THAT(std::span(distances).first(5),
              testing::Pointwise(testing::FloatNear(1e-4F), std::array{1, 1, 1, 1, 9}));
  EXPECT_THAT(distances[5], testing::AllOf(testing::Ge(0), testing::Lt(1)));
}

TEST(WorldText, TheFormat1SamplesStatesAndRangesLoadWhole) {
  World world;
  require(world.load(sample()));
  KindDef imp;
  require(world.get_kind(2, imp));
  EXPECT_EQ(std::tuple(imp.speed, imp.speed_scale.low, imp.size_scale.high, imp.reach, imp.overlap,
                       imp.margin, imp.start),
            std::tuple(4, 0.5F, 1.5F, 2, 0.25F, 0.2F, 1));
  std::array<TransitionDef, 2> ways;
  require(world.get_transitions(2, 1, ways, nullptr));
  EXPECT_EQ(std::tuple(ways[0].when, ways[0].after.high, ways[0].nearer.low, ways[0].farther.low,
                       ways[1].to),
            std::tuple(BESET_WHEN_IN_SIGHT, 2, 9, 3, 2));
  EXPECT_STREQ(ways[1].signal, "go");
  for (const auto& [path, expected] :
       std::vector<std::pair<const char*, std::vector<float>>>{{"close.surround.ranges", {20, 8}},
                                                               {"close.angle.angle", {-30, 30}},
                                                               {"patrol.min", {-20, 0, -10}},
                                                               {"cross.edge", {1}},
                                                               {"mill.repel.from", {1}},
                                                               {"close.ring.follow", {0}}}) {
    std::vector<float> values(6);
    uint32_t count = 0;
    require(world.get_parameter_list(2, path, values, &count));
    values.resize(count);
    EXPECT_EQ(values, expected) << path;
  }
}

struct Fault {
  const char* text;  // from line 2
  const char* place;
  const char* words;
};

TEST(WorldText, AFaultNamesItsPlaceAndCause) {
  for (const Fault& fault : std::vector<Fault>{
           {"[enemy.a]\nspeed = ", "3:9", "Error while parsing"},
           {"[enemy.a]\n  sped = 3", "3:3", R"(unknown key "sped"; the nearest is "speed")"},
           {"[enemy.bête]", "2:9", "needs straight quotes"},
           {"[wrld]", "2:2", R"(the nearest is "world")"},
           {"[enemy.a]\nspeed = 'fast'", "3:9", "speed must be a number, not text"},
           {"[enemy.a]\nradius = -1", "3:10", "radius must be from 0.001"},
           {"[enemy.a]\nspeed = nan", "3:9", "not nan"},
           {"[enemy.a]\nspeed = 1e300", "3:9", "speed must be from"},
           {"[enemy.a]\nspeed = 1\nSpeed = 2", "4:1", "given twice"},
           {"[enemy]\nspeed = 1", "3:9", "[enemy.grunt]"},
           {"[enemy.a]\nsteer = ['seek', 'flnk']", "3:18", R"(the nearest is "flank")"},
           {"[enemy.a]\nsteer = [{ do = 'flank', wieght = 1 }]", "3:26",
            R"(the nearest is "weight")"},
           {"[enemy.a]\nsteer = [{ weight = 1 }]", "3:10", "needs the key do"},
           {"[enemy.a]\nhunts = [{ kind = 'b', within = -1 }]", "3:33", "within must be"},
           {"[enemy.a]\nsteer = { do = 'angle', angle = [9, 1] }", "3:33", "low end first"},
           {"[enemy.a]\nsteer = { do = 'angle', angle = [1, 2, 3] }", "3:33",
            "a range such as [2, 3]"},
           {"[enemy.a]\nsteer = { do = 'ring', wait = [1, 2] }", "3:31", "cannot be a range"},
           {"[enemy.a]\nsteer = { do = 'stand_off', posts = 2.5 }", "3:37", "whole number"},
           {"[enemy.a]\nsteer = { do = 'surround', ranges = [3, 9] }", "3:37",
            "smaller than the one before"},
           {"[enemy.a]\nsteer = { do = 'cross', edge = 'warp' }", "3:32",
            R"(the nearest is "wrap")"},
           {"world.dimensions = 3\nenemy.a.steer = ['seek', 'cross']", "3:26",
            "cross works only in a 2D"},
           {"[enemy.a]\nspeed = [1, 2]\nspeed_scale = 2", "4:15", "either a range of speed or"},
           {"[enemy.a.state.b]\nnext = { to = 'c' }", "3:15", R"(unknown state "c")"},
           {"[enemy.a.state.b]\nnext = { after = 1 }", "3:8", "needs the key to"},
           {"[enemy.a.state.b]\nnext = { when = 'arived', to = 'b' }", "3:17",
            R"(the nearest is "arrived")"},
           {"[enemy.a.state]\nspeed = 1", "3:9", "[enemy.grunt.state.hunt]"},
           {"[world]\ndimensions = 4", "3:14", "from 2 to 3"},
           {"[world]\ndimensions = 2.5", "3:14", "whole number"},
           {"[world]\nplane = 'yz'", "3:9", "known: xy, xz"},
           {"[world]\ncapacity = 99999999999", "3:12", "capacity must be from"},
           {"[world]\nbounds = { min = [0, 0], max = [0, 5] }", "3:10", "min must be below"},
           {"[[wall]]\nbox = { min = [0, 0, 0], max = [1, 1] }", "3:15", "[x, y]"},
           {"[[wall]]\nbox = { min = [2, 0], max = [1, 1] }", "3:7", "must not be above"},
           {"[[wall]]\npolygon = [[0, 0], [1, 1]]", "3:11", "at least 3 points"},
           {"[[wall]]\ntiles.rows = ['##', '#']", "3:21", "this row has 1 tiles"},
           {"[[wall]]", "2:1", "exactly one of"},
           {"world.dimensions = 3\n[[wall]]\nline = [[0, 0], [1, 1]]", "4:8", "no meaning in 3D"},
       }) {
    const Status status = World().load(std::string("format = 1\n") + fault.text, "game.toml");
    EXPECT_EQ(status.code(), BESET_BAD_TEXT) << fault.text;
    EXPECT_THAT(status.message(), testing::StartsWith(fmt::format("game.toml:{}: ", fault.place)));
    EXPECT_THAT(status.message(), HasSubstr(fault.words));
    EXPECT_EQ(fmt::format("{}:{}", status.error().line, status.error().column), fault.place);
  }
}

TEST(WorldText, TheFormatIsRequiredAndALaterOneIsRefusedFirst) {
  EXPECT_THAT(World().load("").message(), HasSubstr("format = 1"));
  EXPECT_THAT(World().load("novelty = 1\nformat = 2").message(), HasSubstr("not format 2"));
}

TEST(WorldText, DotsInCommentsAndQuotesAreNotNesting) {
  EXPECT_TRUE(World().load("format = 1 # " + std::string(99, '.') + "\n[enemy.'" +
                           std::string(40, '.') + "']"));
}

TEST(WorldText, TablesCanBeTakenUpAgainInAnyOrderButNotRedefined) {
  const std::string text = R"(format = 1
    world.bounds.min = [-9, -9]
    wall = [{ circle.center = [5, 5], circle.radius = 1 }]
    world.bounds.max = [9, 9]
    [[enemy.a.state.s.next]]
    to = "t"
    after = 1
    [[enemy.b.state.s.next]]
    to = "s"
    after = 1
    [enemy.a.state.t]
    [[enemy.a.state.s.next]]
    to = "t"
    nearer = 2
    [enemy.c.state.s]
    [enemy.c]
    speed = 7
)";
  World world;
  require(world.load(text));
  KindDef last;
  require(world.get_kind(2, last));
  std::array<TransitionDef, 2> ways;
  require(world.get_transitions(0, 0, ways, nullptr));
  EXPECT_EQ(std::tuple(last.speed, ways[1].nearer.low), std::tuple(7, 2));
  for (const char* again : {"[enemy.c]", "[world.bounds]", "[[wall]]", "[enemy]\nc.mass = 2"}) {
    expect_refused(World().load(text + again), BESET_BAD_TEXT, "cannot redefine");
  }
}

TEST(WorldText, AHeaderUnderTheOneBeforeImpliesNoTable) {
  std::string text;
  for (int count = 0; count < 65537; ++count) {
    text += "[[a]]\n[a.b]\n";
  }
  internal::Value root;
  ASSERT_EQ(internal::parse_toml(text, "a", root, nullptr), BESET_OK);
  EXPECT_EQ(root.items[0].items.size(), 65537);
}

TEST(WorldText, APathInPlaceOfTheTextGetsAHint) {
  for (const char* path : {"world.toml", "C:\\Jeux\\été\\horde.toml", "res://my horde"}) {
    expect_refused(World().load(path), BESET_BAD_TEXT, "looks like a file's path");
    expect_refused(Game().world.reload(path), BESET_BAD_TEXT, "looks like a file's path");
  }
}

TEST(WorldText, AFileAsPeopleSaveItReadsLikeACleanOne) {
  const std::u16string wide =
      u"format = 1\r\n[Enemy.\"b\u00EAte\U0001F43A\"]\r\nSPEED = 7\r\nsteer = 'Seek'";
  const auto utf16 = [](const std::u16string& text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
      bytes += {static_cast<char>(big_endian ? unit >> 8U : unit),
                static_cast<char>(big_endian ? unit : unit >> 8U)};
    }
    return bytes;
  };
  const std::string name = "b\u00EAte\U0001F43A";
  for (const std::string& bytes :
       {"\xEF\xBB\xBF"
        "format = 1.0\r\n[enemy.'" +
            name + "']\r\nspeed = 7.0\r\n",
        "format = 1\r[enemy.'" + name + "']\rspeed = 7", utf16(u"\uFEFF" + wide, false),
        utf16(u"\uFEFF" + wide, true), utf16(wide, false)}) {
    World world;
    require(world.load(bytes));
    KindDef def;
    require(world.get_kind(0, def));
    EXPECT_EQ(def.name, name);
    EXPECT_EQ(def.speed, 7);
  }
}

TEST(WorldText, ADamagedFileLoadsOrIsRefusedWithAPlace) {
  const std::string whole = sample();
  for_many_seeds(400, [&](uint64_t seed) {
    internal::Random random = draws(seed);
    const auto anywhere = [&] {
      return static_cast<size_t>(random.share() * static_cast<float>(whole.size()));
    };
    std::string text = whole;
    text[anywhere()] = whole[anywhere()];
    text.erase(anywhere(), seed % 4);
    const Status status = World().load(text);
    EXPECT_TRUE(status || status.error().line > 0) << status.message();
  });
}

}  // namespace
}  // namespace beset::test
