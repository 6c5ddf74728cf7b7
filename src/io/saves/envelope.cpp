#include "io/saves/envelope.h"

#include <string_view>

#include "common/limits.h"
#include "core/hasher.h"

namespace beset::internal {
namespace {

constexpr std::string_view signature = "BESETSNP";
constexpr size_t format_at = 8;
constexpr size_t length_at = 12;

uint64_t checksum_of(std::span<const char> snapshot) {
  Hasher hasher;
  hasher.add(snapshot.data(), snapshot.size() - snapshot_checksum_size);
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

void seal_snapshot(std::span<char> snapshot) {
  const uint64_t length = snapshot.size();
  signature.copy(snapshot.data(), signature.size());
  std::memcpy(&snapshot[format_at], &snapshot_format, sizeof snapshot_format);
  std::memcpy(&snapshot[length_at], &length, sizeof length);
  const uint64_t checksum = checksum_of(snapshot);
  std::memcpy(snapshot.last(sizeof checksum).data(), &checksum, sizeof checksum);
}

beset_status open_snapshot(std::span<const char> snapshot, uint32_t& format, beset_error* error) {
  const size_t size = snapshot.size();
  BESET_TRY(validate_snapshot_size(size, error));
  BESET_FAIL_IF(size < snapshot_header_size + snapshot_checksum_size, BESET_BAD_SNAPSHOT,
                "this is not a whole snapshot: it has only %zu bytes", size);
  BESET_FAIL_IF(std::string_view(snapshot.data(), signature.size()) != signature,
                BESET_BAD_SNAPSHOT, "this is not a snapshot, or its start is missing");
  format = number_at<uint32_t>(&snapshot[format_at]);
  BESET_FAIL_IF(format < 1 || format > snapshot_format, BESET_BAD_SNAPSHOT,
                "this Beset reads snapshots of formats 1 to %u, not format %u", snapshot_format,
                format);
  if (const auto length = number_at<uint64_t>(&snapshot[length_at]); length != size) {
    return BESET_FAIL(error, BESET_BAD_SNAPSHOT,
                      "this snapshot has %.0f bytes, but says that it has %.0f",
                      static_cast<double>(size), static_cast<double>(length));
  }
  BESET_FAIL_IF(
      number_at<uint64_t>(&snapshot[size - snapshot_checksum_size]) != checksum_of(snapshot),
      BESET_BAD_SNAPSHOT, "this snapshot is damaged: its checksum does not match");
  return BESET_OK;
}

}  // namespace beset::internal
