#include "core/comparison/comparison.h"

#include "core/editing/toml_writer.h"
#include "core/queries/behaviour_list.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

// Student's t that leaves 2.5% in each tail.
double t_for(size_t freedom) {
  constexpr std::array few{12.7062, 4.3027, 3.1824, 2.7764};
  if (freedom <= few.size()) {
    return few[freedom - 1];
  }
  // Fisher's expansion, which from here on is good to 0.001.
  const double per = 1 / static_cast<double>(freedom);
  return 1.959964 + per * (2.372271 + per * (2.822499 + per * (2.555850 + per * 1.589534)));
}

}  // namespace

std::vector<std::string> changes_for_tactic(const Scenario& scenario, const std::string& tactic) {
  std::string list = tactic;
  if (!tactic.starts_with('[')) {
    // These move an enemy without the help of "seek".
    const std::vector<std::string> approaches{
        "angle", "encircle",  "flee",     "intercept", "offset", "random_angle", "ring",
        "seek",  "stand_off", "surround", "charge",    "strafe", "search",       "waypoints"};
    std::vector<std::string> names;
    bool only_nudges = true;
    for (size_t start = 0; start <= tactic.size(); start += names.back().size() - 1) {
      const std::string name = tactic.substr(start, tactic.find('+', start) - start);
      index_of(name, "behaviour", behaviour_names());
      only_nudges = only_nudges && !contains_name(approaches, name);
      names.push_back("'" + name + "'");
    }
    list = fmt::format("[{}{}]", only_nudges ? "'seek', " : "", fmt::join(names, ", "));
  }
  const World world = scenario.empty_world();
  std::vector<std::string> changes;
  for (Kind kind = 0; kind < world.kind_count(); ++kind) {
    const KindDef def = kind_of(world, kind);
    if (!scenario.state_places[kind].empty()) {
      refuse(scenario.name, scenario.state_places[kind][0],
             fmt::format("--tactic cannot replace the states of {}; compare whole files instead",
                         def.name));
    }
    changes.push_back(fmt::format("enemy.{}.steer={}", toml_string(def.name), list));
  }
  return changes;
}

Scenario with_bot(Scenario scenario, const BotSpec& bot) {
  if (scenario.targets.empty()) {
    throw BadInput(scenario.name + ": there is no [[target]] for a bot to play");
  }
  if (!TargetSpec::can_play(bot.kind, scenario.settings.dimensions)) {
    throw BadInput(fmt::format("{}: the {} bot plays only in 2D", scenario.name, bot.name()));
  }
  for (TargetSpec& target : scenario.targets) {
    if (scenario.is_player(target)) {
      target.hand_to(bot);
    }
  }
  scenario.adds_pillar = bot.kind == TargetSpec::Bot::pillar;
  return scenario;
}

Scenario with_replay(Scenario scenario, const ReplaySpec& replay) {
  const std::optional<size_t> player = scenario.first_player();
  if (!player) {
    throw BadInput(scenario.name + ": there is no [[target]] to repeat a recording");
  }
  scenario.targets[*player].repeat(replay);
  return scenario;
}

Figures figures_of(const Metrics& metrics) {
  Figures figures;
  for (const MetricName& metric : metric_names()) {
    figures.push_back(metric.of(metrics));
  }
  figures.insert(figures.end(), metrics.damage_by_kind.begin(), metrics.damage_by_kind.end());
  return figures;
}

std::optional<Estimate> estimate(std::span<const Figures> runs, size_t metric) {
  std::vector<double> figures;
  Mean mean;
  for (const Figures& run : runs) {
    if (const std::optional<double> figure = figure_in(run, metric)) {
      mean.add(figures.emplace_back(*figure));
    }
  }
  if (figures.empty()) {
    return std::nullopt;
  }
  Estimate found{mean.value().value_or(0), {}, figures.size(), runs.size() - figures.size()};
  double squares = 0;
  for (const double figure : figures) {
    squares += (figure - found.mean) * (figure - found.mean);
  }
  if (const auto count = static_cast<double>(figures.size()); count > 1) {
    found.margin = t_for(figures.size() - 1) * std::sqrt(squares / (count - 1) / count);
  }
  return found;
}

std::optional<Estimate> estimate_to_check(std::span<const Figures> runs, size_t metric) {
  std::vector<Figures> measured(runs.begin(), runs.end());
  for (Figures& run : measured) {
    if (!run.empty() && !run[metric_named("hits_per_minute")]) {
      run[metric_named("hits")].reset();
    }
  }
  return estimate(measured, metric);
}

std::optional<std::string> fault_in(std::span<const Figures> runs, const Expectation& expected,
                                    const std::string& file) {
  const std::optional<Estimate> found = estimate_to_check(runs, expected.metric);
  return found ? expected.fault(file, found->mean, found->missing)
               : expected.fault(file, std::nullopt, runs.size());
}

int decimals_for(double figure) {
  constexpr int most = 9;
  const double size = std::abs(figure);
  return size > 0 && size < 1 ? std::min(1 - static_cast<int>(std::floor(std::log10(size))), most)
                              : 1;
}

std::string text_of(const std::optional<Estimate>& found) {
  if (!found) {
    return "-";
  }
  const bool is_fine = found->mean > 0 && found->mean < 1 && found->margin.value_or(0) < 0.1;
  const int places = std::max(decimals_for(found->mean), is_fine ? 3 : 1);
  return fmt::format("{:.{}f}", found->mean, places) +
         (found->margin ? fmt::format(" ± {:.{}f}", *found->margin, places) : "") +
         (found->missing > 0 ? fmt::format(" ({} of {})", found->runs, found->runs + found->missing)
                             : "");
}

}  // namespace beset::lab
