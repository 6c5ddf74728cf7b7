#include <fmt/format.h>

#include "cli/commands/commands.h"
#include "cli/drawing/gif.h"
#include "cli/drawing/panel.h"
#include "cli/output/files.h"
#include "cli/output/report.h"
#include "cli/output/trace.h"
#include "core/comparison/comparison.h"
#include "core/play/lent_threads.h"
#include "core/queries/world_queries.h"
#include "core/scenario/scenario_file.h"
#include "core/warnings/warnings.h"
#include "results/over_time.h"

namespace beset::lab {
namespace {

constexpr uint64_t png_pixels = 1280;
constexpr uint64_t gif_pixels = 720;
// A longer run plays faster, so that its GIF stays a size that can be shared.
constexpr double longest_gif_seconds = 30;

// An enemy's number, from its id in a trace.
std::optional<uint32_t> number_of(const char* flag, std::optional<uint64_t> id, Play& play) {
  const uint64_t first = play.scenario().targets.size() + 1;
  if (id && (*id < first || *id - first >= play.world().enemy_count())) {
    throw BadInput(fmt::format("{}: no enemy has the id {}; there are {}, from id {}", flag, *id,
                               play.world().enemy_count(), first));
  }
  return id ? std::optional(static_cast<uint32_t>(*id - first)) : std::nullopt;
}

Panel::Style style_of(const RunOptions& options, Play& play) {
  const std::optional<uint32_t> followed = number_of("--follow", options.follow, play);
  const uint32_t explained =
      number_of("--explain", options.explain, play).value_or(followed.value_or(0));
  return {options.trail_seconds, options.debug ? std::optional(explained) : std::nullopt, followed,
          options.angle};
}

// The files that a run was asked for. All are opened first, so that a bad path fails at once.
class Outputs {
 public:
  Outputs(const RunOptions& options, Play& play, const JamMeter* jams)
      : play_(play), trace_every_(options.trace_every) {
    const std::string title = std::filesystem::path(options.file).stem().string();
    const uint32_t count = play.world().enemy_count();
    const std::string note = play.scenario().wave_count > 0
                                 ? "waves"
                                 : fmt::format("{} {}", count, count == 1 ? "enemy" : "enemies");
    Panel::Style style = style_of(options, play);
    style.jams = jams;
    const auto size_for = [&](uint64_t usual) {
      return Panel::fitting(play, style, static_cast<int>(options.pixels.value_or(usual)));
    };
    if (!options.trace.empty()) {
      trace_ = std::make_unique<Trace>(options.trace, play);
    }
    if (!options.png.empty()) {
      png_ = std::make_unique<OutputFile>(options.png);
      still_ = std::make_unique<Panel>(play, size_for(png_pixels), title, note, style);
    }
    if (!options.gif.empty()) {
      const Panel::Size size = size_for(gif_pixels);
      gif_ = std::make_unique<Gif>(options.gif, size.width, size.height);
      moving_ = std::make_unique<Panel>(play, size, title, note, style);
      const double speed = std::max(1.0, std::ceil(play.scenario().seconds / longest_gif_seconds));
      frame_ticks_ = play.period_of(speed / Gif::frames_per_second);
    }
  }

  // Whether the coming tick will be drawn.
  [[nodiscard]] bool draws_next() const {
    const uint64_t tick = play_.world().tick() + 1;
    return (gif_ && tick % frame_ticks_ == 0) ||
           (png_ && tick == play_.ticks_in(play_.scenario().seconds));
  }

  void observe() {
    const uint64_t tick = play_.world().tick();
    if (trace_) {
      trace_->note_events();
    }
    if (trace_ && tick % trace_every_ == 0) {
      trace_->add(play_.scene());
    }
    if (still_) {
      still_->observe();
    }
    if (gif_) {
      moving_->observe();
      if (tick % frame_ticks_ == 0) {
        gif_->add(moving_->draw());
      }
    }
  }

  void commit() {
    if (trace_) {
      trace_->commit();
    }
    if (png_) {
      still_->refit();
      still_->draw().write_png(*png_);
    }
    if (gif_) {
      gif_->commit();
    }
  }

