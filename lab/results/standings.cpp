#include "results/standings.h"

#include "core/comparison/verdict.h"
#include "core/lists.h"
#include "results/csv.h"
#include "results/over_time.h"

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

// Its `metrics` and its `damage_by_kind`.
Json means_of(std::span<const Figures> runs, const std::vector<std::string>& kinds, bool of_span) {
  Json metrics;
  for (size_t metric = 0; metric < metric_names().size(); ++metric) {
    if (!of_span || has_spans(metric)) {
      metrics[metric_names()[metric].name] = json_of(estimate(runs, metric));
    }
  }
  Json damage = Json::object();
  for (size_t kind = 0; kind < kinds.size(); ++kind) {
    damage[kinds[kind]] = json_of(estimate(runs, damage_figure(kind)));
  }
  return {{"metrics", metrics}, {"damage_by_kind", damage}};
}

std::string csv_lead(const Standing& standing, uint64_t seed) {
  return fmt::format("{},{},{},", csv_text(standing.horde), csv_text(standing.player), seed);
}

}  // namespace

size_t Standing::figure_of(const std::string& metric) const {
  size_t figure = 0;
  while (figure < damage_figure(kinds.size()) && figure_name(figure, kinds) != metric) {
    ++figure;
  }
  return figure;
}

std::vector<std::string> Standings::kinds() const {
  std::vector<std::string> every_kind;
  for (const Standing& standing : all) {
    for (const std::string& kind : standing.kinds) {
      add_unique(every_kind, kind);
    }
  }
  return every_kind;
}

std::string Standings::default_metric() const {
  const size_t survival = metric_named("seconds_survived");
  const bool are_mortal = std::ranges::any_of(
      all, [&](const Standing& any) { return any.runs[0][survival].has_value(); });
  return are_mortal ? "seconds_survived" : "hits_per_minute";
}

std::string Standings::table(const std::string& metric) const {
  const std::vector<std::string> hordes = names_in(all, &Standing::horde);
  const std::vector<std::string> players = names_in(all, &Standing::player);
  const size_t indent = std::ranges::max(players, {}, &std::string::size).size();
  std::string text =
      fmt::format("{}: {}\n\n{:<{}}", metric,
                  seeds > 1 ? fmt::format("the mean of seeds {} to {}, and its 95% interval",
                                          first_seed, first_seed + seeds - 1)
                            : fmt::format("seed {}", first_seed),
                  "", indent);
  size_t widest = 13;
  for (const Standing& standing : all) {
    widest = std::max(widest, text_of(estimate(standing.runs, standing.figure_of(metric))).size());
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
      add_cell(found == all.end() ? "-" : text_of(estimate(found->runs, found->figure_of(metric))),
               horde);
    }
  }
  return text + '\n';
}

std::string Standings::time_tables(const std::string& metric) const {
  const std::string shown = has_spans(figure_named(metric, kinds())) ? metric : "hits_per_minute";
  std::string text;
  for (const std::string& horde : names_in(all, &Standing::horde)) {
    const Standing& first = *std::ranges::find(all, horde, &Standing::horde);
    TimeTable table(first.spans, first.warm_up);
    std::vector<Timeline> every_run;
    for (const Standing& standing : all) {
      if (standing.horde == horde) {
        table.add(standing.player, standing.timelines, standing.figure_of(shown));
        std::ranges::copy(standing.timelines, std::back_inserter(every_run));
      }
    }
    if (shown == "hits_per_minute") {
      table.add_asked("asked", every_run);
    }
    if (const std::string rows = table.text(); !rows.empty()) {
      text += fmt::format("\n{}: {} over time\n{}", horde, shown, rows);
    }
  }
  return text;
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
      if (const auto fault = fault_in(figures_for(expected, standing.runs, standing.timelines),
                                      expected, standing.file)) {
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
    Json result{{"horde", standing.horde}, {"bot", standing.player}, {"kinds", standing.kinds}};
    result.update(means_of(standing.runs, standing.kinds, false));
    Json over_time = Json::array();
    for (const TimeSpan span : standing.spans) {
      over_time.emplace_back(json_of(span, standing.warm_up))
          .update(means_of(figures_in(standing.timelines, span), standing.kinds, true));
    }
    result["over_time"] = over_time;
    result.update(json_of(standing.timelines[0].marks));
    results.push_back(result);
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
  const FigureColumns columns(false, kinds());
  std::string text = "horde,bot,seed,kinds" + columns.header() + '\n';
  for (const Standing& standing : all) {
    const std::string own = csv_text(fmt::format("{}", fmt::join(standing.kinds, " + ")));
    for (uint64_t seed = first_seed; const Figures& run : standing.runs) {
      text += csv_lead(standing, seed++) + own + columns.cells(run, standing.kinds) + '\n';
    }
  }
  return text;
}

std::string Standings::time_csv() const {
  TimeCsv csv("horde,bot,seed,", kinds());
  for (const Standing& standing : all) {
    for (uint64_t seed = first_seed; const Timeline& timeline : standing.timelines) {
      csv.add(csv_lead(standing, seed++), timeline, standing.spans, standing.warm_up,
              standing.kinds);
    }
  }
  return csv.text();
}

}  // namespace beset::lab
