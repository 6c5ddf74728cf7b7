// Checks of numbers that the game gives. `what` and `index` name the thing in the message.
#pragma once

#include <optional>

#include "common/math/vec.h"
#include "common/status.h"

namespace beset::internal {

// Refuses NaN and what is past the limit.
beset_status validate_vector(Vec vector, const char* what, std::optional<size_t> index,
                             beset_error* error);
beset_status validate_rotation(const beset_quat& rotation, const char* what,
                               std::optional<size_t> index, beset_error* error);

// `whose` is such as "a kind".
beset_status validate_length(uint32_t count, uint32_t limit, const char* whose, const char* what,
                             beset_error* error);

}  // namespace beset::internal
