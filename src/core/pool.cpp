#include "core/pool.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace beset::internal {
namespace {

// A new piece is a quarter of all those before, within these.
constexpr size_t smallest_piece = size_t{512} << 10U;
constexpr size_t largest_piece = size_t{2} << 20U;
constexpr size_t total_per_piece = 4;
// A larger request goes to the source.
constexpr size_t largest_block = size_t{512} << 10U;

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

Pool::Pool(const Allocator& source)
    : source_(source),
      allocator_({.allocate = [](void* pool, size_t size,
                                 size_t) { return static_cast<Pool*>(pool)->allocate(size); },
                  .release = [](void* pool, void* memory, size_t size,
                                size_t) { static_cast<Pool*>(pool)->release(memory, size); },
                  .context = this}) {}

Pool::~Pool() {
  while (pieces_ != nullptr) {
    const Piece piece = *pieces_;
    source_.release(std::exchange(pieces_, piece.next), piece.size);
  }
}

void* Pool::allocate(size_t size) {
  if (size > largest_block) {
    return source_.allocate(size);
  }
  const auto [index, bytes] = block_size_for(size);
  if (Link*& free = free_[index]; free != nullptr) {
    return std::exchange(free, free->next);
  }
  if (pieces_ == nullptr || used_ + bytes > pieces_->size) {
    const size_t piece_size =
        std::max(std::clamp(total_ / total_per_piece / smallest_piece * smallest_piece,
                            smallest_piece, largest_piece),
                 bytes + Allocator::alignment);
    void* piece = source_.allocate(piece_size);
    if (piece == nullptr) {
      return nullptr;
    }
    pieces_ = new (piece) Piece{pieces_, piece_size};
    total_ += piece_size;
    used_ = Allocator::alignment;
  }
  return reinterpret_cast<char*>(pieces_) + std::exchange(used_, used_ + bytes);
}

void Pool::release(void* memory, size_t size) {
  if (size > largest_block) {
    source_.release(memory, size);
  } else {
    Link*& free = free_[block_size_for(size).index];
    free = new (memory) Link{free};
  }
}

}  // namespace beset::internal
