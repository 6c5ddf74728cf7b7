// A named number with a range, so that the API and the file refuse the same values in the same
// words.
#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "common/limits.h"
#include "common/status.h"

namespace beset::internal {

inline constexpr float infinity = std::numeric_limits<float>::infinity();

struct Parameter {
  const char* name;
  float fallback;
  float lowest;
  float highest;
  const char* meaning;
  bool fallback_in_radii = false;  // so that a default length suits any units
  beset_parameter_type type = BESET_PARAMETER_NUMBER;
  const char* fallback_text = nullptr;  // where the default depends on something else
  std::span<const char* const> words = {};

  [[nodiscard]] constexpr Parameter of_type(beset_parameter_type other) const {
    Parameter changed = *this;
    changed.type = other;
    return changed;
  }
  [[nodiscard]] constexpr Parameter by_default(const char* text) const {
    Parameter changed = *this;
    changed.fallback_text = text;
    return changed;
  }

  [[nodiscard]] bool is_whole() const {
    return type == BESET_PARAMETER_WHOLE || type == BESET_PARAMETER_FLAG ||
           type == BESET_PARAMETER_CHOICE || type == BESET_PARAMETER_PATH;
  }
  [[nodiscard]] float nearest(float value) const { return std::clamp(value, lowest, highest); }

  beset_status validate(double value, beset_error* error) const {
    // Compared as it will be stored, so that 0.001 in a file meets a limit of 0.001F.
    const auto stored = static_cast<float>(value);
    if (stored >= lowest && stored <= highest) {
      return BESET_OK;
    }
    describe_range(error, name, lowest, highest, value);
    return BESET_INVALID_ARGUMENT;
  }

  beset_status validate(beset_range range, beset_error* error) const {
    BESET_TRY(validate(range.low, error));
    BESET_TRY(validate(range.high, error));
    if (range.low > range.high || (range.low != range.high && range.high == infinity)) {
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                        "a range of %s must be finite, with its low end first, not %s to %s", name,
                        Digits(range.low).c_str(), Digits(range.high).c_str());
    }
    return BESET_OK;
  }
};

// The default is the first word.
constexpr Parameter choice_parameter(const char* name, std::span<const char* const> words,
                                     const char* meaning) {
  Parameter choice{name, 0, 0, static_cast<float>(words.size() - 1), meaning};
  choice.words = words;
  return choice.of_type(BESET_PARAMETER_CHOICE);
}

inline constexpr Parameter coordinate_range{"a coordinate", 0, -limits::coordinate,
                                            limits::coordinate, "a place along one axis"};

}  // namespace beset::internal
