// A tree of boxes with sixteen children to a node, so that one point or one ray tests them a vector
// at a time. Its last level holds the items' own boxes.
#pragma once

#include "core/simd/instruction_set.h"
#include "geometry/box_tree.h"

namespace beset::internal {

class WideTree {
 public:
  static constexpr uint32_t width = widest_lanes;
  // Six levels hold 16 million items. Each leaves its other children waiting.
  static constexpr uint32_t most_waiting = 8 * width;

  struct alignas(64) Node {
    std::array<std::array<float, width>, 3> low, high;  // by axis; inside out past the last child
    uint32_t first = 0;  // its children are consecutive: nodes, or places in the order of items
    uint32_t is_last = 0;
  };

  explicit WideTree(const Allocator& allocator) : nodes(allocator) {}

  // From a tree of the same boxes whose leaves have `width` items. False when there is no memory.
  [[nodiscard]] bool build(const BoxTree& tree, std::span<const Box> boxes);

  Buffer<Node> nodes;  // the root is the first

 private:
  void fill(uint32_t index, const BoxTree& tree, uint32_t from, std::span<const Box> boxes);
};

}  // namespace beset::internal
