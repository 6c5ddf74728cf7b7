// A binary heap with the least entry first. Unlike the standard library's, it lays its entries out
// alike everywhere, so a snapshot can hold it as it is.
#pragma once

#include "core/buffer.h"

namespace beset::internal {

template <class T>
class Heap {
 public:
  explicit Heap(const Allocator& allocator) : list(allocator) {}

  [[nodiscard]] bool empty() const { return list.empty(); }
  [[nodiscard]] const T& top() const { return list[0]; }

  [[nodiscard]] bool push(const T& entry) {
    if (!list.push(entry)) {
      return false;
    }
    size_t place = list.size() - 1;
    for (; place > 0 && entry < list[(place - 1) / 2]; place = (place - 1) / 2) {
      list[place] = list[(place - 1) / 2];
    }
    list[place] = entry;
    return true;
  }

  T pop() {
    const T first = std::exchange(list[0], list[list.size() - 1]);
    list.truncate(list.size() - 1);
    if (!empty()) {
      sink(0);
    }
    return first;
  }

  // After a change to `list` itself.
  void reorder() {
    for (size_t place = list.size() / 2; place-- > 0;) {
      sink(place);
    }
  }

  Buffer<T> list;

 private:
  void sink(size_t place) {
    const T entry = list[place];
    for (size_t child = 2 * place + 1; child < list.size(); child = 2 * place + 1) {
      child += child + 1 < list.size() && list[child + 1] < list[child] ? 1U : 0U;
      if (!(list[child] < entry)) {
        break;
      }
      list[std::exchange(place, child)] = list[child];
    }
    list[place] = entry;
  }
};

}  // namespace beset::internal