 private:
  Play& play_;
  uint64_t trace_every_;
  uint64_t frame_ticks_ = 1;
  std::unique_ptr<Trace> trace_;
  std::unique_ptr<OutputFile> png_;
  std::unique_ptr<Gif> gif_;
  std::unique_ptr<Panel> still_;
  std::unique_ptr<Panel> moving_;
};

void add_metrics(Report& report, const Metrics& metrics, const std::vector<KindDef>& kinds,
                 bool of_span) {
  for (const MetricName& metric : metric_names()) {
    if (of_span && !metric.has_spans) {
      continue;
    }
    const std::optional<double> figure = metric.of(metrics);
    report.add(metric.name, metric.is_count
                                ? Report::Figure(static_cast<uint64_t>(figure.value_or(0)))
                                : figure);
  }
  Json by_kind = Json::object();
  std::vector<std::string> shown;
  for (size_t kind = 0; const double damage : metrics.damage_by_kind) {
    const char* name = kinds[kind++].name;
    by_kind[name] = damage;
    if (damage > 0) {
      shown.push_back(fmt::format("{} {:.4g}", name, damage));
    }
  }
  report.add("damage_by_kind", by_kind,
             shown.empty() ? "-" : fmt::format("{}", fmt::join(shown, ", ")));
}

void add_over_time(Report& report, const Meter& meter, const Play& play) {
  Json rows = Json::array();
  for (const TimeSpan span : play.scenario().spans()) {
    if (const auto played = meter.spans().find(span); played != meter.spans().end()) {
      Report row;
      add_metrics(row, played->second, play.kinds(), true);
      rows.emplace_back(json_of(span, play.scenario().warm_up)).update(row.json());
    }
  }
  report.add("over_time", rows, "");
  const Json marks = json_of(meter.marks());
  for (const auto& [key, list] : marks.items()) {
    report.add(key, list, "");
  }
}

void print_over_time(const Meter& meter, const Scenario& scenario) {
  const std::array timelines{Timeline(meter)};
  TimeTable table(scenario.spans(), scenario.warm_up);
  table.add("hits_per_minute", timelines, metric_named("hits_per_minute"));
  table.add_asked("asked_per_minute", timelines);
  if (const std::string rows = table.text(); !rows.empty()) {
    fmt::print("\n{}", rows);
  }
  if (scenario.seconds <= scenario.warm_up) {
    fmt::print("The run ended within run.warm_up, so no hits count.\n");
  }
}

void write_time_csv(const std::string& path, const Meter& meter, const Play& play) {
  const std::vector<std::string> kinds = kind_names_of(play.world());
  TimeCsv csv("", kinds);
  csv.add("", Timeline(meter), play.scenario().spans(), play.scenario().warm_up, kinds);
  write_file(path, csv.text());
}

// With no meter, none can be checked.
bool meets_expectations(const Scenario& scenario, const Meter* meter) {
  if (scenario.expectations.empty()) {
    return true;
  }
  if (meter == nullptr) {
    fmt::print(stderr, "{}, because of --no-metrics; to run without them, add --set 'expect=[]'\n",
               none_checked(scenario.name));
    return false;
  }
  const std::array runs{figures_of(meter->report())};
  const std::array timelines{Timeline(*meter)};
  bool any_checked = false;
  bool met = true;
  for (const Expectation& expected : scenario.expectations) {
    if (!expected.holds_against(scenario.bot())) {
      fmt::print(stderr, "{}\n", expected.unchecked_note(scenario.name));
      continue;
    }
    any_checked = true;
    if (const std::optional<std::string> fault =
            fault_in(figures_for(expected, runs, timelines), expected, scenario.name)) {
      fmt::print(stderr, "{}\n", *fault);
      met = false;
    }
  }
  if (!any_checked) {
    fmt::print(stderr, "{}; beset compare plays their bots\n", none_checked(scenario.name));
  }
  return any_checked && met;
}

}  // namespace

bool run_command(const RunOptions& options) {
  const ScenarioFile file(disk(), options.file, options.changes);
  refuse_overwrites(file.paths, {options.trace, options.png, options.gif, options.time_csv});
  require_writable(options.time_csv);
  if (beset_simd_supported(options.simd) == 0) {
    throw BadInput(
        fmt::format("--simd: this machine cannot run {}", beset_simd_name(options.simd)));
  }
  const bool draws = !options.png.empty() || !options.gif.empty();
  if (options.debug && !draws) {
    fmt::print(stderr, "note: --debug draws on a picture; add --png or --gif\n");
  }
  PlayOptions how = file.options();
  how.seed = options.seed;
  how.simd = options.simd;
  LentThreads threads(static_cast<uint32_t>(options.threads));
  how.threads = threads.lend();
  Play play(file.scenario, how);
  for (const std::string& warning : warnings_about(play)) {
    fmt::print(stderr, "{}\n", warning);
  }
  const std::unique_ptr<JamMeter> jams = options.jams ? std::make_unique<JamMeter>(play) : nullptr;
  Outputs outputs(options, play, jams.get());
  const std::unique_ptr<Meter> meter = options.no_metrics ? nullptr : std::make_unique<Meter>(play);
  outputs.observe();
  while (!play.finished()) {
    // The rays and the overlay are drawn from the debug shapes.
    require(play.world().set_debug(outputs.draws_next()));
    play.step();
    if (jams) {
      jams->observe();
    }
    outputs.observe();
    if (meter) {
      meter->observe();
    }
  }
  outputs.commit();

  Report report;
  report.add("seed", play.settings().seed);
  report.add("ticks", play.world().tick());
  report.add("enemies", uint64_t{play.world().enemy_count()});
  report.add("simd", beset_simd_name(play.world().simd()));
  report.add("threads", options.threads);
  if (meter) {
    add_metrics(report, meter->report(), play.kinds(), false);
    add_over_time(report, *meter, play);
  }
  if (jams) {
    Play again(file.scenario, how);
    const JamMeter::Lateness late = jams->against_free_run(again);
    report.add("arrived_share", late.arrived_share);
    report.add("late_mean", late.mean);
    report.add("late_p99", late.p99);
  }
  report.print(options.json);
  if (meter && !options.json) {
    print_over_time(*meter, file.scenario);
  }
  if (meter && !options.time_csv.empty()) {
    write_time_csv(options.time_csv, *meter, play);
  }
  return meets_expectations(file.scenario, meter.get());
}

}  // namespace beset::lab
