// A world's source of memory: the game's functions, or the C++ heap.
#pragma once

#include <new>

#include "beset/beset.h"

namespace beset::internal {

class Allocator {
 public:
  // A cache line, which is also the widest vector.
  static constexpr size_t alignment = 64;

  Allocator() = default;
  explicit Allocator(const beset_allocator& functions) : functions_(functions) {}

  // The game's own is promised that no task calls it.
  [[nodiscard]] bool serves_tasks() const { return functions_.allocate == nullptr; }

  [[nodiscard]] void* allocate(size_t size) const {
    if (functions_.allocate != nullptr) {
      return functions_.allocate(functions_.context, size, alignment);
    }
    return ::operator new(size, std::align_val_t{alignment}, std::nothrow);
  }

  void release(void* memory, size_t size) const {
    if (functions_.release != nullptr) {
      functions_.release(functions_.context, memory, size, alignment);
    } else {
      ::operator delete(memory, std::align_val_t{alignment});
    }
  }

 private:
  beset_allocator functions_{};
};

}  // namespace beset::internal
