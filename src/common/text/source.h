// A text that users wrote: its encoding, and errors that point into it.
#pragma once

#include <string>
#include <string_view>

#include "common/status.h"

namespace beset::internal {

struct Place {
  uint32_t line = 1;
  uint32_t column = 1;
};

// The place of the byte at `offset`.
Place place_in(std::string_view utf8, size_t offset);

// Fails with "name:line:column: cause".
beset_status refuse_text(const char* name, Place place, const std::string& cause,
                         beset_error* error, beset_status status = BESET_BAD_TEXT);

// The same, at the start of `part`, which is a piece of `text`.
inline beset_status refuse_part(const char* name, std::string_view text, std::string_view part,
                                const std::string& cause, beset_error* error, beset_status status) {
  const auto offset = static_cast<size_t>(part.data() - text.data());
  return refuse_text(name, place_in(text, offset), cause, error, status);
}

// Gives UTF-8 with no byte-order mark and with \n for every line end, from UTF-8 or UTF-16.
beset_status decode_text(std::string_view bytes, const char* name, std::string& utf8,
                         beset_error* error);

}  // namespace beset::internal
