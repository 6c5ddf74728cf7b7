// What beset tune may change, and what it is after. Each reader throws BadInput.
#pragma once

#include "core/comparison/comparison.h"

namespace beset::lab {

struct Knob {
  // At that share of the way from low to high, in no more digits than matter.
  [[nodiscard]] double value_at(double share) const;
  // As --set takes it.
  [[nodiscard]] std::string change_to(double value) const;

  std::string key;
  double low = 0;
  double high = 0;
  bool is_whole = false;
};

// From "KEY=LOW..HIGH".
Knob read_knob(const std::string& text);

struct Goal {
  [[nodiscard]] bool is_met(const std::optional<Estimate>& found) const;
  // By how much a figure is above the bounds, or if negative below, as a share of their size.
  [[nodiscard]] double excess(double figure, bool with_margin) const;
  // Zero only well inside the bounds, so that other seeds will meet them too.
  [[nodiscard]] double miss(const std::optional<Estimate>& found) const;
  // Such as "hits_per_minute against circle".
  [[nodiscard]] std::string subject() const;
  // Such as "36 to 44".
  [[nodiscard]] std::string bounds() const;

  Expectation expected;  // with no bot, against the file's own player
};

// From "BOT", "METRIC" or "BOT:METRIC", then perhaps "@FROM..TO" in seconds, and then "=VALUE",
// "=LOW..HIGH", "<=VALUE" or ">=VALUE".
Goal read_goal(const std::string& text, const std::vector<std::string>& kinds);

}  // namespace beset::lab
