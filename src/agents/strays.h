// The rows that have changed since the last sort, so that the grid no longer says where they are.
#pragma once

#include "core/buffer.h"

namespace beset::internal {

class Strays {
 public:
  explicit Strays(const Allocator& allocator) : rows_(allocator), bits_(allocator) {}

  [[nodiscard]] bool reserve(size_t rows) {
    return rows_.reserve(rows) && bits_.resize(std::max(rows / 32 + 1, bits_.size()));
  }

  void add(uint32_t row) {
    if (!holds(row)) {
      bits_[row / 32] |= 1U << row % 32;
      rows_.push_reserved(row);
    }
  }

  void clear() {
    for (const uint32_t row : rows_) {
      bits_[row / 32] = 0;
    }
    rows_.clear();
  }

  [[nodiscard]] bool holds(uint32_t row) const { return (bits_[row / 32] >> row % 32 & 1U) != 0; }
  // Some may be past the last enemy.
  [[nodiscard]] std::span<const uint32_t> rows() const { return rows_; }

 private:
  Buffer<uint32_t> rows_;
  Buffer<uint32_t> bits_;
};

}  // namespace beset::internal
