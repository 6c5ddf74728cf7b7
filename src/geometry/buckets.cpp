#include "geometry/buckets.h"

#include <cstring>

namespace beset::internal {
namespace {

Box box_of(const Face& capsule) {
  return Box{lowest(capsule.a, capsule.b), highest(capsule.a, capsule.b)}.widened(capsule.radius);
}

}  // namespace

// A few buckets an item, so that the grid's size follows the items and not the space between them.
void Buckets::lay_out(std::span<const Face> capsules) {
  Box extent;
  float count = 0;
  float total_size = 0;
  float total_area = 0;
  for (const Face& capsule : capsules) {
    if (capsule.mask != 0) {
      extent = count > 0 ? extent.joined(box_of(capsule)) : box_of(capsule);
      ++count;
      const float size = length(capsule.b - capsule.a) + 2 * capsule.radius;
      total_size += size;
      total_area += size * 2 * capsule.radius;
    }
  }
  count = std::max(count, 1.0F);
  const Vec size = extent.high - extent.low;
  // The later terms keep a thin extent, and items that are long or broad, from filling memory.
  const float side = std::max({std::sqrt(size.x * size.y / (4 * count)),
                               std::max(size.x, size.y) / (4 * count), total_size / (16 * count),
                               std::sqrt(total_area / (16 * count)), limits::smallest_length});
  origin_ = extent.low;
  per_length_ = 1 / side;
  used_columns_ = {0, cell_of(size.x * per_length_)};
  used_rows_ = {0, cell_of(size.y * per_length_)};
  columns_ = static_cast<uint32_t>(used_columns_.high) + 1;
  rows_ = static_cast<uint32_t>(used_rows_.high) + 1;
}

bool Buckets::build(std::span<const Face> capsules) {
  const auto give_up = [&] {
    used_rows_ = {};
    spare_entries_ = 0;
    return capsules.empty();
  };
  lay_out(capsules);
  const auto for_each_entry = [&](auto visit) {
    for (uint32_t item = 0; item < capsules.size(); ++item) {
      if (capsules[item].mask != 0) {
        (void)all_spans(capsules[item], [&](uint32_t row, uint32_t first, uint32_t end) {
          for (uint32_t bucket = first; bucket < end; ++bucket) {
            visit(starts_of(row)[bucket], item);
          }
          return true;
        });
      }
    }
  };
  starts_.clear();
  if (capsules.empty() || !starts_.resize(size_t{rows_} * (columns_ + 1)) ||
      !row_limits_.resize(rows_)) {
    return give_up();
  }
  for_each_entry([](uint32_t& count, uint32_t) { ++count; });
  uint32_t total = 0;
  for (uint32_t row = 0; row < rows_; ++row) {
    for (uint32_t& start : std::span(starts_of(row), columns_ + 1)) {
      start = total += start;
    }
    row_limits_[row] = total;
  }
  // Rows that grow move to the end, and that should not copy all the others.
  items_.clear();
  if (!items_.reserve(size_t{2} * total) || !items_.resize(total)) {
    return give_up();
  }
  for_each_entry([&](uint32_t& start, uint32_t item) { items_[--start] = item; });
  spare_entries_ = size_t{2} * total;
  return true;
}

bool Buckets::make_room(uint32_t row, uint32_t count) {
  const std::span starts(starts_of(row), columns_ + 1);
  if (starts.back() + count <= row_limits_[row]) {
    return true;
  }
  const uint32_t old = starts.front();
  const uint32_t fresh = items_.count();
  const size_t room = (size_t{starts.back()} - old + count) * 3 / 2 + 8;
  if (fresh + room > UINT32_MAX || !items_.reserve_more(room) || !items_.resize(fresh + room)) {
    return false;
  }
  std::copy(items_.data() + old, items_.data() + starts.back(), items_.data() + fresh);
  for (uint32_t& start : starts) {
    start += fresh - old;
  }
  row_limits_[row] = items_.count();
  return true;
}

bool Buckets::insert(uint32_t item, const Face& capsule) {
  // In buckets. Further out, rounding would exceed what a search allows for.
  constexpr int32_t farthest = 8192;
  const Box box = box_of(capsule);
  const Vec low = (box.low - origin_) * per_length_;
  const Vec high = (box.high - origin_) * per_length_;
  if (spare_entries_ == 0 || std::max({-low.x, -low.y, high.x, high.y}) > farthest) {
    return false;
  }
  used_columns_ = {std::min(used_columns_.low, cell_of(low.x)),
                   std::max(used_columns_.high, cell_of(high.x))};
  used_rows_ = {std::min(used_rows_.low, cell_of(low.y)),
                std::max(used_rows_.high, cell_of(high.y))};
  return all_spans(capsule, [&](uint32_t row, uint32_t first, uint32_t end) {
    const uint32_t count = end - first;
    if (count >= spare_entries_ || !make_room(row, count)) {
      return false;
    }
    spare_entries_ -= count;
    uint32_t* starts = starts_of(row);
    uint32_t* items = items_.data();
    std::copy_backward(items + starts[end], items + starts[columns_],
                       items + starts[columns_] + count);
    for (uint32_t bucket = end; bucket-- > first;) {
      uint32_t* last = items + starts[bucket + 1] + (bucket - first);
      *last = item;
      std::memmove(last - (starts[bucket + 1] - starts[bucket]), items + starts[bucket],
                   (starts[bucket + 1] - starts[bucket]) * sizeof item);
      starts[bucket + 1] += bucket - first + 1;
    }
    for (uint32_t& start : std::span(starts, columns_ + 1).subspan(end + 1)) {
      start += count;
    }
    return true;
  });
}

void Buckets::erase(uint32_t item, const Face& capsule) {
  (void)all_spans(capsule, [&](uint32_t row, uint32_t first, uint32_t end) {
    uint32_t* starts = starts_of(row);
    uint32_t* items = items_.data();
    uint32_t kept = starts[first];
    uint32_t at = kept;
    for (uint32_t bucket = first; bucket < end; ++bucket) {
      for (; at < starts[bucket + 1]; ++at) {
        items[kept] = items[at];
        kept += items[at] != item ? 1U : 0U;
      }
      starts[bucket + 1] = kept;
    }
    if (const uint32_t count = at - kept; count > 0) {
      std::copy(items + at, items + (end < columns_ ? starts[columns_] : at), items + kept);
      for (uint32_t& start : std::span(starts, columns_ + 1).subspan(end + 1)) {
        start -= count;
      }
      spare_entries_ += count;
    }
    return true;
  });
}

}  // namespace beset::internal
