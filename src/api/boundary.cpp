#include "api/boundary.h"

#include <cstdio>

namespace beset::internal {

beset_status admit_vector(Vec vector, const char* what, std::optional<size_t> index,
                          beset_error* error) {
  for (const float value : {vector.x, vector.y, vector.z}) {
    if (std::abs(value) <= limits::coordinate) {
      continue;
    }
    std::array<char, 24> number{};
    if (index) {
      std::snprintf(number.data(), number.size(), " %u", static_cast<unsigned>(*index));
    }
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "%s%s holds %g; a coordinate must be a number from %g to %g", what,
                      number.data(), value, -limits::coordinate, limits::coordinate);
  }
  return BESET_OK;
}

beset_status Points::admit(uint32_t count, const char* what, beset_error* error) const {
  if (count > 0 && bytes_ == nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "the array of %ss is NULL", what);
  }
  if (stride_ < sizeof(beset_vec3)) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "the stride is %u bytes, but a %s takes three floats",
                      static_cast<unsigned>(stride_), what);
  }
  for (uint32_t index = 0; index < count; ++index) {
    BESET_TRY(admit_vector((*this)[index], what, index, error));
  }
  return BESET_OK;
}

beset_status admit_kind(const World& world, beset_kind kind, beset_error* error) {
  if (kind >= world.horde.kinds.count()) {
    return BESET_FAIL(error, BESET_NOT_FOUND, "there is no kind %u: the world has %u", kind,
                      world.horde.kinds.count());
  }
  return BESET_OK;
}

beset_status admit_state(const World& world, beset_kind kind, beset_state state,
                         beset_error* error) {
  BESET_TRY(admit_kind(world, kind, error));
  if (const Kind& found = world.horde.kinds[kind]; state >= found.states.count()) {
    return BESET_FAIL(error, BESET_NOT_FOUND, "there is no state %u: \"%s\" has %u", state,
                      found.name.c_str(), found.states.count());
  }
  return BESET_OK;
}

beset_status admit_enemies(const World& world, const beset_enemy* enemies, uint32_t count,
                           beset_error* error) {
  if (count > 0 && enemies == nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "the array of enemies is NULL");
  }
  for (const beset_enemy enemy : std::span(enemies, count)) {
    if (!world.horde.slots.holds(enemy)) {
      return stale_handle(enemy, "enemy", error);
    }
  }
  return BESET_OK;
}

beset_status admit_length(uint32_t count, uint32_t limit, const char* whose, const char* what,
                          beset_error* error) {
  if (count > limit) {
    return BESET_FAIL(error, BESET_LIMIT_REACHED, "%s has a limit of %u %s", whose, limit, what);
  }
  return BESET_OK;
}

beset_status admit_list(bool given, uint32_t capacity, uint32_t needed, uint32_t* count,
                        beset_error* error) {
  if (count != nullptr) {
    *count = needed;
  }
  if (given && capacity < needed) {
    return BESET_FAIL(error, BESET_BUFFER_TOO_SMALL,
                      "there is room for %u entries, and %u are needed", capacity, needed);
  }
  return BESET_OK;
}

}  // namespace beset::internal
