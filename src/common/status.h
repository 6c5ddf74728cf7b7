// Failing with a status and a message.
#pragma once

#include <array>

#include "beset/beset.h"

#if defined(__GNUC__) && !defined(_WIN32)
#define BESET_PRINTF(format_index) \
  __attribute__((format(printf, (format_index), (format_index) + 1)))
#else
#define BESET_PRINTF(format_index)
#endif

// Passes a failure up to the caller.
#define BESET_TRY(call)                                         \
  do {                                                          \
    if (const beset_status tried = (call); tried != BESET_OK) { \
      return tried;                                             \
    }                                                           \
  } while (false)

namespace beset::internal {

// Fills `error`, if there is one.
BESET_PRINTF(3) void describe(beset_error* error, beset_status status, const char* format, ...);

// A number for a message: whole if it is whole, and with a decimal point in any locale.
class Digits {
 public:
  explicit Digits(double number, int figures = 6);
  [[nodiscard]] const char* c_str() const { return text_.data(); }

 private:
  std::array<char, 32> text_{};
};

void describe_range(beset_error* error, const char* name, float lowest, float highest,
                    double value);

// Starts the message of a failure with the entry of a list that caused it.
beset_status naming_entry(beset_status status, const char* what, uint32_t index,
                          beset_error* error);

inline beset_status out_of_memory(beset_error* error) {
  describe(error, BESET_OUT_OF_MEMORY, "out of memory");
  return BESET_OUT_OF_MEMORY;
}

}  // namespace beset::internal

// `return BESET_FAIL(error, status, format, ...)`. A macro, so that analysers see the status.
#define BESET_FAIL(error, status, ...) \
  (::beset::internal::describe(error, status, __VA_ARGS__), (status))

// Fails likewise, and returns, if the condition holds. It needs `error` in scope.
#define BESET_FAIL_IF(condition, status, ...)        \
  do {                                               \
    if (condition) {                                 \
      return BESET_FAIL(error, status, __VA_ARGS__); \
    }                                                \
  } while (false)

#define BESET_NEED_MEMORY(fits) BESET_FAIL_IF(!(fits), BESET_OUT_OF_MEMORY, "out of memory")
