// Runs Beset and its peers through the same scenes, taking turns, and prints what each cost.
//
// A scene is one long simulation whose state matters, and the contenders must alternate within
// it. Google Benchmark repeats independent iterations instead, so the timing is done here.
#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "asteroids.h"
#include "cases.h"
#include "cliffs.h"
#include "core/metrics/measures.h"
#include "core/metrics/metrics.h"
#include "crowd.h"
#include "doors.h"
#include "growth.h"
#include "level_case.h"
#include "level_hunt.h"
#include "route_cases.h"
#include "services.h"
#include "stopwatch.h"
#include "surface_case.h"
#include "threads.h"
#include "voxel_case.h"

namespace beset::bench {
namespace {

constexpr uint64_t timed_ticks = 300;
constexpr uint64_t rest_ticks = 120;
// Long enough to warm the caches, and short enough that all meet the same noise from the machine.
constexpr uint64_t ticks_per_turn = 20;
constexpr const char* spheres_name = "sphere asteroids";
constexpr const char* meshes_name = "mesh asteroids";
constexpr const char* storeys_name = "roguelite 2,000";
constexpr const char* threads_name = "two threads";
constexpr const char* encircle_name = "level 10,000, encircle";
constexpr const char* voxels_name = "voxels 10,000";
constexpr std::array level_cases{LevelCase{"level 300", 300, 2, false},
                                 LevelCase{"level 300, barricades", 300, 2, true},
                                 LevelCase{"level 10,000", 10000, 4, true}};
constexpr std::array surface_cases{SurfaceCase{"surface 1,000", 1000, "dungeon.obj"},
                                   SurfaceCase{"surface 5,000", 5000, "undulating.obj"}};
constexpr std::array route_cases{std::pair("route spikes", &run_route_spikes),
                                 std::pair("rollback", &run_rollback),
                                 std::pair("route memory", &run_route_memory)};
constexpr std::array services{std::pair("doors", &run_doors),
                              std::pair("sweeps", &run_sweeps),

                              std::pair("snapshots", &run_snapshots),
                              std::pair("cliffs", &run_cliffs),
                              std::pair("stack", &run_stack),
                              std::pair("spread and piled", &run_spread_and_piled),
                              std::pair("chase 1,000,000", &run_million),
                              std::pair("growth", &run_growth)};

class Contender {
 public:
  template <class Make>
  Contender(std::string label, bool peer, lab::Play& play, Make make)
      : name(std::move(label)),
        is_peer(peer),
        play_(play),
        scene_(play.scene()),
        rest_(play.settings()) {
    for (Scene::Body& enemy : scene_.enemies) {
      enemy.hunts = 0;
    }
    const int64_t before = heap_in_use();
    crowd_ = make();
    peak_bytes_ = bytes_ = heap_in_use() - before;
  }

  void run_turn(uint64_t last_tick) {
    for (uint64_t turn = 0; turn < ticks_per_turn && scene_.tick < last_tick; ++turn) {
      const Vec target = play_.trajectories()[0].at(static_cast<double>(++scene_.tick) /
                                                    play_.settings().tick_rate);
      const int64_t before = heap_in_use();
      const double taken = nanoseconds_of([&] { crowd_->step(target); });
      bytes_ += heap_in_use() - before;
      peak_bytes_ = std::max(peak_bytes_, bytes_);
      nanoseconds_ += scene_.tick + timed_ticks > last_tick ? taken : 0;
      scene_.targets[0].position = target;
      if (scene_.tick + rest_ticks >= last_tick) {
        crowd_->read_positions(scene_.enemies);
        rest_.observe(scene_);
      }
    }
  }

  // Nanoseconds an enemy-step.
  [[nodiscard]] double cost() const { return nanoseconds_ / timed_ticks / count(); }

