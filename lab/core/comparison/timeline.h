// One run's figures over time.
#pragma once

#include "core/comparison/comparison.h"

namespace beset::lab {

struct Timeline {
  Timeline() = default;
  explicit Timeline(const Meter& meter);

  // Empty for a span that the run did not play.
  [[nodiscard]] Figures in(TimeSpan span) const;

  // Those that the run is cut into, and those that its expectations name.
  std::map<TimeSpan, Figures> spans;
  Marks marks;
};

std::vector<Figures> figures_in(std::span<const Timeline> timelines, TimeSpan span);
// Each run's figures for the time that an expectation is about. Both lists are by seed.
std::vector<Figures> figures_for(const Expectation& expected, std::span<const Figures> runs,
                                 std::span<const Timeline> timelines);

}  // namespace beset::lab
