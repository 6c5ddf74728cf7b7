// Shares a stage's rows out among the threads that the game has lent.
#pragma once

#include <algorithm>

#include "beset/beset.h"
#include "common/float_mode.h"

namespace beset::internal {

// One task's rows.
struct RowRange {
  uint32_t first = 0;
  uint32_t end = 0;
  uint32_t part = 0;
};

// Work that cannot be split, but can be done beside other work. It refers to what it was made from.
class SideJob {
 public:
  SideJob() = default;
  template <class Job>
  explicit SideJob(const Job& job)
      : call_([](const void* context) { (*static_cast<const Job*>(context))(); }), context_(&job) {}

  explicit operator bool() const { return call_ != nullptr; }
  void operator()() const {
    if (call_ != nullptr) {
      call_(context_);
    }
  }

 private:
  void (*call_)(const void* context) = nullptr;
  const void* context_ = nullptr;
};

class Workers {
 public:
  static constexpr uint32_t most_parts = 64;
  // Ranges start this far apart, so that no vector or cache line is in two.
  static constexpr uint32_t alignment = 16;

  explicit Workers(const beset_threads& threads) : threads_(threads) {}

  // Several a thread, since a dense part of a horde takes longer than a thin one.
  [[nodiscard]] uint32_t parts_for(uint32_t rows) const {
    constexpr uint32_t usual_grain = 2048;
    const uint32_t grain = threads_.grain > 0 ? std::max(threads_.grain, alignment) : usual_grain;
    return threads_.count < 2
               ? 1
               : std::clamp(rows / grain, 1U, 4 * std::min(threads_.count, most_parts / 4));
  }

  static RowRange range_of(uint32_t first, uint32_t end, uint32_t part, uint32_t parts) {
    const auto start_of = [&](uint64_t index) {
      const auto rows = static_cast<uint32_t>((end - first) * index / parts);
      return index == parts ? end : first + rows / alignment * alignment;
    };
    return {start_of(part), start_of(part + 1), part};
  }

  // Calls `work` with the ranges that make up those rows.
  template <class Work>
  void share(uint32_t first, uint32_t end, Work work, SideJob job = {}) const {
    const uint32_t parts = parts_for(end - first);
    if (parts == 1) {
      job();
      work(range_of(first, end, 0, 1));
      return;
    }
    // It may be the longest task, so it starts first.
    const uint32_t jobs = job ? 1 : 0;
    auto work_on = [&](uint32_t index) {
      index < jobs ? job() : work(range_of(first, end, index - jobs, parts));
    };
    const beset_task task = [](void* context, uint32_t part) {
      const DefaultFloatMode mode;
      (*static_cast<decltype(work_on)*>(context))(part);
    };
    threads_.run(threads_.context, task, &work_on, jobs + parts);
  }

 private:
  beset_threads threads_;
};

}  // namespace beset::internal
