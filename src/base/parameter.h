// A named number with a range, so that the API and the file refuse the same values in the same
// words.
#pragma once

#include <limits>

#include "base/limits.h"
#include "base/status.h"

namespace beset::internal {

inline constexpr float infinity = std::numeric_limits<float>::infinity();

struct Parameter {
  const char* name;
  float fallback;
  float lowest;
  float highest;
  const char* meaning;
  bool fallback_in_radii = false;  // so that a default length suits any units

  beset_status admit(double value, beset_error* error) const {
    // Compared as it will be stored, so that 0.001 in a file meets a limit of 0.001F.
    const auto stored = static_cast<float>(value);
    if (stored >= lowest && stored <= highest) {
      return BESET_OK;
    }
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "%s must be from %g to %g, not %.9g", name,
                      lowest, highest, value);
  }
};

inline constexpr Parameter coordinate_range{"a coordinate", 0, -limits::coordinate,
                                            limits::coordinate, "a place along one axis"};

}  // namespace beset::internal
