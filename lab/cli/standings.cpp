#include "cli/standings.h"

#include <nlohmann/json.hpp>

#include "cli/csv.h"

namespace beset::lab {

namespace {

// In the order that they first come up.
std::vector<std::string> names_in(const std::vector<Standing>& all, std::string Match::* side) {
  std::vector<std::string> names;
  for (const Standing& standing : all) {
    if (std::ranges::count(names, standing.match.*side) == 0) {
      names.push_back(standing.match.*side);
    }
  }
  return names;
}

std::string cell_of(const std::optional<Estimate>& found) {
  if (!found) {
    return "-";
  }
  const int places = found->mean > 0 && found->mean < 1 && found->margin.value_or(0) < 0.1 ? 3 : 1;
  return fmt::format("{:.{}f}", found->mean, places) +
         (found->margin ? fmt::format(" ± {:.{}f}", *found->margin, places) : "");
}

}  // namespace

void Standings::print_table(const MetricName& metric) const {
  const std::vector<std::string> hordes = names_in(all, &Match::horde);
  const size_t seeds = all[0].runs.size();
  fmt::print("{}: {}\n\n{:<8}", metric.name,
             seeds > 1 ? fmt::format("the mean of seeds {} to {}, and its 95% interval", first_seed,
                                     first_seed + seeds - 1)
                       : fmt::format("seed {}", first_seed),
             "");
  const auto print_cell = [](const std::string& text, const std::string& horde) {
    fmt::print("  {:>{}}", text, std::max<size_t>(horde.size(), 13));
  };
  for (const std::string& horde : hordes) {
    print_cell(horde, horde);
  }
  for (const std::string& player : names_in(all, &Match::player)) {
    fmt::print("\n{:<8}", player);
    for (const std::string& horde : hordes) {
      const auto found = std::ranges::find_if(all, [&](const Standing& any) {
        return any.match.horde == horde && any.match.player == player;
      });
      print_cell(found == all.end() ? "-" : cell_of(estimate(found->runs, metric)), horde);
    }
  }
  fmt::print("\n\n{}\n", fmt::join(verdicts(), "\n"));
}

std::vector<std::string> Standings::verdicts() const {
  const MetricName& rate =
      metric_names()[index_of("hits_per_minute", "metric", metric_names(), &MetricName::name)];
  std::vector<std::string> sentences;
  for (const std::string& horde : names_in(all, &Match::horde)) {
    std::vector<std::pair<std::string, double>> hits;
    for (const auto& [match, runs] : all) {
      if (const std::optional<Estimate> found = estimate(runs, rate);
          found && match.horde == horde) {
        hits.emplace_back(match.player, found->mean);
      }
    }
    sentences.push_back(verdict(horde, hits));
  }
  return sentences;
}

std::vector<std::string> Standings::failures() const {
  std::vector<std::string> faults;
  for (const auto& [match, runs] : all) {
    for (const Expectation& expected : match.scenario.expectations) {
      const std::optional<Estimate> found = estimate(runs, metric_names()[expected.metric]);
      const auto fault =
          expected.fault(match.scenario.name, found ? std::optional(found->mean) : std::nullopt);
      if (fault && (!expected.bot || expected.bot == match.scenario.bot())) {
        faults.push_back(fmt::format("{}, for {} against {}", *fault, match.horde, match.player));
      }
    }
  }
  return faults;
}

void Standings::print_json(const std::vector<std::string>& failures) const {
  using Json = nlohmann::ordered_json;
  Json results = Json::array();
  for (const auto& [match, runs] : all) {
    Json metrics;
    for (const MetricName& metric : metric_names()) {
      if (const std::optional<Estimate> found = estimate(runs, metric)) {
        metrics[metric.name] = {{"mean", found->mean},
                                {"margin", found->margin ? Json(*found->margin) : Json()},
                                {"runs", found->runs}};
      } else {
        metrics[metric.name] = nullptr;
      }
    }
    results.push_back({{"horde", match.horde}, {"bot", match.player}, {"metrics", metrics}});
  }
  const Json whole{{"first_seed", first_seed},
                   {"seeds", all[0].runs.size()},
                   {"results", results},
                   {"verdicts", verdicts()},
                   {"failures", failures}};
  fmt::print("{}\n", whole.dump(2, ' ', false, Json::error_handler_t::replace));
}

void Standings::write_csv(OutputFile& file) const {
  std::string text = "horde,bot,seed";
  for (const MetricName& metric : metric_names()) {
    text.append(",").append(metric.name);
  }
  for (const auto& [match, runs] : all) {
    for (uint64_t seed = first_seed; const Metrics& run : runs) {
      text += fmt::format("\n{},{},{}", csv_text(match.horde), match.player, seed++);
      for (const MetricName& metric : metric_names()) {
        const std::optional<double> figure = metric.of(run);
        text += figure ? fmt::format(",{}", *figure) : ",";
      }
    }
  }
  text += '\n';
  file.write(text.data(), text.size());
  file.commit();
}

}  // namespace beset::lab