  void print(std::optional<double> fastest_peer, bool in_units) const {
    lab::Metrics metrics;
    rest_.report(metrics);
    fmt::print("  {:<16}{:>9.1f}{:>9}{:>7}{:>8.0f}{:>10.4f}{:>8.4f}{:>8.4f}{:>10.2f}\n", name,
               cost(), fastest_peer ? fmt::format("{:.1f}x", *fastest_peer / cost()) : "-",
               fastest_peer && in_units
                   ? fmt::format("{:.2f}", units_per_peer * cost() / *fastest_peer)
                   : "-",
               static_cast<double>(peak_bytes_) / count(), metrics.overlap_mean.value_or(0),
               metrics.overlap_p99.value_or(0), metrics.jitter.value_or(0),
               lab::mean_distance(scene_).value_or(0));
  }

  std::string name;
  bool is_peer;

 private:
  [[nodiscard]] double count() const { return static_cast<double>(scene_.enemies.size()); }

  lab::Play& play_;
  Scene scene_;
  lab::RestMeter rest_;
  std::unique_ptr<Crowd> crowd_;
  double nanoseconds_ = 0;
  int64_t bytes_ = 0;
  int64_t peak_bytes_ = 0;
};

struct Entrants {
  bool has_peers = true;
  bool has_only_usual_simd = false;
};

std::vector<Contender> enter_contenders(const Case& test, lab::Play& play, lab::Play* peers_play,
                                        bool has_only_usual_simd) {
  std::vector<Contender> contenders;
  for (beset_simd simd = play.world().simd(); simd >= BESET_SIMD_SCALAR; --simd) {
    const bool is_extra = contenders.empty() || test.every_instruction_set;
    if (beset_simd_supported(simd) != 0 &&
        (simd == usual_simd() || (is_extra && !has_only_usual_simd))) {
      contenders.emplace_back(fmt::format("Beset {}", beset_simd_name(simd)), false, play,
                              [&] { return make_beset(play.scenario(), simd); });
    }
  }
  if (peers_play != nullptr) {
    const PeerScene scene{peers_play->scene(), peers_play->kinds()[0].speed,
                          1 / peers_play->settings().tick_rate};
    if (test.peers != Peers::box2d) {
      contenders.emplace_back("DetourCrowd", true, *peers_play, [&] { return make_detour(scene); });
    }
    contenders.emplace_back("Box2D", true, *peers_play, [&] { return make_box2d(scene); });
  }
  return contenders;
}

void run_case(const Case& test, const Case& yardstick, Entrants entrants) {
  const bool elsewhere = test.peers == Peers::yardstick;
  lab::Play play(test.scenario());
  const auto other = elsewhere ? std::make_unique<lab::Play>(yardstick.scenario()) : nullptr;
  lab::Play* peers_play = elsewhere ? other.get() : &play;
  std::vector<Contender> contenders = enter_contenders(
      test, play, entrants.has_peers && test.peers != Peers::none ? peers_play : nullptr,
      entrants.has_only_usual_simd);
  const uint64_t last_tick = play.ticks_in(play.scenario().seconds);
  for (uint64_t tick = 0; tick < last_tick; tick += ticks_per_turn) {
    for (Contender& contender : contenders) {
      contender.run_turn(last_tick);
    }
  }
  std::optional<double> fastest_peer;
  for (const Contender& contender : contenders) {
    if (contender.is_peer) {
      fastest_peer = std::min(contender.cost(), fastest_peer.value_or(contender.cost()));
    }
  }
  fmt::print("{}{}\n", test.name,
             fastest_peer && elsewhere ? fmt::format(" (the peers run {})", yardstick.name) : "");
  for (const Contender& contender : contenders) {
    contender.print(fastest_peer, elsewhere || &test == &yardstick);
  }
  std::fflush(stdout);
}

void print_heading() {
  fmt::print(
      "ns and bytes are for one enemy; speed is against the faster peer in the same run.\n"
      "a unit is a twentieth of that peer's cost in chase 10,000.\n"
      "moved is a share of top speed: jitter in the pile, and flow in a chase.\n\n");
  fmt::print("{:<18}{:>9}{:>9}{:>7}{:>8}{:>10}{:>8}{:>8}{:>10}\n", "", "ns", "speed", "units",
             "bytes", "overlap", "p99", "moved", "distance");
}

std::vector<std::string> scene_names(const std::vector<Case>& cases) {
  std::vector<std::string> names;
  names.reserve(cases.size());
  for (const Case& test : cases) {
    names.emplace_back(test.name);
  }
  names.insert(names.end(),
               {spheres_name, meshes_name, voxels_name, encircle_name, storeys_name, threads_name});
  std::ranges::transform(level_cases, std::back_inserter(names), &LevelCase::name);
  std::ranges::transform(surface_cases, std::back_inserter(names), &SurfaceCase::name);
  for (const auto& [name, run] : route_cases) {
    names.emplace_back(name);
  }
  for (const auto& [name, run] : services) {
    names.emplace_back(name);
  }
  return names;
}

int run_main(int argc, char** argv) {
  CLI::App app("Beset beside DetourCrowd, Box2D and Embree");
  const std::vector<Case> cases = all_cases();
  const std::vector<std::string> names = scene_names(cases);
  std::string maps = BESET_LEVELS_DIR "/movingai";
  std::string map;
  std::string surfaces = BESET_LEVELS_DIR "/obj";
  std::string voxels = BESET_LEVELS_DIR "/voxel/Complex.3dmap";
  std::string storeys;
  std::vector<std::string> chosen = names;
  std::vector<std::string> meshes{BESET_ROCK};
  bool no_peers = false;
  bool avx2_only = false;
  app.add_option("SCENE", chosen, "The scenes to run; all by default")->check(CLI::IsMember(names));
  app.add_flag("--no-peers", no_peers, "Run Beset alone");
  app.add_flag("--avx2-only", avx2_only, "Leave out the other instruction sets, as for a profile");
  app.add_option("--mesh", meshes, "An OBJ file for the mesh asteroids; may be repeated")
      ->allow_extra_args(false);
  app.add_option("--map", map, "The Moving AI map for the level; AR0011SR by default");
  app.add_option("--maps", maps, "The folder of the Moving AI maps");
  app.add_option("--surfaces", surfaces, "The folder of dungeon.obj and undulating.obj");
  app.add_option("--storeys", storeys, "A mesh for the roguelite, in place of the keep");
  app.add_option("--voxels", voxels, "A .3dmap, with its .3dscen beside it; Complex by default");
  CLI11_PARSE(app, argc, argv);
  map = map.empty() ? maps + "/AR0011SR.map" : map;

  const auto is_chosen = [&](const char* name) { return std::ranges::count(chosen, name) > 0; };
  print_heading();
  for (const Case& test : cases) {
    if (is_chosen(test.name)) {
      run_case(test, *std::ranges::find(cases, std::string_view(yardstick_name), &Case::name),
               {!no_peers, avx2_only});
    }
  }
  for (const char* name : {spheres_name, meshes_name}) {
    if (is_chosen(name)) {
      run_asteroids(name, name == meshes_name ? meshes : std::vector<std::string>(), !no_peers);
    }
  }
  if (is_chosen(voxels_name)) {
    run_voxels(voxels_name, voxels, !no_peers);
  }
  for (const LevelCase& test : level_cases) {
    if (is_chosen(test.name)) {
      run_level(test, map, !no_peers);
    }
  }
  if (is_chosen(encircle_name)) {
    run_encircle(encircle_name, map);
  }
  for (const SurfaceCase& test : surface_cases) {
    if (is_chosen(test.name)) {
      run_surface(test, surfaces, !no_peers);
    }
  }
  if (is_chosen(storeys_name)) {
    run_roguelite(storeys_name, storeys, !no_peers);
  }
  if (is_chosen(threads_name)) {
    run_threads(threads_name, map);
  }
  for (const auto& [name, run] : route_cases) {
    if (is_chosen(name)) {
      run(name, maps);
    }
  }
  for (const auto& [name, run] : services) {
    if (is_chosen(name)) {
      run(name, !no_peers);
    }
  }
  return 0;
}

}  // namespace
}  // namespace beset::bench

int main(int argc, char** argv) {
  try {
    return beset::bench::run_main(argc, argv);
  } catch (const std::exception& fault) {
    std::fprintf(stderr, "%s\n", fault.what());
    return 1;
  }
}
