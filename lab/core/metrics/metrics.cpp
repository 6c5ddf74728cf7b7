#include "core/metrics/metrics.h"

#include <numeric>

#include "core/metrics/measures.h"
#include "core/surface/walker.h"

namespace beset::lab {
namespace {

constexpr float parted = 1.15F;  // in radii: beyond this, a touch of an obstacle has ended
constexpr double seconds_between_shapes = 0.5;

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
                                    BESET_FIGURE(touch_share),
                                    BESET_FIGURE(kills),
                                    BESET_FIGURE(kills_per_minute),
                                    BESET_FIGURE(seconds_survived),
                                    BESET_FIGURE(fallen_share),
                                    BESET_FIGURE(no_route_share),
                                    BESET_FIGURE(stuck_share),
                                    BESET_FIGURE(damage),
                                    BESET_FIGURE(damage_per_minute),
                                    BESET_FIGURE(hazard_damage),
                                    BESET_FIGURE(deaths)};
#undef BESET_FIGURE
#undef BESET_COUNT
  return names;
}

size_t metric_named(const std::string& name) {
  return index_of(name, "metric", metric_names(), &MetricName::name);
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

Meter::Meter(Play& play)
    : play_(play),
      hit_counter_(play.settings()),
      rest_(play.settings()),
      last_tick_(play.ticks_in(play.scenario().seconds)),
      warm_ticks_(play.ticks_in(play.scenario().warm_up)),
      rest_from_(last_tick_ - std::min(last_tick_, play.ticks_in(play.scenario().rest))),
      damage_by_kind_(play.kinds().size()),
      touches_(play.world().enemy_count()),
      arena_(play) {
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
  for (size_t index = 0; warm && index < scene.targets.size(); ++index) {
    if (const Scene::TargetState& player = scene.targets[index]; player.is_playing()) {
      arena_.observe(player.position);
      hazard_damage_ += player.burnt;
      if (const std::optional<Scene::Blow>& blow = hit_counter_.damage(index)) {
        damage_by_kind_[blow->kind] += blow->damage;
      }
    }
  }
  if (warm) {
    hits_ += hits;
    player_ticks_ += static_cast<uint64_t>(
        std::ranges::count_if(scene.targets, &Scene::TargetState::is_playing));
  } else {
    warm_kills_ = play_.combat().kills();
  }
  if (scene.enemies.empty()) {
    return;
  }
  const uint64_t interval = play_.period_of(seconds_between_shapes);
  if (play_.finished() || (warm && scene.tick % interval == 0)) {
    observe_shape(scene);
  }
  if (scene.tick >= rest_from_) {
    rest_.observe(scene);
  }
  observe_walls(scene);
  stuck_.observe(play_);
}

void Meter::observe_shape(const Scene& scene) {
  const uint32_t dimensions = play_.settings().dimensions;
  blast_.add(blast_share(scene, dimensions));
  for (const Scene::TargetState& player : scene.targets) {
    if (player.is_playing() && play_.surface() != nullptr) {
      const Walker walker(play_.world());
      Scene storey;
      std::ranges::copy_if(scene.enemies, std::back_inserter(storey.enemies),
                           [&](const Scene::Body& enemy) {
                             return walker.on_one_storey(player.position, enemy.position);
                           });
      const double share =
          static_cast<double>(storey.enemies.size()) / static_cast<double>(scene.enemies.size());
      cover_.add(share > 0 ? cover_degrees(storey, player.position) : 0);
      line_.add(share > 0 ? line_share(storey, player.position) * share : 0);
    } else if (player.is_playing() && dimensions == 2) {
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
    centres.push_back(to_api(play_.settings(), enemy.position));
    largest = std::max(largest, enemy.radius);
  }
  std::vector<float> distances(centres.size());
  require(play_.world().wall_distances(centres, largest * parted, distances.data()));
  touches_.resize(std::max<size_t>(touches_.size(), scene.enemies.back().number + 1));
  const std::optional<Box> bounds = bounds_of(play_.settings());
  for (size_t i = 0; i < distances.size(); ++i) {
    const Scene::Body& enemy = scene.enemies[i];
    if (play_.kinds()[enemy.kind].flies_over != 0 || (enemy.flags & BESET_FLAG_ON_LINK) != 0) {
      continue;
    }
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
  const float tick_rate = play_.settings().tick_rate;
  const auto per_minute = [&](auto count) {
    return player_ticks_ > 0 ? std::optional(static_cast<double>(count) * 60 * tick_rate /
                                             static_cast<double>(player_ticks_))
                             : std::nullopt;
  };
  metrics.hits_per_minute = per_minute(hits_);
  if (player_ticks_ > 0) {
    const double damage =
        std::accumulate(damage_by_kind_.begin(), damage_by_kind_.end(), hazard_damage_);
    metrics.damage = damage;
    metrics.damage_per_minute = per_minute(damage);
    metrics.hazard_damage = hazard_damage_;
    metrics.damage_by_kind = damage_by_kind_;
  }
  metrics.deaths = static_cast<double>(play_.roster().deaths());
  const Combat& combat = play_.combat();
  if (combat.has_weapons()) {
    metrics.kills = static_cast<double>(combat.kills());
    metrics.kills_per_minute = per_minute(combat.kills() - warm_kills_);
  }
  metrics.fallen_share = combat.fallen_share();
  if (const std::optional<double> ticks = combat.ticks_survived()) {
    metrics.seconds_survived = *ticks / tick_rate;
  }
  metrics.cover = cover_.value();
  metrics.blast_share = blast_.value();
  metrics.line_share = line_.value();
  metrics.mean_distance = mean_distance(play_.scene());
  Mean cut_off;
  for (const Scene::Body& enemy : play_.scene().enemies) {
    cut_off.add((enemy.flags & BESET_FLAG_NO_ROUTE) != 0 ? 1 : 0);
  }
  metrics.no_route_share = cut_off.value();
  metrics.stuck_share = stuck_.share(play_);
  metrics.wall_depth = wall_depth_;
  metrics.obstacle_touches = obstacle_touches_;
  metrics.first_hit = first_hit_;
  metrics.arena_share = arena_.share();
  if (!touches_.empty()) {
    metrics.touch_share = 1 - static_cast<double>(std::ranges::count(touches_, Touch::never)) /
                                  static_cast<double>(touches_.size());
  }
  rest_.report(metrics);
  return metrics;
}

Metrics measure(Play& play, const std::function<void()>& after_each_step) {
  Meter meter(play);
  while (!play.finished()) {
    play.step();
    meter.observe();
    after_each_step();
  }
  return meter.report();
}

}  // namespace beset::lab
