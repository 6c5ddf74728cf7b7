// Reading and writing the C API's definitions. Each carries its own size, so a game that was built
// with an older header gives a shorter one.
#pragma once

#include <algorithm>
#include <cstring>

#include "common/status.h"

#define BESET_REQUIRE(pointer)                                                                \
  do {                                                                                        \
    if ((pointer) == nullptr) {                                                               \
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "%s: %s is NULL", __func__, #pointer); \
    }                                                                                         \
  } while (false)

// Declares `whole`: a copy of `*given`, with defaults for any fields that are too new for it.
#define BESET_READ_DEF(type, whole, given) \
  type whole;                              \
  BESET_TRY(::beset::internal::read_def(given, whole, type##_init, #type, error))

// For a `*_set` call: fields that are too new for `*given` keep their values, which the call
// `type_get(...)` reads.
#define BESET_KEEP_NEWER_FIELDS(type, given, ...)                         \
  type##_def lengthened{};                                                \
  BESET_TRY(::beset::internal::validate_def(given, #type "_def", error)); \
  if ((given)->size < sizeof lengthened) {                                \
    lengthened.size = sizeof lengthened;                                  \
    BESET_TRY(type##_get(__VA_ARGS__, &lengthened, error));               \
    std::memcpy(&lengthened, given, (given)->size);                       \
    lengthened.size = sizeof lengthened;                                  \
    (given) = &lengthened;                                                \
  }

namespace beset::internal {

template <class Def>
void init_def(Def* def, size_t size, Def defaults) {
  if (def != nullptr) {
    defaults.size = static_cast<uint32_t>(size);
    std::memset(def, 0, size);
    std::memcpy(def, &defaults, std::min(size, sizeof defaults));
  }
}

template <class Def>
beset_status validate_def(const Def* def, const char* type, beset_error* error) {
  if (def == nullptr) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "the %s is NULL", type);
  }
  if (def->size <= sizeof def->size || def->size > sizeof(Def) || def->size % alignof(Def) != 0) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "the %s has size %u, not %u: fill it with %s_init first, and use a library "
                      "as new as the header",
                      type, def->size, static_cast<unsigned>(sizeof(Def)), type);
  }
  return BESET_OK;
}

template <class Def>
beset_status read_def(const Def* given, Def& whole, void (*init)(Def*, size_t), const char* type,
                      beset_error* error) {
  BESET_TRY(validate_def(given, type, error));
  if (given->size == sizeof whole) {
    whole = *given;
    return BESET_OK;
  }
  init(&whole, sizeof whole);
  std::memcpy(&whole, given, given->size);
  whole.size = sizeof whole;
  return BESET_OK;
}

// Writes as much of `whole` as a validated definition has room for.
template <class Def>
void write_def(Def* def, Def whole) {
  whole.size = def->size;
  std::memcpy(def, &whole, def->size);
}

// The entries of a list of definitions are as far apart as the first is long.
template <class Def>
Def* def_at(Def* first, size_t index) {
  using Byte = std::conditional_t<std::is_const_v<Def>, const char, char>;
  return reinterpret_cast<Def*>(reinterpret_cast<Byte*>(first) + index * first->size);
}

}  // namespace beset::internal
