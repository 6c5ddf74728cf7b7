// Figures over time, as JSON, CSV and text.
#pragma once

#include "core/comparison/timeline.h"
#include "results/figure_columns.h"
#include "results/json.h"

namespace beset::lab {

// Its `from` and `to`, and whether it is within the `warm_up`.
Json json_of(TimeSpan span, float warm_up);
// Its `waves` and `phases`.
Json json_of(const Marks& marks);

// A row for each span that a run played.
class TimeCsv {
 public:
  // `heading` names the columns that come first, each with a comma after it. `kinds` are those of
  // every run.
  TimeCsv(const std::string& heading, std::vector<std::string> kinds);

  // `lead` fills those columns.
  void add(const std::string& lead, const Timeline& timeline, std::span<const TimeSpan> spans,
           float warm_up, const std::vector<std::string>& kinds);
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  FigureColumns columns_;
  std::string text_;
};

// A column for each span after the warm-up.
class TimeTable {
 public:
  TimeTable(std::span<const TimeSpan> spans, float warm_up);

  // The mean of the runs. It is left out if none gave the figure.
  void add(const std::string& label, std::span<const Timeline> timelines, size_t figure);
  // What a director asked of the runs, if they had one.
  void add_asked(const std::string& label, std::span<const Timeline> timelines);
  // Empty for a short run with no director, which its own figures describe well enough.
  [[nodiscard]] std::string text() const;

 private:
  std::vector<TimeSpan> spans_;
  std::vector<std::vector<std::string>> rows_;  // each a label, and then a cell for each span
  bool is_directed_ = false;
};

}  // namespace beset::lab
