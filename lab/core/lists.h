// Small things to do with a list.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "common/math/vec.h"

namespace beset::lab {

// Returns whether the list lacked it.
template <class Item>
bool add_unique(std::vector<Item>& list, const Item& item) {
  const bool is_new = std::find(list.begin(), list.end(), item) == list.end();
  if (is_new) {
    list.push_back(item);
  }
  return is_new;
}

// That many items, evenly spaced, or all if it has no more.
template <class Item>
std::vector<Item> even_sample(const std::vector<Item>& list, size_t most) {
  std::vector<Item> sample(std::min(list.size(), most));
  for (size_t index = 0; index < sample.size(); ++index) {
    sample[index] = list[index * list.size() / sample.size()];
  }
  return sample;
}

// The list has at least one item.
template <class List, class PointOf = std::identity>
internal::Box box_around(const List& list, PointOf point_of = {}) {
  internal::Box box{point_of(list[0]), point_of(list[0])};
  for (const auto& item : list) {
    box = box.joined({point_of(item), point_of(item)});
  }
  return box;
}

}  // namespace beset::lab
