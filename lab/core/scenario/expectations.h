// [[expect]]: bounds that a scenario puts on its metrics.
#pragma once

#include <optional>
#include <vector>

#include "common/text/reader.h"
#include "core/bad_input.h"
#include "core/scenario/bot_spec.h"
#include "core/scenario/time_span.h"

namespace beset::lab {

struct Expectation {
  // Why a figure fails it, starting with the place in `file`; nothing if it passes.
  // `figure` is a mean that leaves out `missing` runs, which gave none.
  [[nodiscard]] std::optional<std::string> fault(const std::string& file,
                                                 std::optional<double> figure,
                                                 size_t missing = 0) const;
  // `player` is a bot, or nothing for a path or a replay.
  [[nodiscard]] bool holds_against(const std::optional<BotSpec>& player) const {
    return !bot || bot == player;
  }
  // For one whose bot did not play.
  [[nodiscard]] std::string unchecked_note(const std::string& file) const;
  // Such as "hits" or "damage_by_kind.bat".
  [[nodiscard]] std::string name() const;
  // The same with any span, as in "hits from 60 to 120 s".
  [[nodiscard]] std::string subject() const;
  // Sets `metric` and `kind`. Throws BadInput.
  void set_metric(const std::string& name, const std::vector<std::string>& kinds);
  // Why its metric cannot be measured over its span, if it cannot.
  [[nodiscard]] std::optional<std::string> span_fault() const;

  size_t metric = 0;           // its place in a run's figures
  std::optional<BotSpec> bot;  // with none, it holds for all
  std::optional<float> least;
  std::optional<float> most;
  Place place;
  std::optional<TimeSpan> span = {};  // with none, it is about the run's own figure
  std::string kind = {};              // whose damage it bounds, if any
};

// The failure of a file that has expectations, when every one was passed over.
std::string none_checked(const std::string& file);

void read_expectations(const internal::Entry& entry, const std::vector<std::string>& kinds,
                       std::vector<Expectation>& expectations);

}  // namespace beset::lab
