// Hordes against bots over many seeds: what to run, and what it comes to.
#pragma once

#include "core/metrics.h"

namespace beset::lab {

// One horde against one player.
struct Match {
  std::string horde;
  std::string player;
  Scenario scenario;
  PlayOptions options;
};

// `tactic` is behaviours joined by +. One that only nudges, such as "flank", gets "seek" too. The
// changes are as --set takes them, and give it to every kind. Throws BadInput.
std::vector<std::string> changes_for_tactic(const Scenario& scenario, const std::string& tactic);

// Gives the bot to every player. The pillar bot gets a pillar too, if the file has no walls.
Scenario with_bot(Scenario scenario, size_t bot);

// A mean over seeds.
struct Estimate {
  double mean = 0;
  std::optional<double> margin;  // of the 95% interval, either way; none from one run
  size_t runs = 0;               // that gave a figure
};

// Nothing if no run gave that figure.
std::optional<Estimate> estimate(std::span<const Metrics> runs, const MetricName& metric);

// What a designer should learn from one horde's hits a minute against each player.
std::string verdict(const std::string& horde, std::span<const std::pair<std::string, double>> hits);

}  // namespace beset::lab
