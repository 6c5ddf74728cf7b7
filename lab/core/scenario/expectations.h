// [[expect]]: bounds that a scenario puts on its metrics.
#pragma once

#include <optional>
#include <vector>

#include "common/text/reader.h"
#include "core/bad_input.h"
#include "core/scenario/bot_spec.h"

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

  size_t metric = 0;           // its place in metric_names()
  std::optional<BotSpec> bot;  // with none, it holds for all
  std::optional<float> least;
  std::optional<float> most;
  Place place;
};

// The failure of a file that has expectations, when every one was passed over.
std::string none_checked(const std::string& file);

void read_expectations(const internal::Entry& entry, std::vector<Expectation>& expectations);

}  // namespace beset::lab
