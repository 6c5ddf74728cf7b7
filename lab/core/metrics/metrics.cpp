#include "core/metrics/metrics.h"

#include <numeric>

#include "core/metrics/measures.h"
#include "core/queries/world_queries.h"
#include "core/surface/walker.h"

namespace beset::lab {
namespace {

constexpr float parted = 1.15F;  // in radii: beyond this, a touch of an obstacle has ended
constexpr double seconds_between_shapes = 0.5;

float room_in(const Box& bounds, Vec point, uint32_t dimensions) {
  const Vec room = lowest(point - bounds.low, bounds.high - point);
  return std::min({room.x, room.y, dimensions == 3 ? room.z : room.y});
}

void tally_director(const Play& play, Tally& tick) {
  const std::optional<DirectorDef> director = director_of(play.world());
  if (!director) {
    return;
  }
  DirectorInfo info;
  require(play.world().get_director_info(info));
  for (size_t index = 0; const Scene::TargetState& player : play.targets()) {
    const std::string& kind = play.scenario().targets[index++].kind;
    if (player.is_playing() && player.active && internal::same_name(kind, director->target)) {
      DirectorReading reading;
      require(play.world().get_director_reading(player.handle, reading));
      tick.asked.add(info.asked);
      tick.pressure.add(reading.pressure);
      tick.holding.add(reading.holding_back);
    }
  }
}

}  // namespace

std::span<const MetricName> metric_names() {
#define BESET_FIGURE(name, has_spans)                                                    \
  MetricName {                                                                           \
    #name, [](const Metrics& all) { return std::optional<double>(all.name); }, has_spans \
  }
#define BESET_COUNT(name, has_spans)                                                        \
  MetricName {                                                                              \
    #name, [](const Metrics& all) { return std::optional(static_cast<double>(all.name)); }, \
        has_spans, true                                                                     \
  }
  constexpr bool any_span = true;
  constexpr bool whole_run = false;
  static constexpr std::array names{BESET_COUNT(hits, any_span),
                                    BESET_FIGURE(hits_per_minute, any_span),
                                    BESET_FIGURE(first_hit, whole_run),
                                    BESET_FIGURE(arena_share, whole_run),
                                    BESET_FIGURE(cover, any_span),
                                    BESET_FIGURE(blast_share, any_span),
                                    BESET_FIGURE(line_share, any_span),
                                    BESET_FIGURE(overlap_mean, whole_run),
                                    BESET_FIGURE(overlap_p99, whole_run),
                                    BESET_FIGURE(jitter, whole_run),
                                    BESET_FIGURE(mean_distance, any_span),
                                    BESET_FIGURE(wall_depth, whole_run),
                                    BESET_COUNT(obstacle_touches, whole_run),
                                    BESET_FIGURE(touch_share, whole_run),
                                    BESET_FIGURE(kills, any_span),
                                    BESET_FIGURE(kills_per_minute, any_span),
                                    BESET_FIGURE(seconds_survived, whole_run),
                                    BESET_FIGURE(fallen_share, any_span),
                                    BESET_FIGURE(no_route_share, any_span),
                                    BESET_FIGURE(stuck_share, any_span),
                                    BESET_FIGURE(damage, any_span),
                                    BESET_FIGURE(damage_per_minute, any_span),
                                    BESET_FIGURE(hazard_damage, any_span),
                                    BESET_FIGURE(deaths, any_span),
                                    BESET_FIGURE(spawned, any_span),
                                    BESET_FIGURE(alive, any_span),
                                    BESET_FIGURE(asked_per_minute, any_span),
                                    BESET_FIGURE(pressure, any_span),
                                    BESET_FIGURE(holding_share, any_span)};
#undef BESET_FIGURE
#undef BESET_COUNT
  return names;
}

size_t metric_named(const std::string& name) {
  return index_of(name, "metric", metric_names(), &MetricName::name);
}

size_t figure_named(const std::string& name, const std::vector<std::string>& kinds) {
  const size_t dot = name.find('.');
  if (internal::same_name(name, kind_damage_name) ||
      (dot != std::string::npos && !internal::same_name(name.substr(0, dot), kind_damage_name))) {
    throw BadInput(fmt::format("\"{}\" is not a metric; write one kind's damage as {}.KIND", name,
                               kind_damage_name));
  }
  return dot == std::string::npos ? metric_named(name)
                                  : damage_figure(index_of(name.substr(dot + 1), "kind", kinds));
}

std::string figure_name(size_t figure, const std::vector<std::string>& kinds) {
  return figure < metric_names().size()
             ? metric_names()[figure].name
             : fmt::format("{}.{}", kind_damage_name, kinds[figure - metric_names().size()]);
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
      marks_(play),
      last_tick_(play.ticks_in(play.scenario().seconds)),
      warm_ticks_(play.ticks_in(play.scenario().warm_up)),
      rest_from_(last_tick_ - std::min(last_tick_, play.ticks_in(play.scenario().rest))),
      touches_(play.world().enemy_count()),
      arena_(play) {
  if (rest_from_ == 0) {
    rest_.observe(play.scene());
  }
  std::vector<TimeSpan> spans = play.scenario().spans();
  for (const Expectation& expected : play.scenario().expectations) {
    // A bound that held on a part of its span would prove nothing.
    if (expected.span && expected.span->fits_in(play.scenario().seconds)) {
      spans.push_back(*expected.span);
    }
  }
  for (const TimeSpan span : spans) {
    windows_.emplace(span, Window{play.ticks_in(span.from), play.ticks_in(span.to)});
  }
}

void Meter::observe() {
  const Scene& scene = play_.scene();
  const Tally tick = tally_tick(scene);
  if (tick.hits > 0 && !first_hit_) {
    first_hit_ = static_cast<double>(scene.tick) / play_.settings().tick_rate;
  }
  all_.add(tick);
  if (scene.tick > warm_ticks_) {
    counted_.add(tick);
    for (const Scene::TargetState& player : scene.targets) {
      if (player.is_playing()) {
        arena_.observe(player.position);
      }
    }
  } else if (play_.finished()) {
    counted_.shape.add(tick.shape);
  }
  if (!scene.enemies.empty()) {
    if (scene.tick >= rest_from_) {
      rest_.observe(scene);
    }
    observe_walls(scene);
    stuck_.observe(play_);
  }
  observe_spans(tick);
}

void Meter::play_out(const std::function<void()>& after_each_step) {
  while (!play_.finished()) {
    play_.step();
    observe();
    after_each_step();
  }
}

Tally Meter::tally_tick(const Scene& scene) {
  Tally tick;
  tick.hits = hit_counter_.observe(scene);
  tick.kills = play_.combat().kills() - all_.kills;
  tick.deaths = play_.roster().deaths() - all_.deaths;
  tick.spawned = marks_.observe();
  tick.alive.add(static_cast<double>(scene.enemies.size()));
  tick.damage_by_kind.resize(play_.kinds().size());
  for (size_t index = 0; index < scene.targets.size(); ++index) {
    if (const Scene::TargetState& player = scene.targets[index]; player.is_playing()) {
      ++tick.player_ticks;
      tick.hazard_damage += player.burnt;
      if (const std::optional<Scene::Blow>& blow = hit_counter_.damage(index)) {
        tick.damage_by_kind[blow->kind] += blow->damage;
      }
    }
  }
  if (!scene.enemies.empty() &&
      (play_.finished() || scene.tick % play_.period_of(seconds_between_shapes) == 0)) {
    tick.shape = shape_of(scene);
  }
  tally_director(play_, tick);
  return tick;
}

void Meter::observe_spans(const Tally& tick) {
  const uint64_t now = play_.world().tick();
  for (auto& [span, window] : windows_) {
    if (now > window.after && now <= window.last) {
      window.tally.add(tick);
      if (now == window.last || play_.finished()) {
        finished_spans_[span] = metrics_of(window.tally);
      }
    }
  }
}

Tally::Shape Meter::shape_of(const Scene& scene) const {
  const uint32_t dimensions = play_.settings().dimensions;
  Tally::Shape shape;
  shape.blast.add(blast_share(scene, dimensions));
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
      shape.cover.add(share > 0 ? cover_degrees(storey, player.position) : 0);
      shape.line.add(share > 0 ? line_share(storey, player.position) * share : 0);
    } else if (player.is_playing() && dimensions == 2) {
      shape.cover.add(cover_degrees(scene, player.position));
      shape.line.add(line_share(scene, player.position));
    }
  }
  return shape;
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

Metrics Meter::metrics_of(const Tally& tally) const {
  Metrics metrics;
  const auto per_minute = [&](auto count) {
    return tally.player_ticks > 0
               ? std::optional(static_cast<double>(count) * 60 * play_.settings().tick_rate /
                               static_cast<double>(tally.player_ticks))
               : std::nullopt;
  };
  metrics.hits = tally.hits;
  metrics.hits_per_minute = per_minute(tally.hits);
  if (tally.player_ticks > 0) {
    const double damage = std::accumulate(tally.damage_by_kind.begin(), tally.damage_by_kind.end(),
                                          tally.hazard_damage);
    metrics.damage = damage;
    metrics.damage_per_minute = per_minute(damage);
    metrics.hazard_damage = tally.hazard_damage;
    metrics.damage_by_kind = tally.damage_by_kind;
  }
  if (play_.combat().has_weapons()) {
    metrics.kills = static_cast<double>(tally.kills);
    metrics.kills_per_minute = per_minute(tally.kills);
  }
  metrics.deaths = static_cast<double>(tally.deaths);
  metrics.spawned = static_cast<double>(tally.spawned);
  metrics.alive = tally.alive.value();
  metrics.asked_per_minute = tally.asked.value();
  metrics.pressure = tally.pressure.value();
  metrics.holding_share = tally.holding.value();
  metrics.cover = tally.shape.cover.value();
  metrics.blast_share = tally.shape.blast.value();
  metrics.line_share = tally.shape.line.value();

  metrics.fallen_share = play_.combat().fallen_share();
  metrics.mean_distance = mean_distance(play_.scene());
  Mean cut_off;
  for (const Scene::Body& enemy : play_.scene().enemies) {
    cut_off.add((enemy.flags & BESET_FLAG_NO_ROUTE) != 0 ? 1 : 0);
  }
  metrics.no_route_share = cut_off.value();
  metrics.stuck_share = stuck_.share(play_);
  return metrics;
}

Metrics Meter::report() const {
  Metrics metrics = metrics_of(counted_);
  // These three count the warm-up too.
  if (metrics.kills) {
    metrics.kills = static_cast<double>(all_.kills);
  }
  metrics.deaths = static_cast<double>(all_.deaths);
  metrics.spawned = static_cast<double>(all_.spawned);
  if (const std::optional<double> ticks = play_.combat().ticks_survived()) {
    metrics.seconds_survived = *ticks / play_.settings().tick_rate;
  }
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
  meter.play_out(after_each_step);
  return meter.report();
}

}  // namespace beset::lab
