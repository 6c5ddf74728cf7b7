// What every C function does to its arguments on the way in and out.
#pragma once

#include <cstring>

#include "common/axes.h"
#include "common/definitions.h"
#include "common/float_mode.h"
#include "common/limits.h"
#include "core/slots.h"
#include "core/validation.h"

namespace beset::internal {

// As validate_vector, for a point as it was given, with its height.
inline beset_status validate_point(const beset_world_def& world, const beset_vec3& point,
                                   const char* what, std::optional<size_t> index,
                                   beset_error* error) {
  const auto fits = [](float value) { return std::abs(value) <= limits::coordinate; };
  if (fits(point.x) && fits(point.y) && fits(point.z)) {
    return BESET_OK;
  }
  return validate_vector(to_inner(world, point) + Vec{0, 0, height_of(world, point)}, what, index,
                         error);
}

beset_status validate_array(const void* first, size_t stride, size_t entry_size, uint32_t count,
                            const char* what, beset_error* error);

// One of the caller's arrays, which need not be aligned.
template <class Entry>
class Strided {
 public:
  Strided(const Entry* first, size_t stride)
      : bytes_(reinterpret_cast<const char*>(first)),
        stride_(stride == 0 ? sizeof(Entry) : stride) {}

  beset_status validate(uint32_t count, const char* what, beset_error* error) const {
    return validate_array(bytes_, stride_, sizeof(Entry), count, what, error);
  }

  Entry operator[](size_t index) const {
    Entry entry;
    std::memcpy(&entry, bytes_ + index * stride_, sizeof entry);
    return entry;
  }

 private:
  const char* bytes_;
  size_t stride_;
};

class Points {
 public:
  Points(const beset_world_def& world, const beset_vec3* first, size_t stride)
      : world_(world), given_(first, stride) {}

  beset_status validate(uint32_t count, const char* what, beset_error* error) const;
  Vec operator[](size_t index) const { return to_inner(world_, given_[index]); }
  [[nodiscard]] float height(size_t index) const { return height_of(world_, given_[index]); }

 private:
  const beset_world_def& world_;
  Strided<beset_vec3> given_;
};

beset_status validate_rotations(const Strided<beset_quat>& rotations, uint32_t count,
                                const char* what, beset_error* error);

template <class Handle>
beset_status stale_handle(Handle handle, const char* what, beset_error* error) {
  return BESET_FAIL(error, BESET_STALE_HANDLE,
                    "stale handle: there is no %s with slot %u and generation %u", what,
                    handle.slot, handle.generation);
}

// Refuses an array that is given, with too short a stride.
beset_status validate_stride(const beset_array& array, size_t entry_size, beset_error* error);

// Writes `needed` to `count`, and refuses a list that is given and too short.
beset_status validate_list(bool given, uint32_t capacity, uint32_t needed, uint32_t* count,
                           beset_error* error);

template <class Handle>
beset_status list_handles(const Slots& slots, Handle* handles, uint32_t capacity, uint32_t* count,
                          beset_error* error) {
  BESET_TRY(validate_list(handles != nullptr, capacity, slots.count(), count, error));
  for (uint32_t slot = 0; handles != nullptr && slot < slots.used(); ++slot) {
    if (slots.alive(slot)) {
      *handles++ = slots.handle<Handle>(slot);
    }
  }
  return BESET_OK;
}

}  // namespace beset::internal
