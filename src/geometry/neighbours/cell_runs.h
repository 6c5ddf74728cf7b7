// One class of body sizes in the neighbour grid, and ways to walk the rows in a block of its cells.
#pragma once

#include <span>
#include <utility>

#include "common/inline.h"
#include "common/math/vec.h"

namespace beset::internal {

// Bodies feel each other from this many times their two radii.
inline constexpr float contact_reach = 1.22F;

struct SizeClass {
  float smallest_radius = 0;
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

// Steps through runs that hold once each row whose body may be within so many of its radii of a
// box.
class CellRuns {
 public:
  CellRuns(std::span<const SizeClass> classes, const uint32_t* starts, const Box& box, float radii)
      : next_class_(classes.data()),
        end_class_(classes.data() + classes.size()),
        all_starts_(starts),
        box_(box),
        radii_(radii) {}

  // Sets `first` and `end`, or returns false after the last run.
  BESET_ALWAYS_INLINE bool next() {
    if (wrapped_ > 0) {
      first = starts_[0];
      end = starts_[std::exchange(wrapped_, 0)];
      return true;
    }
    if (lines_left_ == 0) {
      if (layers_left_ > 0) {
        --layers_left_;
        key_ += z_stride_ - lines_ * y_stride_;
      } else if (next_class_ != end_class_) {
        enter(*next_class_++);
      } else {
        return false;
      }
      lines_left_ = lines_;
    }
    const uint32_t key = key_ & key_mask_;
    const uint32_t end_key = std::min(key + width_, key_mask_ + 1);
    first = starts_[key];
    end = starts_[end_key];
    wrapped_ = key + width_ - end_key;
    key_ += y_stride_;
    --lines_left_;
    return true;
  }

  uint32_t first = 0;
  uint32_t end = 0;

 private:
  // Also moves the key to the first of them.
  BESET_ALWAYS_INLINE uint64_t cells_along(const SizeClass& size, float low, float high,
                                           uint32_t stride) {
    const float margin = size.largest_radius * radii_;
    const int32_t start = cell_of((low - margin) * size.cells_per_length);
    key_ += static_cast<uint32_t>(start) * stride;
    return static_cast<uint64_t>(int64_t{cell_of((high + margin) * size.cells_per_length)} - start +
                                 1);
  }

  BESET_ALWAYS_INLINE void enter(const SizeClass& size) {
    key_ = 0;
    const uint64_t width = cells_along(size, box_.low.x, box_.high.x, 1);
    const uint64_t lines = cells_along(size, box_.low.y, box_.high.y, size.y_stride);
    const uint64_t layers =
        size.z_stride == 0 ? 1 : cells_along(size, box_.low.z, box_.high.z, size.z_stride);
    const uint64_t table = uint64_t{size.key_mask} + 1;
    // Cells that would fold onto each other are read as one line, of the whole table.
    const bool folds = width > size.y_stride || layers * size.z_stride > table ||
                       lines * size.y_stride >
                           (size.z_stride == 0 ? table : std::min<uint64_t>(size.z_stride, table));
    key_ = folds ? 0 : key_;
    width_ = static_cast<uint32_t>(folds ? table : width);
    lines_ = folds ? 1 : static_cast<uint32_t>(lines);
    layers_left_ = folds ? 0 : static_cast<uint32_t>(layers - 1);
    starts_ = all_starts_ + size.table_start;
    key_mask_ = size.key_mask;
    y_stride_ = size.y_stride;
    z_stride_ = size.z_stride;
  }

  const SizeClass* next_class_;
  const SizeClass* end_class_;
  const uint32_t* all_starts_;
  Box box_;
  float radii_;
  const uint32_t* starts_ = nullptr;
  uint32_t key_ = 0, key_mask_ = 0, y_stride_ = 0, z_stride_ = 0;
  uint32_t width_ = 0, lines_ = 0, lines_left_ = 0, layers_left_ = 0;
  uint32_t wrapped_ = 0;  // cells from the start of the table that come next
};

}  // namespace beset::internal
