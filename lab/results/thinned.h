#pragma once

#include <cstdint>
#include <vector>

namespace beset::lab {

// A list that never outgrows its limit. It keeps an even sample of all that was added, which ends
// with the latest.
template <class Item>
class Thinned {
 public:
  // `most` is even.
  explicit Thinned(size_t most) : most_(most) {}

  void add(Item item) {
    if (added_ == most_ * stride_) {
      for (size_t index = 0; index < most_ / 2; ++index) {
        items_[index] = std::move(items_[2 * index + 1]);
      }
      items_.resize(most_ / 2);
      stride_ *= 2;
    }
    items_.resize(added_++ / stride_ + 1);
    items_.back() = std::move(item);
  }
  [[nodiscard]] const std::vector<Item>& items() const { return items_; }

 private:
  size_t most_;
  size_t added_ = 0;
  size_t stride_ = 1;
  std::vector<Item> items_;
};

}  // namespace beset::lab
