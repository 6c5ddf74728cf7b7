#include "voxel_case.h"

#include <filesystem>
#include <fstream>
#include <set>

#include "level_hunt.h"
#include "level_race.h"
#include "stopwatch.h"

namespace beset::bench {

namespace {

constexpr size_t ship_count = 10000;
constexpr size_t gathering_ticks = 1800;

// The starts and goals of the published routes, once each. They lie in and close round the solids.
std::vector<Vec3> published_places(const std::string& path) {
  std::ifstream lines(path);
  std::string word;
  lines >> word >> word >> word;
  std::vector<Vec3> places;
  std::set<std::array<float, 3>> seen;
  for (std::array<std::array<float, 3>, 2> ends{}; lines >> ends[0][0] >> ends[0][1] >>
                                                   ends[0][2] >> ends[1][0] >> ends[1][1] >>
                                                   ends[1][2] >> word >> word;) {
    for (const auto& [x, y, z] : ends) {
      if (seen.insert({x, y, z}).second) {
        places.push_back({x + 0.5F, y + 0.5F, z + 0.5F});
      }
    }
  }
  return places;
}

World world_of(const beset_level* level, const std::string& keys) {
  WorldDef settings;
  settings.simd = usual_simd();
  World world;
  lab::require(world.load("format = 1\nworld.dimensions = 3\n[enemy.ship]\nradius = 0.3\n" + keys,
                          "voxels", settings));
  lab::require(Status::of(beset_level_apply, level, world.handle()));
  return world;
}

// By tick. The target flies at 5, by the route, from each of those places to the next.
std::vector<Vec3> tour_of(const beset_level* level, std::span<const Vec3> places, size_t ticks) {
  World world = world_of(level, "speed = 5\nturn_rate = inf");
  lab::require(world.spawn(0, places.first(1)));
  Target goal{};
  lab::require(world.add_target(TargetDef(), &goal));
  std::vector<Vec3> tour(ticks);
  for (size_t next = 1; Vec3 & place : tour) {
    lab::require(world.teleport_target(goal, places[next]));
    lab::require(world.step());
    lab::require(world.read_positions({&place, 1}));
    next += length(internal::as_given(place) - internal::as_given(places[next])) < 1 ? 1U : 0U;
  }
  return tour;
}

class VoxelHunt {
 public:
  VoxelHunt(const beset_level* level, std::span<const Vec3> places, const std::vector<Vec3>& tour)
      : world_(world_of(level, "speed = 4\nturn_rate = 120\nsteer = ['seek', 'ray_cone']")),
        tour_(tour) {
    lab::require(world_.spawn(0, places));
    TargetDef def;
    def.position = tour[0];
    lab::require(world_.add_target(def, &target_));
  }

  void step() {
    const int64_t before = heap_in_use();
    lab::require(world_.move_target(target_, tour_[world_.tick()]));
    lab::require(world_.step());
    grown_ += heap_in_use() - before;
    most_grown = std::max(most_grown, grown_);
  }

  // Counting memory takes time of its own.
  Racer racer(const char* when) {
    return {fmt::format("Beset {}, {}", beset_simd_name(world_.simd()), when), world_.enemy_count(),
            [this](size_t) {
              lab::require(world_.move_target(target_, tour_[world_.tick()]));
              lab::require(world_.step());
            }};
  }

  int64_t most_grown = 0;

 private:
  World world_;
  const std::vector<Vec3>& tour_;
  Target target_{};
  int64_t grown_ = 0;
};

}  // namespace

void run_voxels(const char* name, const std::string& map, bool with_peers) {
  if (!is_present(name, map, "--voxels")) {
    return;
  }
  const lab::Level level = read_level_file(map);
  std::vector<Vec3> places = published_places(map + ".3dscen");
  const std::vector<Vec3> tour = tour_of(level.get(), places, gathering_ticks + level_ticks);
  places.resize(std::min(places.size(), ship_count));
  VoxelHunt scattered(level.get(), places, tour);
  VoxelHunt gathered(level.get(), places, tour);
  for (size_t tick = 0; tick < gathering_ticks; ++tick) {
    gathered.step();
  }
  fmt::print("{} on {}\n", name, std::filesystem::path(map).filename().string());
  race({scattered.racer("after 5 s"), gathered.racer("after 35 s")}, with_peers);
  fmt::print("  routes, and all else that steps allocate, took at most {:.1f} MB\n",
             static_cast<double>(gathered.most_grown) / 1e6);
}

}  // namespace beset::bench
