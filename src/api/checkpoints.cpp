// Taking checkpoints, and going back to them.
#include "api/snapshot.h"
#include "io/saves/parts.h"

using namespace beset::internal;

namespace {

beset_status validate_checkpoint(const beset_world& world, beset_checkpoint checkpoint,
                                 beset_error* error) {
  return world.checkpoints.slots.holds(checkpoint) ? BESET_OK
                                                   : stale_handle(checkpoint, "checkpoint", error);
}

// Gives the size that `write` fills, once `bytes` has grown to hold it.
template <class Write>
beset_status write_into(Buffer<char>& bytes, size_t& size, Write write, beset_error* error) {
  for (;;) {
    Serializer serializer(Serializer::Mode::write, bytes);
    write(serializer);
    size = serializer.size();
    if (size <= bytes.size()) {
      return BESET_OK;
    }
    BESET_TRY(validate_snapshot_size(size, error));
    bytes.clear();
    BESET_NEED_MEMORY(bytes.resize(size + size / 8));
  }
}

// Keeps the earlier copy if it has that hash.
template <class Write>
beset_status copy_chunk(Shared<ChunkCopy>& copy, uint64_t hash, const Allocator& allocator,
                        Write write, beset_error* error) {
  if (copy && copy->hash == hash) {
    return BESET_OK;
  }
  copy = Shared<ChunkCopy>::make(allocator);
  BESET_NEED_MEMORY(copy);
  size_t size = 0;
  BESET_TRY(write_into(copy->bytes, size, write, error));
  copy->bytes.truncate(size);
  copy->hash = hash;
  return BESET_OK;
}

// `copy` starts as the one before.
beset_status copy_scenery(Simulation& sim, SceneryCopy& copy, beset_error* error) {
  Scenery& scenery = sim.scenery;
  const Allocator& allocator = sim.allocator;
  copy.walls = copy_shapes(scenery.walls, copy.walls, allocator);
  copy.grounds = copy_shapes(scenery.grounds, copy.grounds, allocator);
  BESET_NEED_MEMORY(copy.walls && copy.grounds);
  BESET_TRY(copy_chunk(
      copy.meshes, hash_of_meshes(scenery.obstacles), allocator,
      [&](Serializer& out) { serialize_meshes(out, scenery.obstacles, allocator); }, error));
  BESET_TRY(copy_chunk(
      copy.surface, scenery.surface.hash(), allocator,
      [&](Serializer& out) { serialize_surface(out, scenery.surface, sim.settings, allocator); },
      error));
  return copy_chunk(
      copy.links, scenery.surface.links.hash(), allocator,
      [&](Serializer& out) { serialize_links(out, scenery.surface.links, sim.settings); }, error);
}

beset_status take(beset_world& world, Checkpoint& checkpoint, beset_error* error) {
  Checkpoints& all = world.checkpoints;
  SceneryCopy scenery = all.latest;
  size_t size = 0;
  BESET_TRY(copy_scenery(*world.sim, scenery, error));
  BESET_TRY(write_into(
      all.spare, size, [&](Serializer& out) { write_world(out, *world.sim, &scenery); }, error));
  checkpoint.bytes.swap(all.spare);
  checkpoint.size = size;
  checkpoint.scenery = all.latest = scenery;
  return BESET_OK;
}

}  // namespace

beset_status beset_checkpoint_add(beset_world* world, beset_checkpoint* checkpoint,
                                  beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(checkpoint);
  Checkpoints& all = world->checkpoints;
  BESET_TRY(
      validate_length(all.slots.count() + 1, limits::checkpoints, "a world", "checkpoints", error));
  BESET_NEED_MEMORY(all.slots.reserve_one() && all.list.reserve_more(1));
  Checkpoint made(sim.allocator);
  BESET_TRY(take(*world, made, error));
  // The next is likely to be as large, and so need only be written once.
  (void)all.spare.resize(made.size + made.size / 8);
  const uint32_t slot = all.slots.take();
  all.list.put_reserved(slot, std::move(made));
  *checkpoint = all.slots.handle<beset_checkpoint>(slot);
  return BESET_OK;
}

beset_status beset_checkpoint_retake(beset_world* world, beset_checkpoint checkpoint,
                                     beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(validate_checkpoint(*world, checkpoint, error));
  return take(*world, world->checkpoints.list[checkpoint.slot], error);
}

beset_status beset_checkpoint_restore(beset_world* world, beset_checkpoint checkpoint,
                                      beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(validate_checkpoint(*world, checkpoint, error));
  Checkpoint& kept = world->checkpoints.list[checkpoint.slot];
  Serializer serializer(Serializer::Mode::read, std::span(kept.bytes).first(kept.size));
  read_world(serializer, *world, &kept.scenery);
  BESET_FAIL_IF(serializer.failed(), serializer.status(), "cannot restore this checkpoint: %s",
                serializer.cause());
  world->checkpoints.latest = kept.scenery;
  return BESET_OK;
}

beset_status beset_checkpoint_remove(beset_world* world, beset_checkpoint checkpoint,
                                     beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_checkpoint(*world, checkpoint, error));
  Checkpoints& all = world->checkpoints;
  all.list[checkpoint.slot] = Checkpoint(sim.allocator);
  all.slots.release(checkpoint.slot);
  if (all.slots.count() == 0) {
    all.latest = {};
    all.spare = Buffer<char>(sim.allocator);
  }
  return BESET_OK;
}

beset_status beset_checkpoint_get_size(const beset_world* world, beset_checkpoint checkpoint,
                                       uint32_t* bytes, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(bytes);
  BESET_TRY(validate_checkpoint(*world, checkpoint, error));
  *bytes = static_cast<uint32_t>(
      std::min<size_t>(world->checkpoints.list[checkpoint.slot].bytes.size(), UINT32_MAX));
  return BESET_OK;
}
