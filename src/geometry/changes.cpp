#include "geometry/changes.h"

#include "core/serializer.h"

namespace beset::internal {

void Changes::add(const Box& box) {
  if (count_ < boxes_.size()) {
    boxes_[count_++] = box;
    return;
  }
  const auto girth = [](const Box& any) { return dot(any.high - any.low, {1, 1, 1}); };
  Box& nearest = *std::ranges::min_element(
      boxes_, {}, [&](const Box& old) { return girth(old.joined(box)) - girth(old); });
  nearest = nearest.joined(box);
}

void Changes::serialize(Serializer& serializer) {
  const uint32_t count = serializer.length(count_, boxes_.size());
  for (Box& box : std::span(boxes_).first(count)) {
    serializer(box);
  }
  if (serializer.reads()) {
    count_ = count;
  }
}

}  // namespace beset::internal
