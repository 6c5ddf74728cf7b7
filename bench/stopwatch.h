#pragma once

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

inline double median_of(std::vector<double> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

}  // namespace beset::bench
