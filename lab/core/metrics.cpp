#include "core/metrics.h"

#include <numeric>

#include "core/measures.h"

namespace beset::lab {
namespace {

constexpr float hit_reach = 1.05F;
constexpr float parted = 1.15F;  // in radii: beyond this, a touch of an obstacle has ended
constexpr double immune_seconds = 0.5;
constexpr double seconds_between_shapes = 0.5;

bool is_playing(const Scene::Hunted& target) { return target.present && target.is_player; }

float room_in(const Box& bounds, Vec point, uint32_t dimensions) {
  const Vec room = lowest(point - bounds.low, bounds.high - point);
  return std::min({room.x, room.y, dimensions == 3 ? room.z : room.y});
}

}  // namespace

std::span<const MetricName> metric_names() {
#define BESET_FIGURE(name)                                                    \
  MetricName {                                                                \
    #name, [](const Metrics& all) { return std::optional<double>(all.name); } \
  }
#define BESET_COUNT(name)                                                                        \
  MetricName {                                                                                   \
    #name, [](const Metrics& all) { return std::optional(static_cast<double>(all.name)); }, true \
  }
  static constexpr std::array names{BESET_COUNT(hits),
                                    BESET_FIGURE(hits_per_minute),
                                    BESET_FIGURE(first_hit),
                                    BESET_FIGURE(arena_share),
                                    BESET_FIGURE(cover),
                                    BESET_FIGURE(blast_share),
                                    BESET_FIGURE(line_share),
                                    BESET_FIGURE(overlap_mean),
                                    BESET_FIGURE(overlap_p99),
                                    BESET_FIGURE(jitter),
                                    BESET_FIGURE(mean_distance),
                                    BESET_FIGURE(wall_depth),
                                    BESET_COUNT(obstacle_touches),
                                    BESET_FIGURE(touch_share)};
#undef BESET_FIGURE
#undef BESET_COUNT
  return names;
}

void RestMeter::observe(const Scene& scene) {
  if (!before_.enemies.empty()) {
    for (const float overlap : deepest_overlaps(scene, dimensions_)) {
      overlap_.add(overlap);
      ++overlaps_[static_cast<size_t>(std::ceil(overlap * bins))];
    }
    for (const Scene::Body& enemy : scene.enemies) {
      if (const Scene::Body* old = before_.find(enemy.number);
          old != nullptr && enemy.top_speed > 0) {
        jitter_.add(length(enemy.position - old->position) * tick_rate_ / enemy.top_speed);
      }
    }
  }
  before_ = scene;
}

void RestMeter::report(Metrics& metrics) const {
  metrics.overlap_mean = overlap_.value();
  metrics.jitter = jitter_.value();
  std::vector<uint64_t> up_to(overlaps_.size());
  std::partial_sum(overlaps_.begin(), overlaps_.end(), up_to.begin());
  if (up_to.back() > 0) {
    const auto bin =
        std::ranges::lower_bound(up_to, (up_to.back() * 99 + 99) / 100) - up_to.begin();
    metrics.overlap_p99 = static_cast<double>(bin) / bins;
  }
}

HitCounter::HitCounter(const Play& play)
    : immune_ticks_(play.period_of(immune_seconds)), immune_until_(play.courses().size()) {}

uint32_t HitCounter::observe(const Scene& scene) {
  uint32_t hits = 0;
  for (size_t index = 0; index < scene.targets.size(); ++index) {
    const Scene::Hunted& player = scene.targets[index];
    const auto strikes = [&](const Scene::Body& enemy) {
      return length(enemy.position - player.position) <= hit_reach * (enemy.radius + player.radius);
    };
    if (is_playing(player) && scene.tick >= immune_until_[index] &&
        std::ranges::any_of(scene.enemies, strikes)) {
      immune_until_[index] = scene.tick + immune_ticks_;
      ++hits;
    }
  }
  return hits;
}

float HitCounter::immunity(size_t target, uint64_t tick) const {
  const uint64_t until = std::max(immune_until_[target], tick);
  return static_cast<float>(until - tick) / static_cast<float>(immune_ticks_);
}

Meter::Meter(Play& play)
    : play_(play),
      hit_counter_(play),
      rest_(play.settings()),
      last_tick_(play.ticks_in(play.scenario().seconds)),
      warm_ticks_(play.ticks_in(play.scenario().warm_up)),
      rest_from_(last_tick_ - std::min(last_tick_, play.ticks_in(play.scenario().rest))),
      touches_(play.world().enemy_count()),
      ground_(play) {
  if (rest_from_ == 0) {
    rest_.observe(play.scene());
  }
}

void Meter::observe() {
  const Scene& scene = play_.scene();
  const uint32_t hits = hit_counter_.observe(scene);
  const bool warm = scene.tick > warm_ticks_;
  if (hits > 0 && !first_hit_) {
    first_hit_ = static_cast<double>(scene.tick) / play_.settings().tick_rate;
  }
  for (const Scene::Hunted& target : scene.targets) {
    if (warm && is_playing(target)) {
      ground_.observe(target.position);
    }
  }
  if (warm) {
    hits_ += hits;
    player_ticks_ += static_cast<uint64_t>(std::ranges::count_if(scene.targets, is_playing));
  }
  if (scene.enemies.empty()) {
    return;
  }
  const uint64_t interval = play_.period_of(seconds_between_shapes);
  if (scene.tick == last_tick_ || (warm && scene.tick % interval == 0)) {
    observe_shape(scene);
  }
  if (scene.tick >= rest_from_) {
    rest_.observe(scene);
  }
  observe_walls(scene);
}

void Meter::observe_shape(const Scene& scene) {
  const uint32_t dimensions = play_.settings().dimensions;
  blast_.add(blast_share(scene, dimensions));
  for (const Scene::Hunted& player : scene.targets) {
    if (is_playing(player) && dimensions == 2) {
      cover_.add(cover_degrees(scene, player.position));
      line_.add(line_share(scene, player.position));
    }
  }
}

void Meter::observe_walls(const Scene& scene) {
  std::vector<Vec3> centres;
  centres.reserve(scene.enemies.size());
  float largest = 0;
  for (const Scene::Body& enemy : scene.enemies) {
    centres.push_back(to_outer(play_.settings(), enemy.position));
    largest = std::max(largest, enemy.radius);
  }
  std::vector<float> distances(centres.size());
  require(play_.world().wall_distances(centres, largest * parted, distances.data()));
  const std::optional<Box> bounds = bounds_of(play_.settings());
  for (size_t i = 0; i < distances.size(); ++i) {
    const Scene::Body& enemy = scene.enemies[i];
    if ((enemy.flags & BESET_FLAG_OUTSIDE) == 0) {
      wall_depth_ = std::max(wall_depth_, enemy.radius - distances[i]);
    }
    Touch& touch = touches_[enemy.number];
    if (distances[i] >= enemy.radius * parted) {
      touch = std::min(touch, Touch::before);
    } else if (touch != Touch::now && distances[i] <= enemy.radius * hit_reach &&
               (!bounds ||
                distances[i] < room_in(*bounds, enemy.position, play_.settings().dimensions))) {
      touch = Touch::now;
      ++obstacle_touches_;
    }
  }
}

Metrics Meter::report() const {
  Metrics metrics;
  metrics.hits = hits_;
  if (player_ticks_ > 0) {
    metrics.hits_per_minute = static_cast<double>(hits_) * 60 * play_.settings().tick_rate /
                              static_cast<double>(player_ticks_);
  }
  metrics.cover = cover_.value();
  metrics.blast_share = blast_.value();
  metrics.line_share = line_.value();
  metrics.mean_distance = mean_distance(play_.scene());
  metrics.wall_depth = wall_depth_;
  metrics.obstacle_touches = obstacle_touches_;
  metrics.first_hit = first_hit_;
  metrics.arena_share = ground_.share();
  if (!touches_.empty()) {
    metrics.touch_share = 1 - static_cast<double>(std::ranges::count(touches_, Touch::never)) /
                                  static_cast<double>(touches_.size());
  }
  rest_.report(metrics);
  return metrics;
}

Metrics measure(Play& play) {
  Meter meter(play);
  while (!play.finished()) {
    play.step();
    meter.observe();
  }
  return meter.report();
}

}  // namespace beset::lab
