// Lends oneTBB's threads to a world.
#pragma once

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "beset/beset.h"

namespace beset::lab {

class LentThreads {
 public:
  explicit LentThreads(uint32_t count)
      : limit_(tbb::global_control::max_allowed_parallelism, count),
        arena_(static_cast<int>(count)),
        count_(count) {}

  beset_threads lend() { return {run, this, count_, 0}; }

 private:
  static void run(void* context, beset_task task, void* work, uint32_t count) {
    auto& self = *static_cast<LentThreads*>(context);
    self.arena_.execute([&] {
      tbb::parallel_for(0U, count, [&](uint32_t index) { task(work, index); }, self.affinity_);
    });
  }

  tbb::global_control limit_;
  tbb::task_arena arena_;
  // A thread gets the same rows in each stage, so they are in its own cache.
  tbb::affinity_partitioner affinity_;
  uint32_t count_;
};

}  // namespace beset::lab
