#include "world/settings.h"

#include "common/axes.h"
#include "core/simd/instruction_set.h"
#include "core/validation.h"

namespace beset::internal {

beset_status validate_bounds(const beset_world_def& def, beset_error* error) {
  const std::optional<Box> bounds = bounds_of(def);
  if (!bounds) {
    return BESET_OK;
  }
  const Box& box = *bounds;
  BESET_TRY(validate_vector(box.low, "bounds_min", {}, error));
  BESET_TRY(validate_vector(box.high, "bounds_max", {}, error));
  for (uint32_t axis = 0; axis < def.dimensions; ++axis) {
    BESET_FAIL_IF(box.low[axis] >= box.high[axis], BESET_INVALID_ARGUMENT,
                  "the bounds' min must be below their max on every axis");
  }
  return BESET_OK;
}

beset_status validate_model(const beset_world_def& def, beset_error* error) {
  BESET_TRY(validate_vector(as_given(def.nose), "nose", {}, error));
  BESET_TRY(validate_vector(as_given(def.up), "up", {}, error));
  const Vec up = up_of(def);
  BESET_FAIL_IF(std::abs(dot(normalized_or(as_given(def.nose), up), up)) > 0.01F,
                BESET_INVALID_ARGUMENT,
                "nose must be a direction at right angles to up, which is (%s, %s, %s); if y is "
                "up, set up = [0, 1, 0]",
                Digits(up.x).c_str(), Digits(up.y).c_str(), Digits(up.z).c_str());
  return BESET_OK;
}

beset_status validate_settings(const beset_world_def& def, beset_error* error) {
  BESET_TRY(validate_fields(world_fields, &def, error));
  // As a float, one more than the limit rounds down to it.
  BESET_TRY(validate_length(def.capacity, limits::capacity, "a world", "enemies", error));
  BESET_FAIL_IF(def.floor_gap > 0 && def.dimensions == 3, BESET_UNSUPPORTED,
                "floor_gap has no meaning in 3D");
  BESET_FAIL_IF(def.threads.count > 1 && def.threads.run == nullptr, BESET_INVALID_ARGUMENT,
                "%u threads are lent, but their run function is NULL", def.threads.count);
  if (!simd_supported(def.simd)) {
    const char* name = beset_simd_name(def.simd);
    return BESET_FAIL(error, BESET_UNSUPPORTED, "this machine cannot run %s; its best is %s",
                      name != nullptr ? name : "that instruction set",
                      beset_simd_name(best_simd()));
  }
  BESET_FAIL_IF((def.allocator.allocate == nullptr) != (def.allocator.release == nullptr),
                BESET_INVALID_ARGUMENT, "an allocator needs both of its functions");
  BESET_TRY(validate_model(def, error));
  return validate_bounds(def, error);
}

}  // namespace beset::internal
