#include "cli/comparison/standings.h"

#include <numeric>

#include "cli/output/csv.h"
#include "cli/output/json.h"
#include "core/comparison/verdict.h"
#include "core/lists.h"

namespace beset::lab {

namespace {

// In the order that they first come up.
std::vector<std::string> names_in(const std::vector<Standing>& all, std::string Standing::* side) {
  std::vector<std::string> names;
  for (const Standing& standing : all) {
    add_unique(names, standing.*side);
  }
  return names;
}

Json json_of(const std::optional<Estimate>& found) {
  return found ? Json{{"mean", found->mean},
                      {"margin", or_null(found->margin)},
                      {"runs", found->runs}}
               : Json();
}

}  // namespace

size_t Standings::default_metric() const {
  const size_t survival = metric_named("seconds_survived");
  const bool are_mortal = std::ranges::any_of(
      all, [&](const Standing& any) { return any.runs[0][survival].has_value(); });
  return are_mortal ? survival : metric_named("hits_per_minute");
}

std::string Standings::table(size_t metric) const {
  const std::vector<std::string> hordes = names_in(all, &Standing::horde);
  const std::vector<std::string> players = names_in(all, &Standing::player);
  const size_t indent = std::ranges::max(players, {}, &std::string::size).size();
  std::string text =
      fmt::format("{}: {}\n\n{:<{}}", metric_names()[metric].name,
                  seeds > 1 ? fmt::format("the mean of seeds {} to {}, and its 95% interval",
                                          first_seed, first_seed + seeds - 1)
                            : fmt::format("seed {}", first_seed),
                  "", indent);
  size_t widest = 13;
  for (const Standing& standing : all) {
    widest = std::max(widest, text_of(estimate(standing.runs, metric)).size());
  }
  const auto add_cell = [&](const std::string& cell, const std::string& horde) {
    text += fmt::format("  {:>{}}", cell, std::max<size_t>(horde.size(), widest));
  };
  for (const std::string& horde : hordes) {
    add_cell(horde, horde);
  }
  for (const std::string& player : players) {
    text += fmt::format("\n{:<{}}", player, indent);
    for (const std::string& horde : hordes) {
      const auto found = std::ranges::find_if(
          all, [&](const Standing& any) { return any.horde == horde && any.player == player; });
      add_cell(found == all.end() ? "-" : text_of(estimate(found->runs, metric)), horde);
    }
  }
  return text + '\n';
}

std::string Standings::damage_table() const {
  std::string text;
  for (const Standing& standing : all) {
    std::vector<std::string> parts;
    const auto add = [&](const std::string& source, size_t figure) {
      if (const double mean = estimate(standing.runs, figure).value_or(Estimate()).mean; mean > 0) {
        parts.push_back(fmt::format("{} {:.1f}", source, mean));
      }
    };
    for (size_t kind = 0; standing.kinds.size() > 1 && kind < standing.kinds.size(); ++kind) {
      add(standing.kinds[kind], damage_figure(kind));
    }
    if (!parts.empty()) {
      add("hazards", metric_named("hazard_damage"));
      text +=
          fmt::format("{} to {}: {}\n", standing.horde, standing.player, fmt::join(parts, ", "));
    }
  }
  return text.empty() ? text : "\nDamage in a run, by kind of enemy\n" + text;
}

std::vector<std::string> Standings::verdicts() const {
  std::vector<std::string> sentences;
  for (const std::string& horde : names_in(all, &Standing::horde)) {
    std::vector<PlayerRuns> results;
    for (const Standing& standing : all) {
      if (standing.horde == horde) {
        results.push_back({standing.player, standing.runs});
      }
    }
    sentences.push_back(verdict(horde, results));
  }
  return sentences;
}

std::vector<std::string> Standings::failures() const {
  std::vector<std::string> faults;
  for (const Standing& standing : all) {
    for (const Expectation& expected : standing.expectations) {
      if (const auto fault = fault_in(standing.runs, expected, standing.file)) {
        faults.push_back(
            fmt::format("{}, for {} against {}", *fault, standing.horde, standing.player));
      }
    }
  }
  for (const std::string& horde : names_in(all, &Standing::horde)) {
    const auto checks_any = [&](const Standing& any) {
      return any.horde == horde && !any.expectations.empty();
    };
    if (const Standing& first = *std::ranges::find(all, horde, &Standing::horde);
        !first.unchecked.empty() && std::ranges::none_of(all, checks_any)) {
      faults.push_back(fmt::format("{}, for {}", none_checked(first.file), horde));
    }
  }
  return faults;
}

std::vector<std::string> Standings::unchecked_notes() const {
  std::vector<std::string> notes;
  for (const Standing& standing : all) {
    for (const std::string& note : standing.unchecked) {
      add_unique(notes, note);
    }
  }
  return notes;
}

std::string Standings::json() const {
  Json results = Json::array();
  for (const Standing& standing : all) {
    Json metrics;
    for (size_t metric = 0; metric < metric_names().size(); ++metric) {
      metrics[metric_names()[metric].name] = json_of(estimate(standing.runs, metric));
    }
    Json damage = Json::object();
    for (size_t kind = 0; kind < standing.kinds.size(); ++kind) {
      damage[standing.kinds[kind]] = json_of(estimate(standing.runs, damage_figure(kind)));
    }
    results.push_back({{"horde", standing.horde},
                       {"bot", standing.player},
                       {"kinds", standing.kinds},
                       {"metrics", metrics},
                       {"damage_by_kind", damage}});
  }
  return text_of(Json{{"first_seed", first_seed},
                      {"seeds", seeds},
                      {"results", results},
                      {"verdicts", verdicts()},
                      {"failures", failures()}},
                 2) +
         '\n';
}

std::string Standings::csv() const {
  std::string text = "horde,bot,seed,kinds";
  for (const MetricName& metric : metric_names()) {
    text.append(",").append(metric.name);
  }
  std::vector<std::string> every_kind;
  for (const Standing& standing : all) {
    for (const std::string& kind : standing.kinds) {
      text += add_unique(every_kind, kind) ? ',' + csv_text("damage." + kind) : "";
    }
  }
  for (const Standing& standing : all) {
    std::vector<size_t> columns(metric_names().size());
    std::iota(columns.begin(), columns.end(), size_t{0});
    // A kind that this horde lacks is past the end of its figures.
    for (const std::string& kind : every_kind) {
      columns.push_back(damage_figure(
          static_cast<size_t>(std::ranges::find(standing.kinds, kind) - standing.kinds.begin())));
    }
    const std::string kinds = csv_text(fmt::format("{}", fmt::join(standing.kinds, " + ")));
    for (uint64_t seed = first_seed; const Figures& run : standing.runs) {
      text += fmt::format("\n{},{},{},{}", csv_text(standing.horde), csv_text(standing.player),
                          seed++, kinds);
      for (const size_t column : columns) {
        const std::optional<double> figure = column < run.size() ? run[column] : std::nullopt;
        text += figure ? fmt::format(",{}", *figure) : ",";
      }
    }
  }
  return text + '\n';
}

}  // namespace beset::lab
