/* An allocator and a parallel-for for the Lua tests, since neither can be written in Lua. */
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

void* counted_allocate(void* context, size_t size, size_t alignment) {
  ++*(int32_t*)context;
  return aligned_alloc(alignment, (size + alignment - 1) / alignment * alignment);
}

void counted_release(void* context, void* memory, size_t size, size_t alignment) {
  (void)size;
  (void)alignment;
  --*(int32_t*)context;
  free(memory);
}

void counted_run(void* context, void (*task)(void*, uint32_t), void* work, uint32_t count) {
  ++*(int32_t*)context;
  for (uint32_t index = count; index > 0; --index) {
    task(work, index - 1);
  }
}
