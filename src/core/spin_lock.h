// For the rare, short moments when threads that only read must take turns.
#pragma once

#include <atomic>

namespace beset::internal {

class SpinLock {
 public:
  template <class Work>
  auto while_held(Work work) {
    while (held_.exchange(true, std::memory_order_acquire)) {
    }
    const Release release{held_};
    return work();
  }

 private:
  struct Release {
    ~Release() { held.store(false, std::memory_order_release); }
    std::atomic<bool>& held;
  };

  std::atomic<bool> held_ = false;
};

}  // namespace beset::internal
