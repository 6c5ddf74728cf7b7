// Saving, restoring and hashing a world.
#include "api/snapshot.h"
#include "io/saves/format_1/migration.h"

using namespace beset::internal;

namespace {

beset_status outcome_of(const Serializer& serializer, beset_error* error) {
  return serializer.failed()
             ? BESET_FAIL(error, serializer.status(),
                          "cannot restore this snapshot, at byte %.0f: %s",
                          static_cast<double>(envelope_header_size + serializer.size()),
                          serializer.cause())
             : BESET_OK;
}

beset_status restore_format_1(std::span<char> contents, beset_world& world, beset_error* error) {
  Buffer<char> migrated(world.sim->allocator);
  // The first pass only measures.
  for (int pass = 0; pass < 2; ++pass) {
    Serializer in(Serializer::Mode::read, contents);
    Serializer out(Serializer::Mode::write, migrated);
    migrate_format_1(in, out, world.sim->customs, world.sim->allocator);
    in.allocated(in.failed() || migrated.resize(out.size()));
    BESET_TRY(outcome_of(in, error));
  }
  Serializer serializer(Serializer::Mode::read, migrated);
  read_world(serializer, world);
  return serializer.failed() ? BESET_FAIL(error, serializer.status(),
                                          "cannot restore this snapshot: %s", serializer.cause())
                             : BESET_OK;
}

}  // namespace

uint64_t beset_world_hash(const beset_world* world) {
  if (world == nullptr) {
    return 0;
  }
  const DefaultFloatMode mode;
  Serializer serializer(Serializer::Mode::hash);
  write_world(serializer, *world->sim);
  return serializer.hash();
}

beset_status beset_world_save(const beset_world* world, void* bytes, size_t capacity, size_t* size,
                              beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(size);
  const DefaultFloatMode mode;
  Serializer serializer(Serializer::Mode::write, room_for_contents(bytes, capacity));
  write_world(serializer, *world->sim);
  return snapshot_envelope.seal(bytes, capacity, serializer.size(), size, error);
}

beset_status beset_world_restore(beset_world* world, const void* bytes, size_t size,
                                 beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(bytes);
  const DefaultFloatMode mode;
  uint32_t format = 0;
  std::span<char> contents;
  BESET_TRY(snapshot_envelope.open(bytes, size, format, contents, error));
  if (format == 1) {
    return restore_format_1(contents, *world, error);
  }
  Serializer serializer(Serializer::Mode::read, contents);
  read_world(serializer, *world);
  return outcome_of(serializer, error);
}
