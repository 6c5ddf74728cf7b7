#include "results/html_report.h"

#include "drawing/theme.h"
#include "report_page.h"
#include "results/json.h"
#include "results/shard.h"

namespace beset::lab {

namespace {

std::string html_text(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    const bool is_markup = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
    safe += is_markup ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
  }
  return safe;
}

// Only a string can hold a <, and there an escape means the same but cannot end the element.
std::string script_data(std::string_view id, std::string_view json) {
  std::string safe = fmt::format(R"(<script type="application/json" id="{}">)", id);
  for (const char letter : json) {
    safe += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  }
  return safe + "</script>\n";
}

std::string list_items(const std::vector<std::string>& sentences) {
  std::string items;
  for (const std::string& sentence : sentences) {
    items += "<li>" + html_text(sentence) + "</li>";
  }
  return items;
}

std::string look_json(const std::string& metric) {
  std::vector<std::string> colours;
  colours.reserve(theme::kinds.size());
  for (const auto& [red, green, blue] : theme::kinds) {
    colours.push_back(fmt::format("rgb({} {} {})", red, green, blue));
  }
  return text_of(Json{{"metric", metric}, {"colours", colours}});
}

}  // namespace

std::string html_report(const Standings& standings, const std::string& metric) {
  // The summary has the other seeds' figures over time, as means.
  Shard runs{.fingerprint = "", .standings = standings};
  for (Standing& standing : runs.standings.all) {
    std::fill(standing.timelines.begin() + 1, standing.timelines.end(), Timeline());
  }
  return fmt::format(fmt::runtime(report_html), fmt::arg("style", report_css),
                     fmt::arg("script", report_js),
                     fmt::arg("verdicts", list_items(standings.verdicts())),
                     fmt::arg("failures", list_items(standings.failures())),
                     fmt::arg("table", html_text(standings.table(metric))),
                     fmt::arg("data", script_data("summary", standings.json()) +
                                          script_data("runs", shard_text(runs)) +
                                          script_data("look", look_json(metric))));
}

}  // namespace beset::lab
