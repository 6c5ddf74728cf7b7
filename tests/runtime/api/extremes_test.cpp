// Input at the edges of what is allowed, and past them. The fuzzer's findings are kept here.
#include <cstring>

#include "support/counted_heap.h"
#include "support/level_support.h"

namespace beset::test {
namespace {

bool is_all_finite(const Game& game) {
  float sum = 0;
  for (const auto& vectors : {game.positions(), game.velocities(), game.facings()}) {
    for (const Vec vector : vectors) {
      sum += 0 * vector.x + 0 * vector.y + 0 * vector.z;
    }
  }
  for (const auto [x, y, z, w] : game.column<Quat>(&beset_read_def::orientations)) {
    sum += x + y + z + w;
  }
  return std::isfinite(sum);
}

void expect_to_restore(const Game& game) {
  std::string bytes;
  require(game.world.save(bytes));
  World other;
  require(other.restore(bytes));
  EXPECT_EQ(other.hash(), game.world.hash());
}

void expect_refused_unchanged(Game& game, const std::function<Status()>& call, const char* words) {
  const uint64_t before = game.world.hash();
  const Status status = call();
  EXPECT_FALSE(status);
  EXPECT_THAT(status.message(), HasSubstr(words));
  EXPECT_EQ(game.world.hash(), before);
}

TEST(Extremes, ASpeedThatFadesAwayStaysFinite) {
  Game game(steered_by("'hold', 'ring', 'ray_cone', 'intercept'"));
  game.add_target({5, 0});
  const std::vector<Enemy> enemies = game.spawn(block({}, 2, 4));
  for (int halvings = 0; halvings < 160; ++halvings) {
    require(game.world.set_speed_scale(enemies, std::ldexp(1.0F, -halvings)));
    game.run(1);
    ASSERT_TRUE(is_all_finite(game)) << halvings;
    expect_to_restore(game);
  }
}

TEST(Extremes, ASignalToAStaleEnemyChangesNothing) {
  Game game("enemy.grunt.state.a.next = { signal = 'go', to = 'a' }");
  expect_refused_unchanged(
      game, [&] { return game.world.signal(std::array{Enemy{0, 1}}, "go"); }, "stale");
}

TEST(Extremes, AShiftThatWouldFlattenTheBoundsIsRefused) {
  Game game("world.bounds = { min = [0, 0], max = [0.25, 9] }");
  expect_refused_unchanged(game, [&] { return game.world.shift({9e6F, 0, 0}); }, "bounds");
}

TEST(Extremes, ALevelThatIsRefusedPartWayLeavesNoTrace) {
  const Level level(R"(<map orientation="orthogonal" width="4" height="4" tilewidth="1"
    tileheight="1"><objectgroup name="walls"><object x="1" y="1" width="1" height="1"/>
    <object x="0" y="0"><polyline points="0,0 3e7,1"/></object></objectgroup></map>)");
  require(level.status);
  Game game;
  expect_refused_unchanged(
      game, [&] { return Status::of(beset_level_apply, level.level.get(), game.world.handle()); },
      "coordinate");
}

TEST(Extremes, AnythingOnTheIgnoredAxisIsSavedAndRestored) {
  WorldDef def;
  def.has_bounds = 1;
  def.bounds_min = {-9, -9, NAN};
  def.bounds_max = {9, 9, NAN};
  Game game("[enemy.grunt]", def);
  ObstacleDef rock;
  rock.position.z = NAN;
  require(game.world.add_obstacle(rock));
  expect_to_restore(game);
}

TEST(Extremes, AQuoteInANumberDoesNotHideALetterBeyondAscii) {
  for (const char* value : {"2.\"\"\"\"faě", "[1, 2.'ě']", "{ a = [\n[2.\"ě\"]] }"}) {
    expect_refused(World().load(fmt::format("format = {}", value)), BESET_BAD_TEXT, "plain ASCII");
  }
  EXPECT_EQ(
      Game("enemy = { a.mass = 2, 'ě'.hunts = ['ě',\n'ž'], 2.'mass' = 3 }").world.kind_count(), 3);
}

TEST(Extremes, AHordeWithNoConesListsNoRays) {
  Game game;
  game.add_target({5, 0});
  game.spawn({{0, 0}});
  game.run(1);
  Rays rays;
  require(game.world.read_rays(rays));
  EXPECT_EQ(rays.size(), 0);
}

std::string with_word(std::string bytes, size_t at, uint32_t word) {
  std::memcpy(&bytes[at], &word, sizeof word);
  return with_checksum(bytes);
}

// Forges each word but those of the distance fields, which are thousands, and all alike.
void expect_forgeries_refused_or_harmless(const std::string& text) {
  CountedHeap heap{.limit = size_t{8} << 20U};
  WorldDef def;
  def.capacity = 4;
  def.allocator = heap.allocator();
  Game game(text, def);
  ObstacleDef rock;
  rock.position = {-2, 2, 0};
  require(game.world.add_obstacle(rock));
  game.add_target({3, 0});
  require(game.world.slow(game.spawn({{-3, 0}, {-3, 1}}), 0.5F, 9));
  game.run(20);
  std::string bytes;
  require(game.world.save(bytes));
  // So late in a game that the clocks which start now have the bits of NaN.
  constexpr uint32_t late_tick = 0xFFC00000;
  const size_t tick_at = bytes.find(std::string("\x14\0\0\0\0\0\0\0", 8), 60);
  require(game.world.restore(with_word(bytes, tick_at, late_tick)));
  ASSERT_EQ(game.world.tick(), late_tick);
  require(game.world.set_state(game.enemies(), 0));
  game.run(20);
  expect_to_restore(game);
  require(game.world.save(bytes));
  const size_t most_bytes = std::min(bytes.find("grid_routes"), bytes.find("volume_routes")) + 600;
  int refused = 0;
  int played = 0;
  for (size_t at = 20; at + 12 <= std::min(bytes.size(), most_bytes); at += 4) {
    for (const float number : {INFINITY, -3e38F, -1.0F, 1e-42F, std::bit_cast<float>(UINT32_MAX)}) {
      if (!game.world.restore(with_word(bytes, at, std::bit_cast<uint32_t>(number)))) {
        ++refused;
      } else if (game.world.step() && game.world.step()) {
        ++played;
        ASSERT_TRUE(is_all_finite(game)) << number << " at byte " << at;
      }
    }
  }
  EXPECT_GT(std::min(refused, played), 300);
}

TEST(Extremes, AWildNumberInA2DSnapshotIsRefusedOrHarmless) {
  expect_forgeries_refused_or_harmless(
      room(4) + "wall.box = { min = [0, -1], max = [1, 1] }\n" +
      steered_by("{ do = 'stand_off', posts = 4 }, 'encircle', 'wander', 'ring'", "bank = 9"));
}

TEST(Extremes, AWildNumberInA3DSnapshotIsRefusedOrHarmless) {
  expect_forgeries_refused_or_harmless(
      "world.dimensions = 3\n" + steered_by("'hold', 'seek', 'spread', 'ray_cone'", "bank = 9"));
}

}  // namespace
}  // namespace beset::test
