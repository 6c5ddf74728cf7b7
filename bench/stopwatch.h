#pragma once

#include <chrono>

namespace beset::bench {

template <class Step>
double nanoseconds_of(const Step& step) {
  const auto start = std::chrono::steady_clock::now();
  step();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace beset::bench
