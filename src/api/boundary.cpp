#include "api/boundary.h"

#include <cstdio>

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

beset_status admit_vector(Vec vector, const char* what, std::optional<size_t> index,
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

beset_status admit_rotation(const beset_quat& rotation, const char* what,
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

beset_status admit_array(const void* first, size_t stride, size_t entry_size, uint32_t count,
                         const char* what, beset_error* error) {
  if (count > 0 && first == nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "the array of %ss is NULL", what);
  }
  if (stride < entry_size) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "the stride is %u bytes, but each %s takes %u",
                      static_cast<unsigned>(stride), what, static_cast<unsigned>(entry_size));
  }
  return BESET_OK;
}

beset_status Points::admit(uint32_t count, const char* what, beset_error* error) const {
  BESET_TRY(given_.admit(count, what, error));
  for (uint32_t index = 0; index < count; ++index) {
    BESET_TRY(admit_point(world_, given_[index], what, index, error));
  }
  return BESET_OK;
}

beset_status admit_rotations(const Strided<beset_quat>& rotations, uint32_t count, const char* what,
                             beset_error* error) {
  BESET_TRY(rotations.admit(count, what, error));
  for (uint32_t index = 0; index < count; ++index) {
    BESET_TRY(admit_rotation(rotations[index], what, index, error));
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

beset_status admit_count(const Parameter& parameter, size_t count, beset_error* error) {
  const auto refuse = [&](const char* takes) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "%s takes %s, not %u", parameter.name, takes,
                      static_cast<unsigned>(count));
  };
  switch (parameter.type) {
    case BESET_PARAMETER_NUMBER:
      return count <= 2 ? BESET_OK : refuse("one number, or two for a range");
    case BESET_PARAMETER_POINT:
      return count == 3 ? BESET_OK : refuse("the three numbers of a point");
    case BESET_PARAMETER_LIST:
      return admit_length(static_cast<uint32_t>(count), limits::numbers_per_parameter,
                          parameter.name, "numbers", error);
    default:
      return count == 1 ? BESET_OK : refuse("one number, which all the enemies share");
  }
}

beset_status admit_setting(const Parameter& parameter, const Setting& setting, beset_error* error) {
  BESET_TRY(admit_count(parameter, setting.count, error));
  const bool is_whole = parameter.type == BESET_PARAMETER_WHOLE ||
                        parameter.type == BESET_PARAMETER_FLAG ||
                        parameter.type == BESET_PARAMETER_CHOICE;
  const std::span<const float> numbers = std::span(setting.numbers).first(setting.count);
  for (const float number : numbers) {
    BESET_TRY(parameter.admit(number, error));
    if (is_whole && number != std::floor(number)) {
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "%s must be a whole number, not %s",
                        parameter.name, Digits(number).c_str());
    }
  }
  // Lists are of nested ranges, which go from the outside in.
  if (parameter.type == BESET_PARAMETER_LIST &&
      std::ranges::adjacent_find(numbers, std::less_equal<>()) != numbers.end()) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "each of %s must be smaller than the one before", parameter.name);
  }
  return parameter.type == BESET_PARAMETER_NUMBER ? parameter.admit(setting.range(), error)
                                                  : BESET_OK;
}

beset_status admit_when(beset_when when, uint32_t dimensions, beset_error* error) {
  if (when < BESET_WHEN_ALWAYS || when > BESET_WHEN_NO_ROUTE) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "there is no condition %d", when);
  }
  if (dimensions == 3 && (when == BESET_WHEN_IN_ZONE || when == BESET_WHEN_OUT_OF_ZONE)) {
    return BESET_FAIL(error, BESET_UNSUPPORTED, "a 3D world has no zones");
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

beset_status admit_stride(const beset_array& array, size_t entry_size, beset_error* error) {
  if (array.data != nullptr && array.stride != 0 && array.stride < entry_size) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "a stride is %u bytes, but its entries take %u",
                      static_cast<unsigned>(array.stride), static_cast<unsigned>(entry_size));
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
