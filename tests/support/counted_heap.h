// An allocator that counts what a world holds, and can be given a limit.
#pragma once

#include <algorithm>
#include <new>

#include "beset/beset.h"

namespace beset::test {

struct CountedHeap {
  size_t limit = SIZE_MAX;
  size_t fail_at = SIZE_MAX;  // the one allocation to refuse, counted from 0
  size_t allocations = 0;
  size_t small_allocations = 0;  // of under 64 KiB, so not a pool's
  size_t held = 0;
  size_t peak = 0;

  beset_allocator allocator() { return {allocate, release, this}; }

 private:
  static void* allocate(void* context, size_t size, size_t alignment) {
    CountedHeap& heap = *static_cast<CountedHeap*>(context);
    if (heap.allocations++ == heap.fail_at || size > heap.limit - heap.held) {
      return nullptr;
    }
    heap.small_allocations += size < 65536 ? 1 : 0;
    heap.held += size;
    heap.peak = std::max(heap.peak, heap.held);
    return ::operator new(size, std::align_val_t{alignment});
  }

  static void release(void* context, void* memory, size_t size, size_t alignment) {
    static_cast<CountedHeap*>(context)->held -= size;
    ::operator delete(memory, std::align_val_t{alignment});
  }
};

}  // namespace beset::test
