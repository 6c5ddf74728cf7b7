#include "results/figure_columns.h"

#include "results/csv.h"

namespace beset::lab {

FigureColumns::FigureColumns(bool of_spans, std::vector<std::string> kinds)
    : kinds_(std::move(kinds)) {
  for (size_t metric = 0; metric < metric_names().size(); ++metric) {
    if (!of_spans || has_spans(metric)) {
      metrics_.push_back(metric);
    }
  }
}

std::string FigureColumns::header() const {
  std::string text;
  for (const size_t metric : metrics_) {
    text.append(",").append(metric_names()[metric].name);
  }
  for (const std::string& kind : kinds_) {
    text += ',' + csv_text("damage." + kind);
  }
  return text;
}

std::string FigureColumns::cells(const Figures& figures,
                                 const std::vector<std::string>& kinds) const {
  std::vector<size_t> columns = metrics_;
  // A kind that this horde lacks is past the end of its figures.
  for (const std::string& kind : kinds_) {
    columns.push_back(
        damage_figure(static_cast<size_t>(std::ranges::find(kinds, kind) - kinds.begin())));
  }
  std::string text;
  for (const size_t column : columns) {
    const std::optional<double> figure = figure_in(figures, column);
    text += figure ? fmt::format(",{}", *figure) : ",";
  }
  return text;
}

}  // namespace beset::lab
