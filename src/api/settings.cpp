#include "api/settings.h"

#include "api/boundary.h"
#include "simd/instruction_set.h"

namespace beset::internal {

beset_status admit_bounds(const beset_world_def& def, beset_error* error) {
  const std::optional<Box> bounds = bounds_of(def);
  if (!bounds) {
    return BESET_OK;
  }
  const Box& box = *bounds;
  BESET_TRY(admit_vector(box.low, "bounds_min", {}, error));
  BESET_TRY(admit_vector(box.high, "bounds_max", {}, error));
  for (uint32_t axis = 0; axis < def.dimensions; ++axis) {
    if (box.low[axis] >= box.high[axis]) {
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                        "the bounds' min must be below their max on every axis");
    }
  }
  return BESET_OK;
}

beset_status admit_model(const beset_world_def& def, beset_error* error) {
  BESET_TRY(admit_vector(as_given(def.nose), "nose", {}, error));
  BESET_TRY(admit_vector(as_given(def.up), "up", {}, error));
  const Vec up = up_of(def);
  if (std::abs(dot(direction_or(as_given(def.nose), up), up)) > 0.01F) {
    return BESET_FAIL(
        error, BESET_INVALID_ARGUMENT,
        "nose must be a direction at right angles to up, which is (%s, %s, %s); if y is "
        "up, set up = [0, 1, 0]",
        Digits(up.x).c_str(), Digits(up.y).c_str(), Digits(up.z).c_str());
  }
  return BESET_OK;
}

beset_status admit_settings(const beset_world_def* def, beset_error* error) {
  BESET_TRY(admit_def(def, "beset_world_def", error));
  BESET_TRY(world_parameters::dimensions.admit(def->dimensions, error));
  BESET_TRY(world_parameters::tick_rate.admit(def->tick_rate, error));
  BESET_TRY(world_parameters::capacity.admit(def->capacity, error));
  // As a float, one more than the limit rounds down to it.
  BESET_TRY(admit_length(def->capacity, limits::capacity, "a world", "enemies", error));
  BESET_TRY(world_parameters::ticks_per_frame.admit(def->ticks_per_frame, error));
  BESET_TRY(world_parameters::route_budget.admit(def->route_budget, error));
  BESET_TRY(world_parameters::floor_gap.admit(def->floor_gap, error));
  if (def->floor_gap > 0 && def->dimensions == 3) {
    return BESET_FAIL(error, BESET_UNSUPPORTED, "floor_gap has no meaning in 3D");
  }
  if (def->threads.count > 1 && def->threads.run == nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "%u threads are lent, but their run function is NULL", def->threads.count);
  }
  if (def->plane != BESET_PLANE_XY && def->plane != BESET_PLANE_XZ) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "there is no plane %d", def->plane);
  }
  if (!simd_supported(def->simd)) {
    const char* name = beset_simd_name(def->simd);
    return BESET_FAIL(error, BESET_UNSUPPORTED, "this machine cannot run %s; its best is %s",
                      name != nullptr ? name : "that instruction set",
                      beset_simd_name(best_simd()));
  }
  if ((def->allocator.allocate == nullptr) != (def->allocator.release == nullptr)) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "an allocator needs both of its functions");
  }
  BESET_TRY(admit_model(*def, error));
  return admit_bounds(*def, error);
}

beset_status settings_or_defaults(const beset_world_def* def, beset_world_def& settings,
                                  beset_error* error) {
  beset_world_def_init(&settings, sizeof settings);
  if (def != nullptr) {
    BESET_TRY(admit_settings(def, error));
    settings = *def;
  }
  return BESET_OK;
}

}  // namespace beset::internal
