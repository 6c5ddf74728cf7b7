// Finds the enemies near a place.
//
// Each class of body sizes has its own grid. A cell's key is its coordinates folded into a table
// that is sized by population, so empty space costs nothing. The horde's rows are sorted by key,
// so a line of cells is one run of rows. Distant cells may share a key: callers test distance.
#pragma once

#include <array>

#include "horde/horde.h"
#include "space/shuffle.h"

namespace beset::internal {

// Bodies feel each other from this many times their two radii.
inline constexpr float contact_reach = 1.22F;

struct SizeClass {
  float largest_radius = 0;
  float cells_per_length = 0;
  uint32_t first_row = 0;
  uint32_t end_row = 0;
  uint32_t key_mask = 0;
  uint32_t y_stride = 0;
  uint32_t z_stride = 0;  // 0 in 2D
  uint32_t table_start = 0;

  [[nodiscard]] uint32_t key_of(Vec point) const {
    const auto cell = [&](float at) {
      return static_cast<uint32_t>(cell_of(at * cells_per_length));
    };
    return (cell(point.x) + cell(point.y) * y_stride + cell(point.z) * z_stride) & key_mask;
  }

  // How many cells to look each way to cover `distance`.
  [[nodiscard]] uint32_t span_for(float distance) const {
    return static_cast<uint32_t>(cell_of(distance * cells_per_length * 1.004F)) + 1;
  }

  // How many consecutive keys can be looked round at once with no cell coming up twice. Zero when
  // the table is too small for the span, or when reading the whole class is cheaper.
  [[nodiscard]] uint32_t longest_run(uint32_t span) const {
    const uint64_t side = 2 * uint64_t{span} + 1;
    const uint64_t table = uint64_t{key_mask} + 1;
    const bool fits = side <= y_stride &&
                      (z_stride == 0 ? side * y_stride <= table
                                     : side * y_stride <= z_stride && side * z_stride <= table);
    return fits && end_row - first_row > 8 * side ? y_stride - 2 * span : 0;
  }
};

// Steps through the runs of rows in a block of cells. Any two rows near one key come in the same
// order whatever the block, which is what makes sums over neighbours the same at every vector
// width.
class Runs {
 public:
  Runs(const SizeClass& size, const uint32_t* starts, uint32_t low, uint32_t high, uint32_t span)
      : size_(size),
        starts_(starts),
        side_(2 * span + 1),
        cells_(high - low + side_),
        corner_(low - span * (1 + size.y_stride + size.z_stride)),
        layers_left_(size.z_stride == 0 ? 1 : side_) {
    if (size.longest_run(span) == 0) {
      layers_left_ = 0;
      wrapped_ = size.key_mask + 1;
    }
  }

  // Sets `first` and `end`, or returns false after the last run.
  bool next() {
    if (wrapped_ > 0) {
      first = size_.first_row;
      end = starts_[wrapped_];
      wrapped_ = 0;
      return true;
    }
    if (layers_left_ == 0) {
      return false;
    }
    const uint32_t key = (corner_ + line_ * size_.y_stride) & size_.key_mask;
    const uint32_t end_key = std::min(key + cells_, size_.key_mask + 1);
    first = starts_[key];
    end = starts_[end_key];
    wrapped_ = key + cells_ - end_key;
    if (++line_ == side_) {
      line_ = 0;
      corner_ += size_.z_stride;
      --layers_left_;
    }
    return true;
  }

  uint32_t first = 0;
  uint32_t end = 0;

 private:
  const SizeClass& size_;
  const uint32_t* starts_;
  uint32_t side_;
  uint32_t cells_;
  uint32_t corner_;
  uint32_t layers_left_;
  uint32_t line_ = 0;
  uint32_t wrapped_ = 0;  // cells from the start of the table that come next
};

class NeighbourGrid {
 public:
  static constexpr uint32_t most_classes = 16;

  explicit NeighbourGrid(const Allocator& allocator)
      : starts_(allocator), keys_(allocator), shuffle_(allocator), spare_floats_(allocator) {}

  [[nodiscard]] bool reserve(uint32_t capacity);

  // Puts the horde's rows in cell order. Rows in one cell keep their order.
  void sort(Horde& horde, beset_simd simd);

  [[nodiscard]] std::span<const SizeClass> classes() const {
    return {classes_.data(), class_count_};
  }

  // The rows within `span` cells of the keys from `low` to `high`, which are fewer than
  // longest_run apart unless that is zero.
  [[nodiscard]] Runs runs_near(const SizeClass& size, uint32_t low, uint32_t high,
                               uint32_t span) const {
    return {size, starts_.data() + size.table_start, low, high, span};
  }

  // Visits once each row whose body may be within `distance` of `point`.
  template <class Visit>
  void for_each_near(Vec point, float distance, Visit visit) const {
    for (const SizeClass& size : classes()) {
      const uint32_t key = size.key_of(point);
      const uint32_t span = size.span_for(distance + contact_reach * size.largest_radius);
      for (Runs runs = runs_near(size, key, key, span); runs.next();) {
        for (uint32_t row = runs.first; row < runs.end; ++row) {
          visit(row);
        }
      }
    }
  }

 private:
  void classify(const Horde& horde);
  void lay_out_tables(const Horde& horde);
  void order_by_key(uint32_t count);

  std::array<SizeClass, most_classes> classes_{};
  uint32_t class_count_ = 0;
  uint32_t table_size_ = 0;

  Buffer<uint32_t> starts_;  // the first row of each key, for all classes end to end
  Buffer<uint32_t> keys_;
  Shuffle shuffle_;
  Buffer<float> spare_floats_;
};

}  // namespace beset::internal
