// A flat grid of lists over things that seldom move, looked up by capsule.
//
// An item can be put in or taken out without building it again. The grid repeats across the plane,
// so it also takes items that lie beyond those that it was laid out for.
#pragma once

#include "geometry/wall.h"

namespace beset::internal {

class Buckets {
 public:
  explicit Buckets(const Allocator& allocator)
      : starts_(allocator), row_limits_(allocator), items_(allocator) {}

  // Item i covers capsule i, in the xy plane, unless that has no layers.
  [[nodiscard]] bool build(std::span<const Face> capsules);
  // False if it must be built again instead, since its layout no longer suits or memory is short.
  [[nodiscard]] bool insert(uint32_t item, const Face& capsule);
  void erase(uint32_t item, const Face& capsule);

  // Visits each item that may meet the capsule, some more than once, working from its end `a`.
  // Stops, and returns false, as soon as `visit` does.
  template <class Visit>
  bool all_near(const Face& capsule, Visit visit) const {
    return all_spans(capsule, [&](uint32_t row, uint32_t first, uint32_t end) {
      const uint32_t* starts = starts_of(row);
      for (uint32_t at = starts[first]; at < starts[end]; ++at) {
        if (!visit(items_[at])) {
          return false;
        }
      }
      return true;
    });
  }

 private:
  struct Range {
    int32_t low = 0;
    int32_t high = -1;
  };

  // Visits, as (row, first, end), the buckets that the capsule covers.
  template <class Visit>
  [[nodiscard]] bool all_spans(const Face& capsule, Visit visit) const {
    const Vec a = (capsule.a - origin_) * per_length_;
    const Vec b = (capsule.b - origin_) * per_length_;
    // The extra covers rounding.
    const float reach = capsule.radius * per_length_ + 0.01F;
    const int32_t low_row = std::max(cell_of(std::min(a.y, b.y) - reach), used_rows_.low);
    const int32_t high_row = std::min(cell_of(std::max(a.y, b.y) + reach), used_rows_.high);
    const float rise = b.y - a.y;
    const float per_rise = std::abs(rise) > 1 ? 1 / rise : 0;
    for (int32_t step = 0; step <= high_row - low_row; ++step) {
      const int32_t row = rise < 0 ? high_row - step : low_row + step;
      float from = a.x;
      float to = b.x;
      if (std::abs(rise) > 1) {
        const float bottom = static_cast<float>(row) - a.y;
        from = a.x + (b.x - a.x) * std::clamp((bottom - reach) * per_rise, 0.0F, 1.0F);
        to = a.x + (b.x - a.x) * std::clamp((bottom + 1 + reach) * per_rise, 0.0F, 1.0F);
      }
      const int32_t low = std::max(cell_of(std::min(from, to) - reach), used_columns_.low);
      const int32_t high = std::min(cell_of(std::max(from, to) + reach), used_columns_.high);
      if (low > high) {
        continue;
      }
      uint32_t first = wrapped(low, columns_);
      for (uint32_t left = std::min(static_cast<uint32_t>(high - low + 1), columns_); left > 0;) {
        const uint32_t end = std::min(first + left, columns_);
        if (!visit(wrapped(row, rows_), first, end)) {
          return false;
        }
        left -= end - std::exchange(first, 0);
      }
    }
    return true;
  }

  static uint32_t wrapped(int32_t place, uint32_t count) {
    const auto size = static_cast<int32_t>(count);
    return static_cast<uint32_t>(
        static_cast<uint32_t>(place) < count ? place : (place % size + size) % size);
  }
  [[nodiscard]] const uint32_t* starts_of(uint32_t row) const {
    return &starts_[size_t{row} * (columns_ + 1)];
  }
  uint32_t* starts_of(uint32_t row) { return &starts_[size_t{row} * (columns_ + 1)]; }
  void lay_out(std::span<const Face> capsules);
  [[nodiscard]] bool make_room(uint32_t row, uint32_t count);

  Vec origin_;
  float per_length_ = 0;
  uint32_t columns_ = 0;
  uint32_t rows_ = 0;
  Range used_columns_;  // before wrapping
  Range used_rows_;
  size_t spare_entries_ = 0;     // that it may yet take before it is too crowded
  Buffer<uint32_t> starts_;      // for each row: where each bucket starts, and where the last ends
  Buffer<uint32_t> row_limits_;  // where each row's room ends
  Buffer<uint32_t> items_;
};

}  // namespace beset::internal
