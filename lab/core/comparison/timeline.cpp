#include "core/comparison/timeline.h"

namespace beset::lab {

Timeline::Timeline(const Meter& meter) : marks(meter.marks()) {
  for (const auto& [span, metrics] : meter.spans()) {
    Figures& figures = spans[span] = figures_of(metrics);
    for (size_t metric = 0; metric < metric_names().size(); ++metric) {
      if (!metric_names()[metric].has_spans) {
        figures[metric].reset();
      }
    }
  }
}

Figures Timeline::in(TimeSpan span) const {
  const auto found = spans.find(span);
  return found != spans.end() ? found->second : Figures();
}

std::vector<Figures> figures_in(std::span<const Timeline> timelines, TimeSpan span) {
  std::vector<Figures> runs;
  runs.reserve(timelines.size());
  for (const Timeline& timeline : timelines) {
    runs.push_back(timeline.in(span));
  }
  return runs;
}

std::vector<Figures> figures_for(const Expectation& expected, std::span<const Figures> runs,
                                 std::span<const Timeline> timelines) {
  return expected.span ? figures_in(timelines, *expected.span)
                       : std::vector<Figures>(runs.begin(), runs.end());
}

}  // namespace beset::lab
