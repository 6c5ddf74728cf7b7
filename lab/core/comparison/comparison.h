// Hordes against bots over many seeds: what to run, and what it comes to.
#pragma once

#include "core/metrics/metrics.h"

namespace beset::lab {

// `tactic` is behaviours joined by +. One that only nudges, such as "flank", gets "seek" too. The
// changes are as --set takes them, and give it to every kind. Throws BadInput.
std::vector<std::string> changes_for_tactic(const Scenario& scenario, const std::string& tactic);

// Gives the bot to every player. The pillar bot gets a pillar too, if the file has no walls.
Scenario with_bot(Scenario scenario, const BotSpec& bot);
// By its place in TargetSpec::bot_names.
inline Scenario with_bot(Scenario scenario, size_t bot) {
  return with_bot(std::move(scenario), BotSpec{static_cast<BotKind>(bot)});
}

// Gives the replay to the first player. It must be loaded.
Scenario with_replay(Scenario scenario, const ReplaySpec& replay);

// One run's metrics, in the order of metric_names(), and then any damage by each kind.
using Figures = std::vector<std::optional<double>>;
Figures figures_of(const Metrics& metrics);
inline std::optional<double> figure_in(const Figures& figures, size_t figure) {
  return figure < figures.size() ? figures[figure] : std::nullopt;
}

// A mean over seeds.
struct Estimate {
  double mean = 0;
  std::optional<double> margin;  // of the 95% interval, either way; none from one run
  size_t runs = 0;               // that gave a figure
  size_t missing = 0;            // and that did not
};

// Nothing if no run gave that figure.
std::optional<Estimate> estimate(std::span<const Figures> runs, size_t metric);
// The same for checking a bound on it. A run in which no hit could count gives no count of hits.
std::optional<Estimate> estimate_to_check(std::span<const Figures> runs, size_t metric);
// Why these runs fail the expectation, starting with its place in `file`; nothing if they pass.
std::optional<std::string> fault_in(std::span<const Figures> runs, const Expectation& expected,
                                    const std::string& file);
// Enough that a small figure does not round to zero.
int decimals_for(double figure);
// Such as "41.0 ± 2.3", or "-".
std::string text_of(const std::optional<Estimate>& found);

}  // namespace beset::lab
