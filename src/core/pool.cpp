#include "core/pool.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace beset::internal {
namespace {

// A request of over this share of a piece goes to the source.
constexpr size_t blocks_per_piece = 4;

struct BlockSize {
  size_t index;
  size_t bytes;
};

// There are four to each doubling, so at most a fifth of a block is wasted.
BlockSize block_size_for(size_t bytes) {
  const size_t lines = (std::max<size_t>(bytes, 1) - 1) / Allocator::alignment;
  const size_t shift = static_cast<size_t>(std::bit_width(lines >> 3U));
  return {4 * shift + (lines >> shift), (((lines >> shift) + 1) << shift) * Allocator::alignment};
}

}  // namespace

Pool::Pool(const Allocator& source, size_t piece_size)
    : source_(source),
      piece_size_(piece_size),
      allocator_({.allocate = [](void* pool, size_t size,
                                 size_t) { return static_cast<Pool*>(pool)->allocate(size); },
                  .release = [](void* pool, void* memory, size_t size,
                                size_t) { static_cast<Pool*>(pool)->release(memory, size); },
                  .context = this}) {}

Pool::~Pool() {
  while (pieces_ != nullptr) {
    source_.release(std::exchange(pieces_, pieces_->next), piece_size_);
  }
}

void* Pool::allocate(size_t size) {
  if (size > piece_size_ / blocks_per_piece) {
    return source_.allocate(size);
  }
  const auto [index, bytes] = block_size_for(size);
  if (Link*& free = free_[index]; free != nullptr) {
    return std::exchange(free, free->next);
  }
  if (pieces_ == nullptr || used_ + bytes > piece_size_) {
    void* piece = source_.allocate(piece_size_);
    if (piece == nullptr) {
      return nullptr;
    }
    pieces_ = new (piece) Link{pieces_};
    used_ = Allocator::alignment;
  }
  return reinterpret_cast<char*>(pieces_) + std::exchange(used_, used_ + bytes);
}

void Pool::release(void* memory, size_t size) {
  if (size > piece_size_ / blocks_per_piece) {
    source_.release(memory, size);
  } else {
    Link*& free = free_[block_size_for(size).index];
    free = new (memory) Link{free};
  }
}

}  // namespace beset::internal
