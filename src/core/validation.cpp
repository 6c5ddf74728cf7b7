#include "core/validation.h"

#include <cstdio>

#include "common/parameter.h"

#include "common/axes.h"
#include "common/limits.h"

namespace beset::internal {
namespace {

// With a space before it, or nothing.
std::array<char, 24> numbered(std::optional<size_t> index) {
  std::array<char, 24> number{};
  if (index) {
    std::snprintf(number.data(), number.size(), " %u", static_cast<unsigned>(*index));
  }
  return number;
}

}  // namespace

beset_status validate_vector(Vec vector, const char* what, std::optional<size_t> index,
                             beset_error* error) {
  for (const float value : {vector.x, vector.y, vector.z}) {
    if (std::abs(value) <= limits::coordinate) {
      continue;
    }
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "%s%s holds %s; a coordinate must be a number from %s to %s", what,
                      numbered(index).data(), Digits(value, 9).c_str(),
                      Digits(-limits::coordinate).c_str(), Digits(limits::coordinate).c_str());
  }
  return BESET_OK;
}

beset_status validate_rotation(const beset_quat& rotation, const char* what,
                               std::optional<size_t> index, beset_error* error) {
  const Quat q = as_given(rotation);
  if (const float size = length_squared(q.v) + square(q.w); size > 1e-30F && size < infinity) {
    return BESET_OK;
  }
  return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                    "%s%s is (%s, %s, %s, %s); a quaternion must be finite and not zero, and no "
                    "rotation is (0, 0, 0, 1)",
                    what, numbered(index).data(), Digits(q.v.x).c_str(), Digits(q.v.y).c_str(),
                    Digits(q.v.z).c_str(), Digits(q.w).c_str());
}

beset_status validate_length(uint32_t count, uint32_t limit, const char* whose, const char* what,
                             beset_error* error) {
  BESET_FAIL_IF(count > limit, BESET_LIMIT_REACHED, "%s has a limit of %u %s", whose, limit, what);
  return BESET_OK;
}

}  // namespace beset::internal
