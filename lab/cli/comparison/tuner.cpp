#include "cli/comparison/tuner.h"

#include <map>

#include "cli/comparison/search.h"
#include "cli/comparison/workers.h"
#include "cli/output/files.h"
#include "core/comparison/timeline.h"
#include "core/lists.h"
#include "core/scenario/scenario_file.h"

namespace beset::lab {

namespace {

constexpr uint64_t most_rounds = 3;

class Tuner {
 public:
  Tuner(const TuneOptions& options, const std::vector<Knob>& knobs, const std::vector<Goal>& goals,
        LevelCache& levels)
      : options_(options), knobs_(knobs), goals_(goals), levels_(levels) {
    for (const Goal& goal : goals) {
      add_unique(bots_, goal.expected.bot);
    }
  }

  // A round that fails only on the fresh seeds had too few of its own, so the next adds those.
  Tuning run(Search::Point point) {
    Tuning tuning;
    for (uint64_t seeds = options_.seeds; tuning.rounds++ < most_rounds;
         seeds += options_.fresh_seeds) {
      std::map<std::vector<double>, Findings> tried;
      const auto findings_at = [&](const Search::Point& shares) -> const Findings& {
        const auto [entry, is_new] = tried.try_emplace(values_at(shares));
        if (is_new) {
          entry->second = attempt(entry->first, seeds, ++tuning.trials);
        }
        return entry->second;
      };
      const bool is_first = tuning.rounds == 1;
      point = best_point(
          {point, is_first ? 1 : 0.1, is_first ? options_.trials : options_.trials / 3 + 1,
           options_.first_seed + tuning.rounds,
           [&](const Search::Point& shares) { return result_of(findings_at(shares)); }});
      tuning.values = values_at(point);
      tuning.was_met_in_search = meets_all(findings_at(point));
      tuning.first_fresh_seed = options_.first_seed + seeds;
      tuning.findings =
          play(tuning.values, tuning.first_fresh_seed, options_.fresh_seeds, "fresh seeds ");
      tuning.is_met = meets_all(tuning.findings);
      if (tuning.is_met || !tuning.was_met_in_search || tuning.rounds == most_rounds) {
        break;
      }
    }
    return tuning;
  }

 private:
  [[nodiscard]] std::vector<double> values_at(const Search::Point& shares) const {
    std::vector<double> values(knobs_.size());
    std::ranges::transform(knobs_, shares, values.begin(), &Knob::value_at);
    return values;
  }

  [[nodiscard]] bool meets_all(const Findings& findings) const {
    return std::ranges::equal(goals_, findings, &Goal::is_met);
  }

  [[nodiscard]] Search::Result result_of(const Findings& findings) const {
    Search::Result result;
    for (size_t index = 0; index < goals_.size(); ++index) {
      const std::optional<Estimate>& found = findings[index];
      const double excess = found ? goals_[index].excess(found->mean, true) : 0;
      result.loss += goals_[index].miss(found);
      result.sides.push_back(excess < 0 ? -1 : (excess > 0 ? 1 : 0));
    }
    return result;
  }

  // Values that are each allowed may be refused together, and then measure nothing.
  Findings attempt(const std::vector<double>& values, uint64_t seeds, uint64_t trial) {
    try {
      return play(values, options_.first_seed, seeds, fmt::format("trial {} ", trial));
    } catch (const BadInput&) {
      return Findings(goals_.size());
    }
  }

  Findings play(const std::vector<double>& values, uint64_t first_seed, uint64_t seeds,
                const std::string& label) {
    std::vector<std::string> changes = options_.changes;
    std::ranges::transform(knobs_, values, std::back_inserter(changes), &Knob::change_to);
    const ScenarioFile file(disk(), options_.file, changes, &levels_);
    // A run measures the spans of time that its expectations name.
    Scenario scenario = file.scenario;
    scenario.expectations.clear();
    std::ranges::transform(goals_, std::back_inserter(scenario.expectations), &Goal::expected);
    std::vector<Figures> runs(bots_.size() * seeds);
    std::vector<Timeline> timelines(runs.size());
    run_all(runs.size(), options_.threads, label, [&](size_t run) {
      const std::optional<BotSpec>& bot = bots_[run / seeds];
      PlayOptions how = file.options();
      how.seed = first_seed + run % seeds;
      Play match(bot ? with_bot(scenario, *bot) : scenario, how);
      Meter meter(match);
      meter.play_out();
      runs[run] = figures_of(meter.report());
      timelines[run] = Timeline(meter);
    });
    Findings findings;
    for (const Goal& goal : goals_) {
      const auto row =
          static_cast<size_t>(std::ranges::find(bots_, goal.expected.bot) - bots_.begin());
      findings.push_back(
          estimate_to_check(figures_for(goal.expected, std::span(runs).subspan(row * seeds, seeds),
                                        std::span(timelines).subspan(row * seeds, seeds)),
                            goal.expected.metric));
    }
    return findings;
  }

  const TuneOptions& options_;
  const std::vector<Knob>& knobs_;
  const std::vector<Goal>& goals_;
  LevelCache& levels_;
  std::vector<std::optional<BotSpec>> bots_;
};

}  // namespace

Tuning tune(const TuneOptions& options, const std::vector<Knob>& knobs,
            const std::vector<Goal>& goals, const std::vector<double>& start, LevelCache& levels) {
  return Tuner(options, knobs, goals, levels).run(start);
}

}  // namespace beset::lab
