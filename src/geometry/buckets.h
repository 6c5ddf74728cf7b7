// A flat grid of lists over things that stand still, looked up by capsule.
#pragma once

#include "geometry/wall.h"

namespace beset::internal {

class Buckets {
 public:
  explicit Buckets(const Allocator& allocator) : starts_(allocator), items_(allocator) {}

  // Item i covers capsule i, in the xy plane.
  [[nodiscard]] bool build(std::span<const Face> capsules);

  // Visits each item that may meet the capsule, some more than once, working from its end `a`.
  // Stops, and returns false, as soon as `visit` does.
  template <class Visit>
  bool all_near(const Face& capsule, Visit visit) const {
    return all_spans(capsule, [&](uint32_t first, uint32_t end) {
      for (uint32_t at = starts_[first]; at < starts_[end]; ++at) {
        if (!visit(items_[at])) {
          return false;
        }
      }
      return true;
    });
  }

 private:
  // Visits, as (first, end), the buckets that the capsule covers in each row.
  template <class Visit>
  [[nodiscard]] bool all_spans(const Face& capsule, Visit visit) const {
    const Vec a = (capsule.a - origin_) * per_length_;
    const Vec b = (capsule.b - origin_) * per_length_;
    // The extra covers rounding.
    const float reach = capsule.radius * per_length_ + 0.01F;
    const int32_t low_row = std::max(cell_of(std::min(a.y, b.y) - reach), 0);
    const int32_t high_row = std::min(cell_of(std::max(a.y, b.y) + reach), rows_ - 1);
    const float rise = b.y - a.y;
    for (int32_t step = 0; step <= high_row - low_row; ++step) {
      const int32_t row = rise < 0 ? high_row - step : low_row + step;
      float from = a.x;
      float to = b.x;
      if (std::abs(rise) > 1) {
        const float bottom = static_cast<float>(row) - a.y;
        from = a.x + (b.x - a.x) * std::clamp((bottom - reach) / rise, 0.0F, 1.0F);
        to = a.x + (b.x - a.x) * std::clamp((bottom + 1 + reach) / rise, 0.0F, 1.0F);
      }
      const int32_t first = std::max(cell_of(std::min(from, to) - reach), 0);
      const int32_t last = std::min(cell_of(std::max(from, to) + reach), columns_ - 1);
      if (first <= last && !visit(static_cast<uint32_t>(row * columns_ + first),
                                  static_cast<uint32_t>(row * columns_ + last + 1))) {
        return false;
      }
    }
    return true;
  }

  void lay_out(std::span<const Face> capsules);

  Vec origin_;
  float per_length_ = 0;
  int32_t columns_ = 0;
  int32_t rows_ = 0;
  Buffer<uint32_t> starts_;
  Buffer<uint32_t> items_;
};

}  // namespace beset::internal
