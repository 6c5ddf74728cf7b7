// Plays the busy game for 10,000 ticks in 2D and in 3D, and prints the two hashes, which are the
// same everywhere. compare.sh runs it on each platform.
#include <cstdio>
#include <fstream>
#include <future>
#include <sstream>

#include "busy_game.h"
#include "thread_pool.h"

namespace beset::test {
namespace {

constexpr uint64_t replay_ticks = 10000;
constexpr uint64_t saved_tick = 9601;

std::string file_for(const std::string& prefix, uint32_t dimensions) {
  return prefix + std::to_string(dimensions) + "d.snapshot";
}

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

uint64_t replay(const std::string& task, const std::string& prefix, uint32_t dimensions,
                beset_simd simd, uint32_t threads) {
  ThreadPool pool(threads);
  WorldDef def;
  def.simd = simd;
  def.threads = pool.lend();
  World world = task == "resume" ? make_empty_world(def) : start_busy_game(dimensions, def);
  if (task == "resume") {
    std::ostringstream bytes;
    bytes << std::ifstream(file_for(prefix, dimensions), std::ios::binary).rdbuf();
    insist(world.restore(bytes.str()));
    read_at_once(world);
  } else {
    read_at_once(world);
    play_busy_game(world, saved_tick);
    std::string bytes;
    insist(world.save(bytes));
    std::ofstream(file_for(prefix, dimensions), std::ios::binary) << bytes;
  }
  play_busy_game(world, replay_ticks);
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
  const auto replay = [&](uint32_t dimensions) {
    return std::async(std::launch::async, beset::test::replay, words[1], words[2], dimensions, simd,
                      threads);
  };
  for (std::array both{replay(2), replay(3)}; auto& hash : both) {
    std::printf("%s ", std::to_string(hash.get()).c_str());
  }
  return 0;
} catch (const std::exception& fault) {
  std::fprintf(stderr, "%s\n", fault.what());
  return 1;
}
