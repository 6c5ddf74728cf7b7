// Threads to lend to a world. Each takes fixed tasks and shares no lock while it works, so TSan
// sees any two tasks that touch the same memory.
#pragma once

#include <barrier>
#include <thread>
#include <vector>

#include "beset/beset.h"

namespace beset::test {

class ThreadPool {
 public:
  explicit ThreadPool(uint32_t count) : count_(count), start_(count), finish_(count) {
    for (uint32_t own = 1; own < count; ++own) {
      threads_.emplace_back([this, own] {
        for (start_.arrive_and_wait(); task_ != nullptr; start_.arrive_and_wait()) {
          work(own);
        }
      });
    }
  }
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool() {
    task_ = nullptr;
    start_.arrive_and_wait();
    for (std::thread& thread : threads_) {
      thread.join();
    }
  }

  // The grain is so fine that even a small horde is shared out.
  beset_threads lend() { return {run, this, count_, 1}; }

  uint64_t runs = 0;

 private:
  static void run(void* context, beset_task task, void* work, uint32_t count) {
    auto& self = *static_cast<ThreadPool*>(context);
    self.task_ = task;
    self.work_ = work;
    self.tasks_ = count;
    ++self.runs;
    self.start_.arrive_and_wait();
    self.work(0);
  }

  void work(uint32_t own) {
    for (uint32_t index = own; index < tasks_; index += count_) {
      task_(work_, tasks_ - 1 - index);
    }
    finish_.arrive_and_wait();
  }

  uint32_t count_;
  std::barrier<> start_;
  std::barrier<> finish_;
  beset_task task_ = nullptr;
  void* work_ = nullptr;
  uint32_t tasks_ = 0;
  std::vector<std::thread> threads_;
};

}  // namespace beset::test
