#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <unistd.h>
#include <list>
#include <mutex>

#include "cli/commands.h"
#include "cli/scenario_file.h"
#include "cli/standings.h"
#include "core/doubts.h"

namespace beset::lab {

namespace {

// On a terminal only, so that a log stays clean.
class ProgressBar {
 public:
  explicit ProgressBar(size_t total) : total_(total) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (is_shown_) {
      std::fputs("\r\033[K", stderr);
    }
  }

  void count_one() {
    constexpr size_t width = 40;
    const std::scoped_lock lock(mutex_);
    if (++done_; is_shown_) {
      fmt::print(stderr, "\r[{:<{}}] {} of {} runs", std::string(done_ * width / total_, '#'),
                 width, done_, total_);
    }
  }

 private:
  size_t total_;
  size_t done_ = 0;
  bool is_shown_ = isatty(STDERR_FILENO) != 0;
  std::mutex mutex_;
};

void enter(const Match& match, bool must_suit, std::vector<Standing>& all) {
  try {
    const Play trial(match.scenario, match.options);
    all.push_back({match, {}});
  } catch (const BadInput& fault) {
    if (must_suit) {
      throw;
    }
    fmt::print(stderr, "note: {} is left out: {}\n", match.player, fault.what());
  }
}

// With no bots named, all that suit the file play, and so does its own path.
void enter_horde(const ScenarioFile& file, const std::string& horde,
                 const std::vector<std::string>& bots, std::vector<Standing>& all) {
  const Scenario& scenario = file.scenario;
  Play own(scenario, file.options());
  for (const std::string& doubt : doubts_about(own)) {
    fmt::print(stderr, "{}\n", doubt);
  }
  std::vector<size_t> chosen;
  chosen.reserve(TargetSpec::bot_names.size());
  for (const std::string& name : bots) {
    const size_t bot = index_of(name, "bot", TargetSpec::bot_names);
    if (std::ranges::count(chosen, bot) == 0) {
      chosen.push_back(bot);
    }
  }
  const size_t known = scenario.settings.dimensions == 2 ? TargetSpec::bot_names.size() : 2;
  for (size_t bot = 0; bots.empty() && bot < known; ++bot) {
    chosen.push_back(bot);
  }
  for (const size_t bot : chosen) {
    const bool is_expected =
        std::ranges::count(scenario.expectations, std::optional(bot), &Expectation::bot) > 0;
    enter({horde, std::string(TargetSpec::bot_names[bot]), with_bot(scenario, bot), file.options()},
          !bots.empty() || is_expected, all);
  }
  if (bots.empty() && !scenario.bot()) {
    enter({horde, "path", scenario, file.options()}, true, all);
  }
}

// `files` keeps the levels that the matches point to.
std::vector<Standing> draw_up(const CompareOptions& options, std::list<ScenarioFile>& files) {
  std::vector<Standing> all;
  const auto add = [&](const ScenarioFile& file, const std::string& horde) {
    if (std::ranges::any_of(all,
                            [&](const Standing& other) { return other.match.horde == horde; })) {
      throw BadInput(horde + " is listed twice");
    }
    enter_horde(file, horde, options.bots, all);
  };
  const auto stem_of = [](const std::string& path) {
    return std::filesystem::path(path).stem().string();
  };
  for (const std::string& path : options.files) {
    const bool is_alone = std::ranges::count(options.files, stem_of(path), stem_of) == 1;
    const std::string name = is_alone ? stem_of(path) : path;
    const ScenarioFile& file = files.emplace_back(path, options.changes);
    keep_apart(file.paths, {options.csv});
    if (options.tactics.empty()) {
      add(file, name);
    }
    for (const std::string& tactic : options.tactics) {
      std::vector<std::string> changes = options.changes;
      std::ranges::copy(changes_for_tactic(file.scenario, tactic), std::back_inserter(changes));
      add(files.emplace_back(path, changes),
          options.files.size() > 1 ? fmt::format("{}: {}", name, tactic) : tactic);
    }
  }
  return all;
}

}  // namespace

bool compare_command(const CompareOptions& options) {
  const MetricName& metric =
      metric_names()[index_of(options.metric, "metric", metric_names(), &MetricName::name)];
  std::list<ScenarioFile> files;
  Standings standings{draw_up(options, files), options.first_seed};
  const auto csv = options.csv.empty() ? nullptr : std::make_unique<OutputFile>(options.csv);
  for (Standing& standing : standings.all) {
    standing.runs.resize(options.seeds);
  }
  {
    const size_t total = standings.all.size() * options.seeds;
    const tbb::global_control threads(
        tbb::global_control::max_allowed_parallelism,
        options.threads.value_or(static_cast<size_t>(tbb::this_task_arena::max_concurrency())));
    ProgressBar progress(total);
    tbb::parallel_for(
        size_t{0}, total,
        [&](size_t run) {
          auto& [match, runs] = standings.all[run / options.seeds];
          PlayOptions how = match.options;
          how.seed = options.first_seed + run % options.seeds;
          Play play(match.scenario, how);
          runs[run % options.seeds] = measure(play);
          progress.count_one();
        },
        tbb::simple_partitioner());
  }
  if (csv) {
    standings.write_csv(*csv);
  }
  const std::vector<std::string> failures = standings.failures();
  if (options.json) {
    standings.print_json(failures);
  } else {
    standings.print_table(metric);
  }
  for (const std::string& failure : failures) {
    fmt::print(stderr, "{}\n", failure);
  }
  return failures.empty();
}

}  // namespace beset::lab
