#include "live_meter.h"

#include <numeric>

#include "core/metrics/measures.h"

namespace beset::lab {

namespace {

constexpr double window_seconds = 20;

// Only the nearest enemy can decide a touch, and reading a large horde costs as much as stepping
// it.
Scene scene_near_players(Play& play) {
  Scene scene{play.world().tick(), {}, play.targets_with_reach()};
  scene.floor_gap = play.props().floor_gap;
  for (const Scene::TargetState& target : scene.targets) {
    if (!target.is_playing()) {
      continue;
    }
    std::array<Hit, 8> hits{};
    std::array<Enemy, hits.size()> enemies{};
    std::array<float, hits.size()> radii{};
    QueryDef query;
    query.hits = hits.data();
    query.most = query.capacity = hits.size();
    const CircleQuery near{to_api(play.settings(), target.position), internal::infinity};
    ReadDef read;
    require(play.world().query(query, std::span(&near, 1), &read.capacity));
    std::ranges::transform(hits, enemies.begin(), &Hit::enemy);
    read.only = enemies.data();
    read.radii.data = radii.data();
    require(play.world().read(read));
    for (uint32_t index = 0; index < read.capacity; ++index) {
      Scene::Body& body = scene.enemies.emplace_back();
      body.position = to_lab(play.settings(), hits[index].position);
      body.radius = radii[index];
    }
  }
  note_touches_on_slopes(scene, play.world());
  return scene;
}

}  // namespace

void LiveMeter::observe(Play& play) {
  hits_ += recent_.emplace_back(counter_.observe(scene_near_players(play)));
  if (recent_.size() > play.period_of(window_seconds)) {
    recent_.pop_front();
  }
}

Metrics LiveMeter::report(Play& play) const {
  const Scene& scene = play.scene();
  const uint32_t dimensions = play.settings().dimensions;
  const auto players = std::ranges::count_if(scene.targets, &Scene::TargetState::is_playing);
  Metrics metrics;
  metrics.hits = hits_;
  metrics.kills = static_cast<double>(play.combat().kills());
  if (players > 0 && !recent_.empty()) {
    // A hit in the first moments would otherwise read as thousands.
    const double seconds =
        std::max(static_cast<double>(recent_.size()) / play.settings().tick_rate, 2.0);
    metrics.hits_per_minute = 60 * std::reduce(recent_.begin(), recent_.end(), 0.0) / seconds /
                              static_cast<double>(players);
  }
  if (scene.enemies.empty()) {
    return metrics;
  }
  if (const auto player = std::ranges::find_if(scene.targets, &Scene::TargetState::is_playing);
      player != scene.targets.end() && dimensions == 2) {
    metrics.cover = cover_degrees(scene, player->position);
    metrics.line_share = line_share(scene, player->position);
  }
  metrics.blast_share = blast_share(scene, dimensions);
  return metrics;
}

}  // namespace beset::lab
