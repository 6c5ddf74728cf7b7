// Plays the busy game in 2D, in 3D and on a surface, a fight on the flat and on that surface, and a
// siege. It prints the six hashes, which are the same everywhere. compare.sh runs it on each
// platform, in a folder that has keep.surface and same_hash_fight.toml.
#include <array>
#include <cstdio>
#include <fstream>
#include <future>
#include <sstream>

#include "fight_game.h"
#include "siege_game.h"
#include "thread_pool.h"

namespace beset::test {
namespace {

struct Scene {
  const char* name;
  World (*start)(const WorldDef& def);
  uint64_t saved_tick;
  uint64_t ticks;
  void (*play)(World& world) = meddle;
};

std::string bytes_in(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::runtime_error("cannot read " + path);
  }
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

World start_flat_fight(const WorldDef& def) {
  return start_fight_game(bytes_in("same_hash_fight.toml"), "", def);
}

World start_keep_fight(const WorldDef& def) {
  return start_fight_game(bytes_in("same_hash_fight.toml"), bytes_in("keep.surface"), def);
}

void play_to(World& world, const Scene& scene, uint64_t last_tick) {
  while (world.tick() < last_tick) {
    scene.play(world);
    insist(world.step());
  }
}

constexpr std::array<Scene, 6> scenes{
    {{"2d", [](const WorldDef& def) { return start_busy_game(2, def); }, 9601, 10000},
     {"3d", [](const WorldDef& def) { return start_busy_game(3, def); }, 9601, 10000},
     {"keep", [](const WorldDef& def) { return start_keep_game(bytes_in("keep.surface"), def); },
      401, 480},
     {"fight", start_flat_fight, 1001, 1200, stir_fight},
     {"keep_fight", start_keep_fight, 401, 480, stir_fight},
     {"siege", [](const WorldDef& def) { return start_siege_game(def); }, 401, 480, stir_siege}}};

// With other threads reading it as it starts, and with a wall that is not yet indexed.
void read_at_once(World& world) {
  const auto read = [&] {
    const Sweep line{{-20, 0, -20}, {20, 0, 20}, 0.2F};
    QueryDef def;
    def.wall_layers = BESET_ALL_LAYERS;
    uint32_t count = 0;
    insist(world.query(def, {&line, 1}, &count));
    return world.hash() + count;
  };
  std::future<uint64_t> other = std::async(std::launch::async, read);
  if (read() != other.get()) {
    throw std::runtime_error("two readers disagree");
  }
}

uint64_t replay(const std::string& task, const std::string& prefix, const Scene& scene,
                beset_simd simd, uint32_t threads) {
  ThreadPool pool(threads);
  WorldDef def;
  def.simd = simd;
  def.threads = pool.lend();
  World world = task == "resume" ? make_empty_world(def) : scene.start(def);
  const std::string snapshot = prefix + scene.name + ".snapshot";
  if (task == "resume") {
    insist(world.restore(bytes_in(snapshot)));
    read_at_once(world);
  } else {
    read_at_once(world);
    play_to(world, scene, scene.saved_tick);
    std::string bytes;
    insist(world.save(bytes));
    std::ofstream(snapshot, std::ios::binary) << bytes;
  }
  play_to(world, scene, scene.ticks);
  if (threads > 1 && pool.runs == 0) {
    throw std::runtime_error("the threads were not used");
  }
  return world.hash();
}

}  // namespace
}  // namespace beset::test

int main(int count, char** arguments) try {
  const std::vector<std::string> words(arguments, arguments + count);
  if (count == 2 && words[1] == "sets") {
    for (beset_simd simd = BESET_SIMD_SCALAR; beset_simd_name(simd) != nullptr; ++simd) {
      std::printf("%s ", beset_simd_supported(simd) != 0 ? beset_simd_name(simd) : "");
    }
    return 0;
  }
  if (count != 5) {
    std::fputs("usage: beset_replay sets | {play|resume} SNAPSHOT_PREFIX SIMD THREADS\n", stderr);
    return 2;
  }
  beset_simd simd = 0;
  while (beset_simd_name(simd) != nullptr && words[3] != beset_simd_name(simd)) {
    ++simd;
  }
  const auto threads = static_cast<uint32_t>(std::stoul(words[4]));
  // Separate worlds run at once.
  const auto replay = [&](size_t scene) {
    return std::async(std::launch::async, beset::test::replay, words[1], words[2],
                      beset::test::scenes[scene], simd, threads);
  };
  for (std::array all{replay(0), replay(1), replay(2), replay(3), replay(4), replay(5)};
       auto& hash : all) {
    std::printf("%s ", std::to_string(hash.get()).c_str());
  }
  return 0;
} catch (const std::exception& fault) {
  std::fprintf(stderr, "%s\n", fault.what());
  return 1;
}
