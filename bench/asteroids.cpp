#include "asteroids.h"

#include "core/metrics/metrics.h"
#include "core/scenario/standard_scenes.h"
#include "embree_scene.h"
#include "level_hunt.h"
#include "stopwatch.h"

namespace beset::bench {

namespace {

constexpr uint64_t warm_ticks = 60;
// Embree casts the rays of one tick in this many.
constexpr uint64_t ticks_per_sample = 10;

struct Peer {
  const char* name;
  std::unique_ptr<EmbreeScene> scene;
  double nanoseconds = 0;
  double cones = 0;
  double cones_hit = 0;
};

void cast_coming_rays(lab::Play& play, Peer& peer) {
  Rays rays;
  lab::require(play.world().read_rays(rays));
  // One cone at a time, from a copy that is in the cache, as a game would make them.
  std::vector<Ray> cone(rays.size() / play.world().enemy_count());
  for (size_t first = 0; first < rays.size(); first += cone.size()) {
    for (size_t ray = 0; ray < cone.size(); ++ray) {
      cone[ray] = rays[first + ray];
    }
    float nearest = internal::infinity;
    peer.nanoseconds += nanoseconds_of([&] {
      for (const Ray& ray : cone) {
        nearest = std::min(nearest, peer.scene->cast(ray));
      }
    });
    peer.nanoseconds -= nanoseconds_of([] {});
    peer.cones_hit += nearest < internal::infinity ? 1 : 0;
    ++peer.cones;
  }
}

double share_dodging(lab::Play& play) {
  const std::vector<lab::Scene::Body>& ships = play.scene().enemies;
  const auto dodges = [](const lab::Scene::Body& ship) {
    return (ship.flags & BESET_FLAG_AVOIDING) != 0;
  };
  return static_cast<double>(std::ranges::count_if(ships, dodges)) /
         static_cast<double>(ships.size());
}

void run_scene(const lab::Scenario& scenario, const lab::PlayOptions& options, bool with_peer) {
  lab::Play play(scenario, options);
  std::vector<Peer> peers;
  if (with_peer) {
    peers.push_back({"Embree", std::make_unique<EmbreeScene>(play.world())});
  }
  if (with_peer && scenario.meshes.empty()) {
    peers.push_back({"Embree, callback",
                     std::make_unique<EmbreeScene>(play.world(), EmbreeScene::Spheres::callback)});
  }
  lab::Mean step;
  lab::Mean hit;
  while (!play.finished()) {
    const bool is_timed = play.world().tick() >= warm_ticks;
    if (is_timed && play.world().tick() % ticks_per_sample == 0) {
      hit.add(share_dodging(play));
      for (Peer& peer : peers) {
        cast_coming_rays(play, peer);
      }
    }
    if (const double taken = nanoseconds_of([&] { play.step(); }); is_timed) {
      step.add(taken / play.world().enemy_count());
    }
  }
  const double cost = step.value().value_or(0);
  fmt::print("  {:<16}{:>9.1f}   {:.0f}% of cones hit\n",
             fmt::format("Beset {}", beset_simd_name(play.world().simd())), cost,
             100 * hit.value().value_or(0));
  for (const Peer& peer : peers) {
    const double casting = peer.nanoseconds / peer.cones;
    fmt::print("  {:<16}{:>9.1f}   {:.0f}% hit, with thin rays; a step costs {:.3f} of this\n",
               peer.name, casting, 100 * peer.cones_hit / peer.cones, cost / casting);
  }
  std::fflush(stdout);
}

}  // namespace

void run_asteroids(const std::string& name, const std::vector<std::string>& meshes,
                   bool with_peer) {
  const std::string text = lab::asteroid_text({{}, meshes});
  std::vector<lab::Level> levels;
  lab::PlayOptions options;
  for (const lab::MeshSpec& mesh : lab::read_scenario(text, name).meshes) {
    options.meshes.push_back(levels.emplace_back(read_level_file(mesh.file)).get());
  }
  fmt::print("{}\n", name);
  // Ships turn until their cones are clear, so it takes long ones to keep a fifth hitting.
  run_scene(lab::read_scenario(text, name, {"enemy.ship.steer.1.length = 15"}), options, with_peer);
}

}  // namespace beset::bench
