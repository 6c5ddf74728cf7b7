// What every format of snapshot has round its contents: a header, and a checksum of both.
#pragma once

#include <span>

#include "common/status.h"

namespace beset::internal {
inline constexpr uint32_t snapshot_format = 2;
inline constexpr size_t snapshot_header_size = 20;
inline constexpr size_t snapshot_checksum_size = 8;

beset_status validate_snapshot_size(uint64_t size, beset_error* error);

// Writes both ends of a snapshot whose contents are in place.
void seal_snapshot(std::span<char> snapshot);

// Checks both ends.
beset_status open_snapshot(std::span<const char> snapshot, uint32_t& format, beset_error* error);

}  // namespace beset::internal
