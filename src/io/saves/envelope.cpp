#include "io/saves/envelope.h"

#include <string_view>

#include "common/limits.h"
#include "core/hasher.h"

namespace beset::internal {
namespace {

constexpr size_t checksum_size = 8;
constexpr size_t format_at = 8;
constexpr size_t length_at = 12;

uint64_t checksum_of(std::span<const char> snapshot) {
  Hasher hasher;
  hasher.add(snapshot.data(), snapshot.size() - checksum_size);
  return hasher.result();
}

template <class Number>
Number number_at(const char* bytes) {
  Number number = 0;
  std::memcpy(&number, bytes, sizeof number);
  return number;
}

}  // namespace

beset_status validate_snapshot_size(uint64_t size, beset_error* error) {
  return size <= limits::snapshot_bytes
             ? BESET_OK
             : BESET_FAIL(error, BESET_LIMIT_REACHED, "a snapshot has a limit of %u GiB",
                          static_cast<unsigned>(limits::snapshot_bytes >> 30U));
}

std::span<char> room_for_contents(void* bytes, size_t capacity) {
  return bytes != nullptr && capacity > envelope_header_size
             ? std::span(static_cast<char*>(bytes), capacity).subspan(envelope_header_size)
             : std::span<char>();
}

beset_status Envelope::seal(void* bytes, size_t capacity, size_t contents, size_t* size,
                            beset_error* error) const {
  const uint64_t length = uint64_t{contents} + envelope_header_size + checksum_size;
  BESET_TRY(validate_snapshot_size(length, error));
  *size = static_cast<size_t>(length);
  if (bytes == nullptr) {
    return BESET_OK;
  }
  BESET_FAIL_IF(*size > capacity, BESET_BUFFER_TOO_SMALL,
                "there is room for %.0f bytes, and %.0f are needed", static_cast<double>(capacity),
                static_cast<double>(*size));
  const std::span<char> snapshot(static_cast<char*>(bytes), *size);
  signature.copy(snapshot.data(), signature.size());
  std::memcpy(&snapshot[format_at], &newest_format, sizeof newest_format);
  std::memcpy(&snapshot[length_at], &length, sizeof length);
  const uint64_t checksum = checksum_of(snapshot);
  std::memcpy(snapshot.last(sizeof checksum).data(), &checksum, sizeof checksum);
  return BESET_OK;
}

beset_status Envelope::open(const void* bytes, size_t size, uint32_t& format,
                            std::span<char>& contents, beset_error* error) const {
  // A serializer that reads leaves the bytes alone.
  const std::span<char> snapshot(const_cast<char*>(static_cast<const char*>(bytes)), size);
  BESET_TRY(validate_snapshot_size(size, error));
  BESET_FAIL_IF(size < envelope_header_size + checksum_size, BESET_BAD_SNAPSHOT,
                "this is not a whole %s: it has only %zu bytes", name, size);
  BESET_FAIL_IF(std::string_view(snapshot.data(), signature.size()) != signature,
                BESET_BAD_SNAPSHOT, "this is not a %s, or its start is missing", name);
  format = number_at<uint32_t>(&snapshot[format_at]);
  BESET_FAIL_IF(format < 1 || format > newest_format, BESET_BAD_SNAPSHOT,
                "this Beset reads %ss of formats 1 to %u, not format %u", name, newest_format,
                format);
  if (const auto length = number_at<uint64_t>(&snapshot[length_at]); length != size) {
    return BESET_FAIL(error, BESET_BAD_SNAPSHOT,
                      "this %s has %.0f bytes, but says that it has %.0f", name,
                      static_cast<double>(size), static_cast<double>(length));
  }
  BESET_FAIL_IF(number_at<uint64_t>(&snapshot[size - checksum_size]) != checksum_of(snapshot),
                BESET_BAD_SNAPSHOT, "this %s is damaged: its checksum does not match", name);
  contents = snapshot.first(size - checksum_size).subspan(envelope_header_size);
  return BESET_OK;
}

}  // namespace beset::internal
