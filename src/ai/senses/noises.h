// The noises that the game makes, until all who might hear them have.
//
// A noise carries in a straight line, or round walls by the routes of the smallest kind. Those may
// take some ticks to find.
#pragma once

#include "ai/targeting/view.h"

namespace beset::internal {

struct Noise {
  Vec place;
  float height = 0;
  float loudness = 1;
  beset_target source{};
  uint32_t made_at = 0;  // the stamp of its first tick, once that has come
};

class Noises {
 public:
  explicit Noises(const Allocator& allocator) : list(allocator) {}

  // Past the limit, it takes the place of the oldest. False when there is no memory.
  [[nodiscard]] bool add(const Noise& noise);
  void spread(const TargetingView& view);
  void serialize(Serializer& serializer);

  Buffer<Noise> list;  // oldest first
};

}  // namespace beset::internal
