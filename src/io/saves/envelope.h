// What every format of snapshot or surface file has round its contents: a header, and a checksum of
// both.
#pragma once

#include <span>
#include <string_view>

#include "common/status.h"

namespace beset::internal {

inline constexpr size_t envelope_header_size = 20;

struct Envelope {
  // Writes the whole length to `size`, and both ends round contents that are in place. With null
  // `bytes`, only the length.
  beset_status seal(void* bytes, size_t capacity, size_t contents, size_t* size,
                    beset_error* error) const;
  // Checks both ends.
  beset_status open(const void* bytes, size_t size, uint32_t& format, std::span<char>& contents,
                    beset_error* error) const;

  const char* name;
  std::string_view signature;
  uint32_t newest_format;
};

inline constexpr Envelope snapshot_envelope{"snapshot", "BESETSNP", 2};
inline constexpr Envelope surface_envelope{"surface", "BESETSRF", 1};

// It is empty if the bytes are null or too few.
std::span<char> room_for_contents(void* bytes, size_t capacity);
beset_status validate_snapshot_size(uint64_t size, beset_error* error);

}  // namespace beset::internal
