#include "base/status.h"

#include <cstdarg>
#include <cstdio>

namespace beset::internal {

void describe(beset_error* error, beset_status status, const char* format, ...) {
  if (error == nullptr) {
    return;
  }
  error->status = status;
  error->line = 0;
  error->column = 0;
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(error->message, sizeof error->message, format, arguments);
  va_end(arguments);
}

}  // namespace beset::internal
