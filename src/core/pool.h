// An allocator for things that come and go on every tick. It takes memory from the world in large
// pieces and keeps what is freed, so that a steady step asks the world for none.
#pragma once

#include <array>

#include "core/allocator.h"

namespace beset::internal {

class Pool {
 public:
  // The source outlives it. Nothing is taken from there until the first use.
  Pool(const Allocator& source, size_t piece_size);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool();

  [[nodiscard]] const Allocator& allocator() const { return allocator_; }

 private:
  struct Link {
    Link* next;
  };

  void* allocate(size_t size);
  void release(void* memory, size_t size);

  const Allocator& source_;
  size_t piece_size_;
  Allocator allocator_;
  Link* pieces_ = nullptr;
  size_t used_ = 0;                // of the newest piece
  std::array<Link*, 128> free_{};  // by size
};

}  // namespace beset::internal
