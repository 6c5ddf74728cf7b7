// An allocator for things that come and go on every tick. It takes memory from the world in pieces
// that grow with it, and keeps what is freed, so that a steady step asks the world for none.
#pragma once

#include <array>

#include "core/allocator.h"

namespace beset::internal {

class Pool {
 public:
  // The source outlives it. Nothing is taken from there until the first use.
  explicit Pool(const Allocator& source);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool();

  [[nodiscard]] const Allocator& allocator() const { return allocator_; }

 private:
  struct Link {
    Link* next;
  };

  struct Piece {
    Piece* next;
    size_t size;
  };

  void* allocate(size_t size);
  void release(void* memory, size_t size);

  const Allocator& source_;

  Allocator allocator_;
  Piece* pieces_ = nullptr;
  size_t total_ = 0;               // of them all
  size_t used_ = 0;                // of the newest piece
  std::array<Link*, 128> free_{};  // by size
};

}  // namespace beset::internal
