#include "asteroids.h"

#include <chrono>
#include <fstream>
#include <sstream>

#include "core/play.h"
#include "core/standard_scenes.h"
#include "embree_scene.h"

namespace beset::bench {

namespace {

constexpr uint64_t warm_ticks = 60;
// Embree casts every ray of the first tick in each turn, and Beset's other ticks warm its caches.
constexpr uint64_t ticks_per_turn = 10;

using Level = std::unique_ptr<beset_level, decltype(&beset_level_destroy)>;

Level load_mesh(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw lab::BadInput(path + ": cannot read it");
  }
  const std::string bytes = (std::ostringstream() << file.rdbuf()).str();
  Def<beset_level_def, beset_level_def_init> def;
  def.name = path.c_str();
  def.bytes = bytes.data();
  def.length = bytes.size();
  beset_level* level = nullptr;
  lab::require(Status::of(beset_level_load, &def, &level));
  return {level, beset_level_destroy};
}

template <class Work>
double nanoseconds_of(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

struct Tally {
  double step_time = 0;
  double steps = 0;
  double cast_time = 0;
  double cones = 0;
  double cones_hit = 0;  // by Beset's rays, which are thick
  double thin_cones_hit = 0;
};

void cast_coming_rays(lab::Play& play, const EmbreeScene& embree, Tally& tally) {
  Rays rays;
  lab::require(play.world().read_rays(rays));
  const size_t each = rays.size() / play.world().enemy_count();
  // One cone at a time, from a copy that is in the cache, as a game would make them.
  std::vector<Ray> cone(each);
  for (size_t first = 0; first < rays.size(); first += each) {
    std::copy_n(&rays[first], each, cone.begin());
    float nearest = internal::infinity;
    tally.cast_time += nanoseconds_of([&] {
      for (const Ray& ray : cone) {
        nearest = std::min(nearest, embree.cast(ray));
      }
    });
    tally.cast_time -= nanoseconds_of([] {});
    tally.thin_cones_hit += nearest < internal::infinity ? 1 : 0;
    ++tally.cones;
  }
}

void run_scene(const lab::Scenario& scenario, const lab::PlayOptions& options, const char* label,
               bool with_peer) {
  lab::Play play(scenario, options);
  const auto embree = with_peer ? std::make_unique<EmbreeScene>(play.world()) : nullptr;
  Tally tally;
  while (!play.finished()) {
    const bool is_timed = play.world().tick() >= warm_ticks;
    const bool is_sampled = is_timed && play.world().tick() % ticks_per_turn == 0;
    if (is_sampled && embree) {
      cast_coming_rays(play, *embree, tally);
    }
    const double taken = nanoseconds_of([&] { play.step(); });
    tally.step_time += is_timed ? taken : 0;
    tally.steps += is_timed ? play.world().enemy_count() : 0;
    if (is_sampled) {
      tally.cones_hit += static_cast<double>(ticks_per_turn) *
                         static_cast<double>(std::ranges::count_if(
                             play.scene().enemies, [](const lab::Scene::Body& ship) {
                               return (ship.flags & BESET_FLAG_AVOIDING) != 0;
                             }));
    }
  }
  const double step = tally.step_time / tally.steps;
  fmt::print("  {:<16}{:>9.1f}   {:.0f}% of cones hit", label, step,
             100 * tally.cones_hit / tally.steps);
  if (embree) {
    const double casting = tally.cast_time / tally.cones;
    fmt::print(" ({:.0f}% with thin rays); {:.3f} of Embree's {:.0f} ns",
               100 * tally.thin_cones_hit / tally.cones, step / casting, casting);
  }
  fmt::print("\n");
  std::fflush(stdout);
}

}  // namespace

void run_asteroids(const std::string& name, const std::vector<std::string>& meshes,
                   bool with_peer) {
  const std::string text = lab::scenario_text(lab::AsteroidScene{{}, meshes});
  std::vector<Level> levels;
  lab::PlayOptions options;
  for (const lab::MeshSpec& mesh : lab::read_scenario(text, name).meshes) {
    options.meshes.push_back(levels.emplace_back(load_mesh(mesh.file)).get());
  }
  fmt::print("{}\n", name);
  run_scene(lab::read_scenario(text, name), options, "default cones", with_peer);
  // Ships turn until their cones are clear, so it takes longer ones to keep a fifth hitting.
  run_scene(lab::read_scenario(text, name,
                               {std::string("enemy.ship.steer.1.length = ") +
                                (getenv("LEN") ? getenv("LEN") : "15")}),
            options, "long cones", with_peer);
}

}  // namespace beset::bench
