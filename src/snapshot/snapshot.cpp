// A snapshot as a whole: a header, the world, and a checksum of both.
#include "api/boundary.h"
#include "api/making.h"
#include "snapshot/carrier.h"

using namespace beset::internal;

namespace {

constexpr uint32_t snapshot_format = 1;
constexpr std::string_view signature = "BESETSNP";
constexpr size_t format_at = 8;
constexpr size_t length_at = 12;
constexpr size_t header_size = 20;
constexpr size_t checksum_size = 8;

uint64_t checksum_of(const char* bytes, size_t size) {
  Hasher hasher;
  hasher.add(bytes, size - checksum_size);
  return hasher.result();
}

template <class Number>
Number number_at(const char* bytes) {
  Number number = 0;
  std::memcpy(&number, bytes, sizeof number);
  return number;
}

// An archive that does not read leaves the world alone.
void write_world(Archive& archive, const World& world) {
  auto& unchanged = const_cast<World&>(world);
  Carrier::carry_settings(archive, unchanged.settings);
  Carrier(archive, unchanged, unchanged).carry();
}

beset_status admit_snapshot_size(uint64_t size, beset_error* error) {
  return size <= limits::snapshot_bytes
             ? BESET_OK
             : BESET_FAIL(error, BESET_LIMIT_REACHED, "a snapshot has a limit of %u GiB",
                          static_cast<unsigned>(limits::snapshot_bytes >> 30U));
}

beset_status admit_snapshot(const char* bytes, size_t size, beset_error* error) {
  BESET_TRY(admit_snapshot_size(size, error));
  if (size < header_size + checksum_size ||
      std::string_view(bytes, signature.size()) != signature) {
    return BESET_FAIL(error, BESET_BAD_SNAPSHOT, "this is not a snapshot, or its start is missing");
  }
  if (const auto format = number_at<uint32_t>(bytes + format_at); format != snapshot_format) {
    return BESET_FAIL(error, BESET_BAD_SNAPSHOT,
                      "this Beset reads snapshots of format %u, not format %u", snapshot_format,
                      format);
  }
  if (const auto length = number_at<uint64_t>(bytes + length_at); length != size) {
    return BESET_FAIL(error, BESET_BAD_SNAPSHOT,
                      "this snapshot has %.0f bytes, but says that it has %.0f",
                      static_cast<double>(size), static_cast<double>(length));
  }
  if (number_at<uint64_t>(bytes + size - checksum_size) != checksum_of(bytes, size)) {
    return BESET_FAIL(error, BESET_BAD_SNAPSHOT,
                      "this snapshot is damaged: its checksum does not match");
  }
  return BESET_OK;
}

}  // namespace

uint64_t beset_world_hash(const beset_world* world) {
  if (world == nullptr) {
    return 0;
  }
  const DefaultFloatMode mode;
  Archive archive(Archive::Mode::hash);
  write_world(archive, *world);
  return archive.hash();
}

beset_status beset_world_save(const beset_world* world, void* bytes, size_t capacity, size_t* size,
                              beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(size);
  const DefaultFloatMode mode;
  char* const first = static_cast<char*>(bytes);
  const bool has_room = first != nullptr && capacity > header_size;
  Archive archive(Archive::Mode::write,
                  has_room ? std::span(first, capacity).subspan(header_size) : std::span<char>());
  write_world(archive, *world);
  BESET_TRY(admit_snapshot_size(uint64_t{archive.size()} + header_size + checksum_size, error));
  *size = header_size + archive.size() + checksum_size;
  if (first == nullptr) {
    return BESET_OK;
  }
  if (*size > capacity) {
    return BESET_FAIL(error, BESET_BUFFER_TOO_SMALL,
                      "there is room for %.0f bytes, and %.0f are needed",
                      static_cast<double>(capacity), static_cast<double>(*size));
  }
  const uint64_t length = *size;
  std::memcpy(first, signature.data(), signature.size());
  std::memcpy(first + format_at, &snapshot_format, sizeof snapshot_format);
  std::memcpy(first + length_at, &length, sizeof length);
  const uint64_t checksum = checksum_of(first, *size);
  std::memcpy(first + *size - checksum_size, &checksum, sizeof checksum);
  return BESET_OK;
}

beset_status beset_world_restore(beset_world* world, const void* bytes, size_t size,
                                 beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(bytes);
  const DefaultFloatMode mode;
  // An archive that reads leaves the bytes alone.
  char* const first = const_cast<char*>(static_cast<const char*>(bytes));
  BESET_TRY(admit_snapshot(first, size, error));
  Archive archive(Archive::Mode::read, {first + header_size, size - header_size - checksum_size});
  beset_world_def settings = world->settings;
  Carrier::carry_settings(archive, settings);
  OwnedWorld draft;
  if (archive.attempt(
          [&](beset_error* cause) { return make_world(&settings, world, draft, cause); })) {
    Carrier carrier(archive, *draft, *world);
    carrier.carry();
    if (archive.require(archive.left() == 0, "its length")) {
      carrier.commit();
      return BESET_OK;
    }
  }
  return BESET_FAIL(error, archive.status(), "cannot restore this snapshot, at byte %.0f: %s",
                    static_cast<double>(header_size + archive.size()), archive.cause());
}
