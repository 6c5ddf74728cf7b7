// Where things have changed since the step last looked.
#pragma once

#include <array>
#include <span>

#include "common/math/vec.h"

namespace beset::internal {

class Serializer;

class Changes {
 public:
  void add(const Box& box);
  [[nodiscard]] std::span<const Box> boxes() const { return {boxes_.data(), count_}; }
  void clear() { count_ = 0; }
  void serialize(Serializer& serializer);

 private:
  std::array<Box, 16> boxes_;
  size_t count_ = 0;
};

}  // namespace beset::internal
