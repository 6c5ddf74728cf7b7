// Snapshots as an earlier or a later release would have written them.
#include <cstring>

#include "replay/busy_game.h"
#include "stored/listing.h"
#include "support/support.h"

namespace beset::test {
namespace {

template <class Number>
std::string bytes_of(Number number) {
  std::string bytes(sizeof number, 0);
  std::memcpy(bytes.data(), &number, sizeof number);
  return bytes;
}

std::string chunk(const std::string& name, const std::string& contents) {
  return bytes_of(static_cast<uint32_t>(name.size())) + name + std::string(-name.size() % 4, 0) +
         bytes_of(static_cast<uint32_t>(contents.size())) + contents;
}

// It follows docs/guides/snapshots.md, and shares no code with the runtime.
class Chunks {
 public:
  explicit Chunks(std::string_view bytes) {
    while (!bytes.empty()) {
      const auto take = [&] {
        uint32_t size = 0;
        std::memcpy(&size, bytes.data(), sizeof size);
        const std::string_view taken = bytes.substr(4, size);
        bytes.remove_prefix(4 + size_t{size + 3} / 4 * 4);
        return taken;
      };
      const std::string_view name = take();
      list.emplace_back(name, take());
    }
  }

  std::string& operator[](const std::string& name) {
    return list.at(static_cast<size_t>(std::ranges::find(list, name, &Entry::first) - list.begin()))
        .second;
  }

  void remove(const std::string& name) {
    EXPECT_EQ(std::erase_if(list, [&](const Entry& entry) { return entry.first == name; }), 1);
  }

  [[nodiscard]] std::string bytes() const {
    std::string all;
    for (const auto& [name, contents] : list) {
      all += chunk(name, contents);
    }
    return all;
  }

