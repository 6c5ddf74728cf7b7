// A list whose entries can also be found by their 64-bit `key`. It keeps the order in which they
// were added, so that walking it gives the same results everywhere.
#pragma once

#include <bit>

#include "core/buffer.h"

namespace beset::internal {

// A key for a pair. Two pairs share one about once in 2^64.
inline uint64_t joint_key(uint64_t first, uint64_t second) {
  const auto stir = [](uint64_t word) {
    word *= 0x9E3779B97F4A7C15U;
    return word ^ (word >> 31U);
  };
  return stir(stir(stir(first + 1) ^ second));
}

template <class T>
class Table {
 public:
  explicit Table(const Allocator& allocator) : list(allocator), places_(allocator) {}

  [[nodiscard]] const T* find(uint64_t key) const {
    const uint32_t place = places_.empty() ? 0 : places_[probe(key)];
    return place != 0 ? &list[place - 1] : nullptr;
  }
  [[nodiscard]] T* find(uint64_t key) { return const_cast<T*>(std::as_const(*this).find(key)); }

  // Its key is new. Null when there is no memory. Other entries may move.
  T* add(T entry) {
    if (!list.reserve_more(1) || (2 * list.size() + 2 > places_.size() && !reindex())) {
      return nullptr;
    }
    places_[probe(entry.key)] = list.count() + 1;
    list.push_reserved(std::move(entry));
    return &list[list.size() - 1];
  }

  template <class Test>
  void erase_if(Test test) {
    if (list.erase_if(test)) {
      fill_places();
    }
  }

  void clear() {
    list.clear();
    fill_places();
  }

  // After a change to `list` itself.
  [[nodiscard]] bool reindex() {
    constexpr size_t least_places = 8;
    const size_t size =
        std::max({std::bit_ceil(2 * list.size() + 2), places_.size(), least_places});
    if (!places_.resize(size)) {
      return false;
    }
    fill_places();
    return true;
  }

  [[nodiscard]] T* begin() { return list.begin(); }
  [[nodiscard]] T* end() { return list.end(); }
  [[nodiscard]] const T* begin() const { return list.begin(); }
  [[nodiscard]] const T* end() const { return list.end(); }

  Buffer<T> list;

 private:
  // Where the key is, or would go.
  [[nodiscard]] size_t probe(uint64_t key) const {
    const size_t mask = places_.size() - 1;
    size_t at = static_cast<size_t>((key * 0x9E3779B97F4A7C15U) >> 40U) & mask;
    while (places_[at] != 0 && list[places_[at] - 1].key != key) {
      at = (at + 1) & mask;
    }
    return at;
  }

  void fill_places() {
    std::ranges::fill(places_, 0);
    for (uint32_t place = 0; place < list.count(); ++place) {
      places_[probe(list[place].key)] = place + 1;
    }
  }

  Buffer<uint32_t> places_;  // in the list, from 1. At most half are in use
};

}  // namespace beset::internal
