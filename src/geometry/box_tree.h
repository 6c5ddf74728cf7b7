// A binary tree of boxes, split at the median.
#pragma once

#include <array>

#include "common/math/vec.h"
#include "core/buffer.h"

namespace beset::internal {

class BoxTree {
 public:
  struct Node {
    Box box;
    uint32_t first = 0;  // a leaf's first place in `order`; otherwise the second child
    uint16_t count = 0;  // 0 unless it is a leaf. The first child is the next node
    uint16_t axis = 0;   // on which the second child lies above `split`
    float split = 0;
  };

  explicit BoxTree(const Allocator& allocator) : nodes(allocator), order(allocator) {}

  // Every leaf but the last is full. For no more boxes than before, it allocates nothing.
  [[nodiscard]] bool build(std::span<const Box> boxes, uint32_t leaf_size);
  // Follows boxes that have moved. Returns the nodes' total size, which grows as the tree decays.
  float refit(std::span<const Box> boxes);

  // Visits each leaf that `may_matter` lets through, with all above it. The child that is nearer
  // `from` comes first, so that a test that tightens as it goes skips the most.
  template <class Test, class Visit>
  void search(Vec from, Test may_matter, Visit visit) const {
    for (Walk walk(*this, from); walk.node() != nullptr;) {
      const Node& node = *walk.node();
      const bool enters = may_matter(node.box);
      if (enters && node.count > 0) {
        visit(node.first, node.count);
      }
      walk.next(enters);
    }
  }

  // The same search, for a caller that cannot pass its test as a function.
  class Walk {
   public:
    Walk(const BoxTree& tree, Vec from)
        : root_(tree.nodes.data()),
          node_(tree.nodes.empty() ? nullptr : root_),
          from_{from.x, from.y, from.z} {}

    // Null after the last.
    [[nodiscard]] const Node* node() const { return node_; }
    void next(bool enters) {
      if (!enters || node_->count > 0) {
        node_ = depth_ > 0 ? waiting_[--depth_] : nullptr;
        return;
      }
      const Node* first = node_ + 1;
      const Node* second = root_ + node_->first;
      const bool swaps = from_[node_->axis] > node_->split;
      waiting_[depth_++] = swaps ? first : second;
      node_ = swaps ? second : first;
    }

   private:
    const Node* root_;
    const Node* node_;
    std::array<float, 3> from_;
    std::array<const Node*, 32> waiting_;
    uint32_t depth_ = 0;
  };

  Buffer<Node> nodes;
  Buffer<uint32_t> order;  // the boxes' numbers, with neighbours together

 private:
  void add_nodes(std::span<const Box> boxes, uint32_t first, uint32_t count, uint32_t leaf_size);
};

}  // namespace beset::internal