  using Entry = std::pair<std::string, std::string>;
  std::vector<Entry> list;
};

Chunks chunks_of(const World& world) {
  std::string bytes;
  require(world.save(bytes));
  return Chunks(std::string_view(bytes).substr(20, bytes.size() - 28));
}

World restored_from(const Chunks& chunks) {
  const std::string contents = chunks.bytes();
  World world = make_empty_world();
  require(world.restore(with_checksum("BESETSNP" + bytes_of(2U) +
                                      bytes_of<uint64_t>(contents.size() + 28) + contents +
                                      "checksum")));
  return world;
}

World busy_world(uint32_t dimensions) {
  World world = start_busy_game(dimensions);
  play_busy_game(world, 200);
  return world;
}

TEST(Chunks, UnknownOnesAndAnyOrderChangeNothing) {
  for (const uint32_t dimensions : {2U, 3U}) {
    World world = busy_world(dimensions);
    Chunks chunks = chunks_of(world);
    Chunks enemies(chunks["enemies"]);
    enemies["columns"] += chunk("morale", "1234");
    chunks["enemies"] = enemies.bytes();
    chunks["settings"].insert(0, chunk("gravity", bytes_of(9.8F)));
    chunks.list.emplace_back("weather", "rain");
    std::ranges::reverse(chunks.list);

    World restored = restored_from(chunks);
    EXPECT_EQ(restored.hash(), world.hash());
    play_busy_game(world, 220);
    play_busy_game(restored, 220);
    EXPECT_EQ(restored.hash(), world.hash());
  }
}

TEST(Chunks, StaleDerivedOnesAreWorkedOutAgain) {
  for (const uint32_t dimensions : {2U, 3U}) {
    for (const char* name : {"solver", dimensions == 2 ? "grid_routes" : "volume_routes"}) {
      Game kept;
      kept.world = busy_world(dimensions);
      Chunks chunks = chunks_of(kept.world);
      chunks[name] = bytes_of(1000U) + "nothing that this release could read";
      EXPECT_EQ(list_world(restored_from(chunks)),
                list_world(restored_from(chunks_of(kept.world))));

      Game stale;
      stale.world = restored_from(chunks);
      play_busy_game(kept.world, 400);
      play_busy_game(stale.world, 400);
      EXPECT_NEAR(stale.count_with(BESET_FLAG_PURSUING), kept.count_with(BESET_FLAG_PURSUING),
                  0.15 * kept.world.enemy_count());
      EXPECT_LT(stale.farthest_from({}), 150);
    }
  }
}

TEST(Chunks, WithoutItsSolverAHordeStillGoesRoundAWall) {
  Game game("[[wall]]\nbox = { min = [-1, -8], max = [1, 8] }\n[enemy.grunt]");
  game.add_target({6, 0});
  game.spawn(block({-8, -2}, 4, 16));
  game.run(second);
  Chunks chunks = chunks_of(game.world);
  chunks.remove("solver");
  game.world = restored_from(chunks);
  game.run(15 * second);
  EXPECT_LT(game.farthest_from({6, 0}), arrival_distance(16));
}

TEST(Chunks, AnAbsentFieldOrColumnTakesItsDefault) {
  Game game("world.ticks_per_frame = 3\n[enemy.grunt]");
  require(game.world.set_group(game.spawn({{1, 2}}), 7));
  Chunks chunks = chunks_of(game.world);
  Chunks settings(chunks["settings"]);
  Chunks enemies(chunks["enemies"]);
  Chunks columns(enemies["columns"]);
  settings.remove("ticks_per_frame");
  columns.remove("group");
  enemies["columns"] = columns.bytes();
  chunks["enemies"] = enemies.bytes();
  chunks["settings"] = settings.bytes();

  game.world = restored_from(chunks);
  WorldDef def;
  require(game.world.get(def));
  EXPECT_EQ(def.ticks_per_frame, WorldDef().ticks_per_frame);
  EXPECT_THAT(game.column<uint32_t>(&beset_read_def::groups), testing::ElementsAre(0));
  EXPECT_THAT(game.positions(), testing::ElementsAre(Vec{1, 2}));
}

// As if the release that saved it had been more lenient.
TEST(Chunks, ASettingThatTheApiWouldRefuseStillOpens) {
  Chunks chunks = chunks_of(Game().world);
  Chunks settings(chunks["settings"]);
  settings["route_budget"] = bytes_of(1U);
  settings["nose"] = bytes_of(Vec3{1, 0, 1});
  chunks["settings"] = settings.bytes();

  World world = restored_from(chunks);
  WorldDef def;
  require(world.get(def));
  EXPECT_EQ(def.route_budget, 64);
  EXPECT_EQ(def.nose.z, 1);
  expect_refused(world.set(def), BESET_INVALID_ARGUMENT, "right angles");
  require(world.step());
}

TEST(Chunks, AGamesBehaviourMayReorderAndAddParameters) {
  const auto load = [](const std::vector<beset_parameter_def>& parameters, const char* text) {
    BehaviourDef behaviour;
    behaviour.name = "drift";
    behaviour.steer = [](void*, const beset_batch*) {};
    behaviour.parameters = parameters.data();
    behaviour.parameter_count = static_cast<uint32_t>(parameters.size());
    WorldDef def;
    def.behaviours = &behaviour;
    def.behaviour_count = 1;
    return Game(text, def);
  };
  std::string bytes;
  require(
      load({{"a", 1, 0, 9}, {"b", 2, 0, 9}}, "enemy.moth.steer = { do = 'drift', a = 5, b = 6 }")
          .world.save(bytes));
  Game later = load({{"c", 3, 0, 9}, {"b", 2, 0, 9}, {"a", 1, 0, 9}}, "");
  require(later.world.restore(bytes));
  for (const auto& [path, expected] : {std::pair("drift.a", 5), {"drift.b", 6}, {"drift.c", 3}}) {
    float value = 0;
    ASSERT_EQ(beset_kind_get_parameter(later.world.handle(), 0, path, &value, nullptr), BESET_OK);
    EXPECT_EQ(value, expected);
  }
}

}  // namespace
}  // namespace beset::test
