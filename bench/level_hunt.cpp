#include "level_hunt.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

namespace beset::bench {
namespace {

std::string roster_of(size_t enemies, const char* steer) {
  return fmt::format(R"(format = 1
enemy.small = {{ radius = 0.3, speed = 4, steer = '{0}' }}
enemy.middling = {{ radius = 0.5, speed = 3.5, steer = '{0}' }}
enemy.large = {{ radius = 1, speed = 3, mass = 4, steer = '{0}' }}
spawn = [{{ enemy = "small", count = {1} }}, {{ enemy = "middling", count = {2} }}, {{ enemy = "large", count = {3} }}])",
                     steer, enemies * 6 / 10, enemies * 3 / 10, enemies / 10);
}

// Nearest the middles of an even grid over the level. Two players take opposite corners of four.
std::vector<Vec> starts_in(lab::Play& play, size_t players) {
  const lab::Box bounds = lab::bounds_of(play.settings()).value_or(lab::Box{});
  const auto side = static_cast<size_t>(std::ceil(std::sqrt(static_cast<double>(players))));
  std::vector<Vec> starts;
  for (size_t player = 0; player < players; ++player) {
    const size_t place = player * (side * side - 1) / (players - 1);
    const auto along = [&](size_t index, uint32_t axis) {
      const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(side);
      return std::lerp(bounds.low[axis], bounds.high[axis], share);
    };
    const Vec middle{along(place % side, 0), along(place / side, 1)};
    starts.push_back(std::ranges::min(play.scene().enemies, {}, [&](const Scene::Body& body) {
                       return std::pair(-body.radius, length(body.position - middle));
                     }).position);
  }
  return starts;
}

}  // namespace

lab::Level read_level(const std::string& bytes, const std::string& name) {
  Def<beset_level_def, beset_level_def_init> def;
  def.name = name.c_str();
  def.bytes = bytes.data();
  def.length = bytes.size();
  beset_level* level = nullptr;
  lab::require(Status::of(beset_level_load, &def, &level));
  return {level, beset_level_destroy};
}

lab::Level read_level_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw lab::BadInput(path + ": cannot read it");
  }
  return read_level(std::string(std::istreambuf_iterator<char>(file), {}), path);
}

bool is_present(const char* scene, const std::string& path, const char* option) {
  const bool exists = std::filesystem::exists(path);
  if (!exists) {
    fmt::print("{}: skipped, since {} is absent; see {}\n", scene, path, option);
  }
  return exists;
}

beset_simd usual_simd() {
  return beset_simd_supported(BESET_SIMD_AVX2) != 0 ? BESET_SIMD_AVX2 : BESET_SIMD_BEST;
}

LevelHunt::LevelHunt(const beset_level* level, size_t enemies, size_t players, size_t ticks,
                     const char* steer, const beset_threads& threads)
    : play(lab::read_scenario(roster_of(enemies, steer), "hunt"),
           {.level = level, .simd = usual_simd(), .threads = threads}),
      run(ticks + 1),
      targets(players) {
  const std::vector<Vec> starts = starts_in(play, players);
  for (size_t player = 0; player < players; ++player) {
    const Vec from = starts[player];
    const Vec to = starts[players - 1 - player];
    lab::Play runner(
        lab::read_scenario(fmt::format("format = 1\nenemy.a = {{ speed = 5, radius = 0.9 }}\nspawn "
                                       "= {{ enemy = 'a', at = [{}, {}] }}\ntarget.at = [{}, {}]",
                                       from.x, from.y, to.x, to.y),
                           "runner"),
        {.level = level});
    for (std::vector<Vec>& places : run) {
      places.push_back(runner.scene().enemies[0].position);
      runner.step();
    }
    TargetDef def;
    def.position = point_at(from);
    lab::require(world().add_target(def, &targets[player]));
  }
}

void LevelHunt::move_players(size_t tick, size_t standing) {
  for (size_t player = standing; player < targets.size(); ++player) {
    lab::require(world().move_target(targets[player], point_at(run[tick][player])));
  }
}

}  // namespace beset::bench
