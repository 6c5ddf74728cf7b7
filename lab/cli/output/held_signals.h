// Puts off the signals that would end the command, until the end of a scope.
#pragma once

#include <array>
#include <atomic>
#include <csignal>

namespace beset::lab {

// It uses handlers, since a mask would only pass a signal on to another thread.
class HeldSignals {
 public:
  HeldSignals() {
    for (size_t index = 0; index < numbers.size(); ++index) {
      earlier_[index] = std::signal(numbers[index], [](int number) { arrived_ |= 1ULL << number; });
    }
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() {
    for (size_t index = 0; index < numbers.size(); ++index) {
      std::signal(numbers[index], earlier_[index]);
    }
    const unsigned long long arrived = arrived_.exchange(0);
    for (const int number : numbers) {
      if ((arrived >> number & 1U) != 0) {
        std::raise(number);
      }
    }
  }

 private:
#ifdef _WIN32
  static constexpr std::array numbers{SIGINT, SIGTERM, SIGBREAK};
#else
  static constexpr std::array numbers{SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                                      SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};
#endif
  static inline std::atomic<unsigned long long> arrived_;  // a bit for each signal's number

  std::array<void (*)(int), numbers.size()> earlier_{};
};

}  // namespace beset::lab
