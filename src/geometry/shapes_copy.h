// A world's walls or ground as they once were. Copies share each wall that has not changed between
// them, and going back to one changes only the walls that differ.
#pragma once

#include "core/shared.h"
#include "geometry/shapes.h"

namespace beset::internal {

struct ShapesCopy {
  explicit ShapesCopy(const Allocator& allocator) : slots(allocator), list(allocator) {}

  uint64_t hash = 0;
  Slots slots;
  Buffer<Shared<Wall>> list;  // null for a free slot
};

// `earlier` may be null. The result is null when there is no memory.
Shared<ShapesCopy> copy_shapes(const Shapes& shapes, const Shared<ShapesCopy>& earlier,
                               const Allocator& allocator);

// Takes shapes back to a copy. Only the first step can fail, and it changes nothing.
class ShapesReturn {
 public:
  ShapesReturn(Shapes& shapes, const ShapesCopy& copy, const Allocator& allocator)
      : shapes_(shapes), copy_(copy), allocator_(allocator), slots_(allocator), walls_(allocator) {}

  [[nodiscard]] bool prepare();
  void commit();

 private:
  enum class Difference : uint8_t { none, in_tiles, other };

  [[nodiscard]] Difference difference_at(uint32_t slot) const;

  Shapes& shapes_;
  const ShapesCopy& copy_;
  const Allocator& allocator_;
  bool differs_ = false;
  Slots slots_;
  Buffer<Wall> walls_;  // for each slot with another difference
};

}  // namespace beset::internal
