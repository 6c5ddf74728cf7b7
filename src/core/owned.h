// A unique_ptr to an object in a world's own memory.
#pragma once

#include <memory>

#include "core/allocator.h"

namespace beset::internal {

struct Release {
  template <class T>
  void operator()(T* object) const {
    std::destroy_at(object);
    allocator.release(object, size);
  }

  Allocator allocator;
  size_t size = 0;
};

template <class T>
using Owned = std::unique_ptr<T, Release>;

// Null when there is no memory.
template <class T, class... Arguments>
Owned<T> make_owned(const Allocator& allocator, Arguments&&... arguments) {
  void* memory = allocator.allocate(sizeof(T));
  return {memory != nullptr ? new (memory) T(std::forward<Arguments>(arguments)...) : nullptr,
          Release{allocator, sizeof(T)}};
}

}  // namespace beset::internal
