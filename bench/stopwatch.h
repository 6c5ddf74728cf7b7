// Measuring time and memory.
#pragma once

#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace beset::bench {

template <class Step>
double nanoseconds_of(const Step& step) {
  const auto start = std::chrono::steady_clock::now();
  step();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

// The C library's own count, which sees every contender alike.
inline int64_t heap_in_use() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<int64_t>(heap.uordblks + heap.hblkhd);
}

inline double median_of(std::vector<double> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

}  // namespace beset::bench
