#include "results/over_time.h"

#include <fmt/ranges.h>

#include "core/lists.h"
#include "results/csv.h"

namespace beset::lab {

namespace {

// Of the marks that reach into a span.
template <class Mark>
std::string names_within(TimeSpan span, const std::vector<Mark>& marks, std::string Mark::* name) {
  std::vector<std::string> names;
  for (const Mark& mark : marks) {
    if (static_cast<float>(mark.from) < span.to && static_cast<float>(mark.to) > span.from) {
      add_unique(names, mark.*name);
    }
  }
  return csv_text(fmt::format("{}", fmt::join(names, " + ")));
}

}  // namespace

Json json_of(TimeSpan span, float warm_up) {
  return {{"from", as_written(span.from)},
          {"to", as_written(span.to)},
          {"warm_up", span.to <= warm_up}};
}

Json json_of(const Marks& marks) {
  Json waves = Json::array();
  for (const auto& [from, to, enemy, count] : marks.waves) {
    waves.push_back({{"from", from}, {"to", to}, {"enemy", enemy}, {"count", count}});
  }
  Json phases = Json::array();
  for (const auto& [from, to, name] : marks.phases) {
    phases.push_back({{"from", from}, {"to", to}, {"phase", name}});
  }
  return {{"waves", waves}, {"phases", phases}};
}

TimeCsv::TimeCsv(const std::string& heading, std::vector<std::string> kinds)
    : columns_(true, std::move(kinds)),
      text_(fmt::format("{}from,to,warm_up,phases,waves{}\n", heading, columns_.header())) {}

void TimeCsv::add(const std::string& lead, const Timeline& timeline,
                  std::span<const TimeSpan> spans, float warm_up,
                  const std::vector<std::string>& kinds) {
  for (const TimeSpan span : spans) {
    if (const Figures figures = timeline.in(span); !figures.empty()) {
      text_ += fmt::format("{}{},{},{:d},{},{}{}\n", lead, span.from, span.to, span.to <= warm_up,
                           names_within(span, timeline.marks.phases, &Marks::Phase::name),
                           names_within(span, timeline.marks.waves, &Marks::Wave::enemy),
                           columns_.cells(figures, kinds));
    }
  }
}

TimeTable::TimeTable(std::span<const TimeSpan> spans, float warm_up) : rows_{{"up to second"}} {
  for (const TimeSpan span : spans) {
    if (span.to > warm_up) {
      spans_.push_back(span);
      rows_[0].push_back(fmt::format("{}", span.to));
    }
  }
}

void TimeTable::add(const std::string& label, std::span<const Timeline> timelines, size_t figure) {
  std::vector<std::optional<Estimate>> means;
  double largest = 0;
  bool are_whole = true;
  for (const TimeSpan span : spans_) {
    const double mean =
        means.emplace_back(estimate(figures_in(timelines, span), figure)).value_or(Estimate()).mean;
    largest = std::max(largest, mean);
    are_whole = are_whole && mean == std::floor(mean);
  }
  // It ends where the last player fell.
  while (!means.empty() && !means.back()) {
    means.pop_back();
  }
  if (means.empty()) {
    return;
  }
  const int decimals = are_whole || largest >= 10 ? 0 : decimals_for(largest);
  std::vector<std::string>& row = rows_.emplace_back(1, label);
  for (const std::optional<Estimate>& found : means) {
    row.push_back(found ? fmt::format("{:.{}f}", found->mean, decimals) : "-");
  }
}

void TimeTable::add_asked(const std::string& label, std::span<const Timeline> timelines) {
  const size_t before = rows_.size();
  add(label, timelines, metric_named("asked_per_minute"));
  is_directed_ = rows_.size() > before;
}

std::string TimeTable::text() const {
  constexpr float long_run_seconds = 120;
  constexpr size_t columns_a_line = 20;
  size_t columns = 0;
  for (const std::vector<std::string>& row : std::span(rows_).subspan(1)) {
    columns = std::max(columns, row.size());
  }
  if (columns < 3 || (spans_[columns - 2].to < long_run_seconds && !is_directed_)) {
    return "";
  }
  std::vector<size_t> widths(rows_[0].size());
  for (const std::vector<std::string>& row : rows_) {
    for (size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  std::string text;
  for (size_t first = 1; first < columns; first += columns_a_line) {
    text += first > 1 ? "\n" : "";
    for (const std::vector<std::string>& row : rows_) {
      text += fmt::format("{:<{}} ", row[0], widths[0]);
      const size_t end = std::min({first + columns_a_line, columns, row.size()});
      for (size_t column = first; column < end; ++column) {
        text += fmt::format(" {:>{}}", row[column], widths[column]);
      }
      text += '\n';
    }
  }
  return text;
}

}  // namespace beset::lab
