// What every C function does to its arguments on the way in and out.
#pragma once

#include <cstring>

#include "api/axes.h"
#include "base/float_mode.h"
#include "world/world.h"

#define BESET_REQUIRE(pointer)                                                                \
  do {                                                                                        \
    if ((pointer) == nullptr) {                                                               \
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "%s: %s is NULL", __func__, #pointer); \
    }                                                                                         \
  } while (false)

namespace beset::internal {

// Refuses NaN and what is past the limit. `what` and `index` name the vector in the message.
beset_status admit_vector(Vec vector, const char* what, std::optional<size_t> index,
                          beset_error* error);

// The same for a point as it was given, with its height.
inline beset_status admit_point(const beset_world_def& world, const beset_vec3& point,
                                const char* what, std::optional<size_t> index, beset_error* error) {
  const auto fits = [](float value) { return std::abs(value) <= limits::coordinate; };
  if (fits(point.x) && fits(point.y) && fits(point.z)) {
    return BESET_OK;
  }
  return admit_vector(to_inner(world, point) + Vec{0, 0, height_of(world, point)}, what, index,
                      error);
}

beset_status admit_rotation(const beset_quat& rotation, const char* what,
                            std::optional<size_t> index, beset_error* error);

beset_status admit_array(const void* first, size_t stride, size_t entry_size, uint32_t count,
                         const char* what, beset_error* error);

// One of the caller's arrays, which need not be aligned.
template <class Entry>
class Strided {
 public:
  Strided(const Entry* first, size_t stride)
      : bytes_(reinterpret_cast<const char*>(first)),
        stride_(stride == 0 ? sizeof(Entry) : stride) {}

  beset_status admit(uint32_t count, const char* what, beset_error* error) const {
    return admit_array(bytes_, stride_, sizeof(Entry), count, what, error);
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
  Points(const World& world, const beset_vec3* first, size_t stride)
      : world_(world.settings), given_(first, stride) {}

  beset_status admit(uint32_t count, const char* what, beset_error* error) const;
  Vec operator[](size_t index) const { return to_inner(world_, given_[index]); }
  [[nodiscard]] float height(size_t index) const { return height_of(world_, given_[index]); }

 private:
  const beset_world_def& world_;
  Strided<beset_vec3> given_;
};

beset_status admit_rotations(const Strided<beset_quat>& rotations, uint32_t count, const char* what,
                             beset_error* error);

template <class Def>
void init_def(Def* def, size_t size, Def defaults) {
  if (def != nullptr) {
    defaults.size = static_cast<uint32_t>(size);
    std::memset(def, 0, size);
    std::memcpy(def, &defaults, std::min(size, sizeof defaults));
  }
}

// When a definition first grows, the older size is accepted here and the rest filled with defaults.
template <class Def>
beset_status admit_def(const Def* def, const char* type, beset_error* error) {
  if (def == nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "the %s is NULL", type);
  }
  if (def->size != sizeof(Def)) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "the %s has size %u, not %u: fill it with %s_init first, and use a library "
                      "as new as the header",
                      type, def->size, static_cast<unsigned>(sizeof(Def)), type);
  }
  return BESET_OK;
}

template <class Handle>
beset_status stale_handle(Handle handle, const char* what, beset_error* error) {
  return BESET_FAIL(error, BESET_STALE_HANDLE,
                    "stale handle: there is no %s with slot %u and generation %u", what,
                    handle.slot, handle.generation);
}

inline beset_status admit_target(const World* world, beset_target target, beset_error* error) {
  if (world == nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "world is NULL");
  }
  return world->targets.slots.holds(target) ? BESET_OK : stale_handle(target, "target", error);
}

inline beset_status admit_layers(beset_layers layers, beset_error* error) {
  return layers >> limits::layers == 0
             ? BESET_OK
             : BESET_FAIL(error, BESET_LIMIT_REACHED, "there is a limit of %u layers",
                          limits::layers);
}

beset_status admit_kind(const World& world, beset_kind kind, beset_error* error);

beset_status admit_state(const World& world, beset_kind kind, beset_state state,
                         beset_error* error);
// The numbers that are given for a behaviour's parameter. There is at least one.
beset_status admit_count(const Parameter& parameter, size_t count, beset_error* error);
beset_status admit_setting(const Parameter& parameter, const Setting& setting, beset_error* error);
// In obstacles.cpp. It does not know how far a mesh reaches.
beset_status admit_obstacle_def(const beset_world_def& world, const Slots& meshes,
                                const beset_obstacle_def& def, beset_error* error);
beset_status admit_when(beset_when when, uint32_t dimensions, beset_error* error);
beset_status admit_enemies(const World& world, const beset_enemy* enemies, uint32_t count,
                           beset_error* error);
// `whose` is such as "a kind".
beset_status admit_length(uint32_t count, uint32_t limit, const char* whose, const char* what,
                          beset_error* error);

// Refuses an array that is given, with too short a stride.
beset_status admit_stride(const beset_array& array, size_t entry_size, beset_error* error);

// Writes `needed` to `count`, and refuses a list that is given and too short.
beset_status admit_list(bool given, uint32_t capacity, uint32_t needed, uint32_t* count,
                        beset_error* error);

template <class Handle>
beset_status list_handles(const Slots& slots, Handle* handles, uint32_t capacity, uint32_t* count,
                          beset_error* error) {
  BESET_TRY(admit_list(handles != nullptr, capacity, slots.count(), count, error));
  for (uint32_t slot = 0; handles != nullptr && slot < slots.used(); ++slot) {
    if (slots.alive(slot)) {
      *handles++ = slots.handle<Handle>(slot);
    }
  }
  return BESET_OK;
}

}  // namespace beset::internal
