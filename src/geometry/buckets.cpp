#include "geometry/buckets.h"

#include <numeric>

namespace beset::internal {

// A few buckets an item, so that the grid's size follows the items and not the space between them.
void Buckets::lay_out(std::span<const Face> capsules) {
  Box extent{capsules[0].a, capsules[0].a};
  float total_size = 0;
  float total_area = 0;
  for (const Face& capsule : capsules) {
    const Box box{lowest(capsule.a, capsule.b), highest(capsule.a, capsule.b)};
    extent = extent.joined(box.widened(capsule.radius));
    const float size = length(capsule.b - capsule.a) + 2 * capsule.radius;
    total_size += size;
    total_area += size * 2 * capsule.radius;
  }
  const auto count = static_cast<float>(capsules.size());
  const Vec size = extent.high - extent.low;
  // The later terms keep a thin extent, and items that are long or broad, from filling memory.
  const float side = std::max({std::sqrt(size.x * size.y / (4 * count)),
                               std::max(size.x, size.y) / (4 * count), total_size / (16 * count),
                               std::sqrt(total_area / (16 * count)), limits::smallest_length});
  origin_ = extent.low;
  per_length_ = 1 / side;
  columns_ = cell_of(size.x * per_length_) + 1;
  rows_ = cell_of(size.y * per_length_) + 1;
}

bool Buckets::build(std::span<const Face> capsules) {
  rows_ = 0;
  if (capsules.empty()) {
    return true;
  }
  lay_out(capsules);
  const auto for_each_bucket = [&](auto visit) {
    for (uint32_t item = 0; item < capsules.size(); ++item) {
      (void)all_spans(capsules[item], [&](uint32_t first, uint32_t end) {
        for (uint32_t bucket = first; bucket < end; ++bucket) {
          visit(bucket, item);
        }
        return true;
      });
    }
  };
  starts_.clear();
  if (!starts_.resize(static_cast<size_t>(rows_) * static_cast<size_t>(columns_) + 2)) {
    return false;
  }
  for_each_bucket([&](uint32_t bucket, uint32_t) { ++starts_[bucket + 2]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  if (!items_.resize(starts_[starts_.size() - 1])) {
    return false;
  }
  for_each_bucket([&](uint32_t bucket, uint32_t item) { items_[starts_[bucket + 1]++] = item; });
  return true;
}

}  // namespace beset::internal
