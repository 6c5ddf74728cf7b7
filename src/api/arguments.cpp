#include "api/arguments.h"

namespace beset::internal {

beset_status validate_array(const void* first, size_t stride, size_t entry_size, uint32_t count,
                            const char* what, beset_error* error) {
  BESET_FAIL_IF(count > 0 && first == nullptr, BESET_INVALID_ARGUMENT, "the array of %ss is NULL",
                what);
  BESET_FAIL_IF(stride < entry_size, BESET_INVALID_ARGUMENT,
                "the stride is %u bytes, but each %s takes %u", static_cast<unsigned>(stride), what,
                static_cast<unsigned>(entry_size));
  return BESET_OK;
}

beset_status Points::validate(uint32_t count, const char* what, beset_error* error) const {
  BESET_TRY(given_.validate(count, what, error));
  for (uint32_t index = 0; index < count; ++index) {
    BESET_TRY(validate_point(world_, given_[index], what, index, error));
  }
  return BESET_OK;
}

beset_status validate_rotations(const Strided<beset_quat>& rotations, uint32_t count,
                                const char* what, beset_error* error) {
  BESET_TRY(rotations.validate(count, what, error));
  for (uint32_t index = 0; index < count; ++index) {
    BESET_TRY(validate_rotation(rotations[index], what, index, error));
  }
  return BESET_OK;
}

beset_status validate_stride(const beset_array& array, size_t entry_size, beset_error* error) {
  BESET_FAIL_IF(array.data != nullptr && array.stride != 0 && array.stride < entry_size,
                BESET_INVALID_ARGUMENT, "a stride is %u bytes, but its entries take %u",
                static_cast<unsigned>(array.stride), static_cast<unsigned>(entry_size));
  return BESET_OK;
}

beset_status validate_list(bool given, uint32_t capacity, uint32_t needed, uint32_t* count,
                           beset_error* error) {
  if (count != nullptr) {
    *count = needed;
  }
  BESET_FAIL_IF(given && capacity < needed, BESET_BUFFER_TOO_SMALL,
                "there is room for %u entries, and %u are needed", capacity, needed);
  return BESET_OK;
}

}  // namespace beset::internal
