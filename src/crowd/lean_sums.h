// Sums the directions to each target from the hunters that press on it, see it and are in a crowd.
#pragma once

#include <array>

#include "common/math/vec.h"
#include "core/buffer.h"
#include "core/spin_lock.h"

namespace beset::internal {

// In fixed point, so that the order of adding does not matter.
struct LeanSum {
  static constexpr float one = 1 << 16;
  static constexpr float size_unit = 1 << 10;

  int64_t x = 0, y = 0, z = 0;
  int64_t sizes = 0;  // their radii, where the first kind's is size_unit
  int64_t count = 0;
  int64_t opposed = 0;

  [[nodiscard]] Vec mean() const {
    const Vec total{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
    return count == 0 ? Vec{} : total * (1 / (one * static_cast<float>(count)));
  }

  // Discs cover about 80% of a pile. In 3D this is ample, which does no harm.
  [[nodiscard]] float pile_radius(float first_kinds_radius) const {
    constexpr float cover = 0.8F;
    const float total = first_kinds_radius * static_cast<float>(sizes) / size_unit;
    return count == 0 ? 0 : total / std::sqrt(cover * static_cast<float>(count));
  }
};

// One task's sums, for the few targets that it has lately met. With no lock, it is the only task.
class LeanTally {
 public:
  LeanTally(Buffer<LeanSum>& sums, SpinLock* lock) : sums_(sums), lock_(lock) {}

  LeanSum& for_target(uint32_t slot) {
    if (lock_ == nullptr) {
      return sums_[slot];
    }
    Entry& entry = entries_[slot % entries_.size()];
    if (entry.slot != slot) {
      hand_in(std::exchange(entry, {slot, {}}));
    }
    return entry.sum;
  }

  void hand_in() {
    for (const Entry& entry : entries_) {
      hand_in(entry);
    }
  }

 private:
  struct Entry {
    uint32_t slot = 0;
    LeanSum sum;
  };

  void hand_in(const Entry& entry) {
    if (const LeanSum& own = entry.sum; own.count > 0) {
      lock_->while_held([&] {
        LeanSum& all = sums_[entry.slot];
        all = {all.x + own.x,         all.y + own.y,         all.z + own.z,
               all.sizes + own.sizes, all.count + own.count, all.opposed + own.opposed};
      });
    }
  }

  Buffer<LeanSum>& sums_;
  SpinLock* lock_;
  std::array<Entry, 16> entries_{};
};

}  // namespace beset::internal
