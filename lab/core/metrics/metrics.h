// The figures of a whole run, and of spans of time within it.
#pragma once

#include <functional>
#include <map>

#include "core/metrics/arena_meter.h"
#include "core/metrics/jams.h"
#include "core/metrics/marks.h"
#include "core/metrics/tally.h"
#include "core/play/play.h"

namespace beset::lab {

// A figure is absent where the run gave nothing to measure it on.
struct Metrics {
  uint64_t hits = 0;
  std::optional<double> hits_per_minute;
  std::optional<double> cover;
  std::optional<double> blast_share;
  std::optional<double> line_share;
  std::optional<double> overlap_mean;
  std::optional<double> overlap_p99;
  std::optional<double> jitter;
  std::optional<double> mean_distance;
  double wall_depth = 0;
  uint64_t obstacle_touches = 0;
  std::optional<double> touch_share;
  std::optional<double> first_hit;
  std::optional<double> arena_share;
  std::optional<double> kills;
  std::optional<double> kills_per_minute;
  std::optional<double> seconds_survived;
  std::optional<double> fallen_share;
  std::optional<double> no_route_share;
  std::optional<double> stuck_share;
  std::optional<double> damage;
  std::optional<double> damage_per_minute;
  std::optional<double> hazard_damage;
  std::optional<double> deaths;
  std::optional<double> spawned;
  std::optional<double> alive;
  std::optional<double> asked_per_minute;
  std::optional<double> pressure;
  std::optional<double> holding_share;
  std::vector<double> damage_by_kind;  // empty if no hit could count
};

// Every metric by the name that reports and expectations give it.
struct MetricName {
  const char* name;
  std::optional<double> (*of)(const Metrics&);
  bool has_spans = false;  // a part of a run gives it too
  bool is_count = false;
};
std::span<const MetricName> metric_names();
// Its place among those. Throws BadInput.
size_t metric_named(const std::string& name);

// The damage that each kind did comes after those, as "damage_by_kind.KIND".
inline constexpr std::string_view kind_damage_name = "damage_by_kind";
inline size_t damage_figure(size_t kind) { return metric_names().size() + kind; }
// The place of either sort. Throws BadInput.
size_t figure_named(const std::string& name, const std::vector<std::string>& kinds);
std::string figure_name(size_t figure, const std::vector<std::string>& kinds);
inline bool has_spans(size_t figure) {
  return figure >= metric_names().size() || metric_names()[figure].has_spans;
}

// Overlap and jitter, over consecutive ticks.
class RestMeter {
 public:
  explicit RestMeter(const beset_world_def& settings)
      : dimensions_(settings.dimensions), tick_rate_(settings.tick_rate) {}

  // The first scene only gives the positions to measure from.
  void observe(const Scene& scene);
  void report(Metrics& metrics) const;

 private:
  // A histogram keeps memory flat however long the run, and gives the percentile to 0.0001.
  static constexpr size_t bins = 10000;

  uint32_t dimensions_;
  float tick_rate_;
  Scene before_;
  std::vector<uint64_t> overlaps_ = std::vector<uint64_t>(bins + 1);
  Mean overlap_;
  Mean jitter_;
};

class Meter {
 public:
  // Before the first step.
  explicit Meter(Play& play);

  // After every step.
  void observe();
  // Steps and observes until the run ends.
  void play_out(const std::function<void()>& after_each_step = [] {});

  [[nodiscard]] Metrics report() const;
  // Each of the scenario's spans, and those of its expectations, once it has been played.
  [[nodiscard]] const std::map<TimeSpan, Metrics>& spans() const { return finished_spans_; }
  [[nodiscard]] const Marks& marks() const { return marks_.marks(); }

 private:
  struct Window {
    uint64_t after, last;  // ticks
    Tally tally = {};
  };

  [[nodiscard]] Tally tally_tick(const Scene& scene);
  [[nodiscard]] Tally::Shape shape_of(const Scene& scene) const;
  void observe_spans(const Tally& tick);
  void observe_walls(const Scene& scene);
  // What a span has: figures from its sums, and those of the present tick.
  [[nodiscard]] Metrics metrics_of(const Tally& tally) const;

  Play& play_;
  HitCounter hit_counter_;
  RestMeter rest_;
  MarkMeter marks_;
  uint64_t last_tick_;
  uint64_t warm_ticks_;
  uint64_t rest_from_;
  Tally all_;
  Tally counted_;  // after the warm-up
  std::map<TimeSpan, Window> windows_;
  std::map<TimeSpan, Metrics> finished_spans_;
  float wall_depth_ = 0;
  enum class Touch : uint8_t { never, before, now };
  std::vector<Touch> touches_;  // by enemy
  uint64_t obstacle_touches_ = 0;
  std::optional<double> first_hit_;
  ArenaMeter arena_;
  StuckMeter stuck_;
};

// Plays to the end.
Metrics measure(Play& play, const std::function<void()>& after_each_step = [] {});

}  // namespace beset::lab
