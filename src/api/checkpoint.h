// A world as it once was, kept in that world's own memory.
#pragma once

#include "geometry/shapes_copy.h"

namespace beset::internal {

struct ChunkCopy {
  explicit ChunkCopy(const Allocator& allocator) : bytes(allocator) {}

  uint64_t hash = 0;
  Buffer<char> bytes;  // as in a snapshot
};

// The parts that are large and seldom change, which checkpoints share.
struct SceneryCopy {
  Shared<ShapesCopy> walls;
  Shared<ShapesCopy> grounds;
  Shared<ChunkCopy> meshes;
  Shared<ChunkCopy> surface;
  Shared<ChunkCopy> links;
};

struct Checkpoint {
  explicit Checkpoint(const Allocator& allocator) : bytes(allocator) {}

  SceneryCopy scenery;
  Buffer<char> bytes;  // the other chunks of a snapshot, and room to spare
  size_t size = 0;
};

struct Checkpoints {
  explicit Checkpoints(const Allocator& allocator)
      : slots(allocator), list(allocator), spare(allocator) {}

  Slots slots;
  Buffer<Checkpoint> list;
  SceneryCopy latest;  // of the one that was last taken or restored
  Buffer<char> spare;  // the next is written here, so that a failure spoils none
};

}  // namespace beset::internal
