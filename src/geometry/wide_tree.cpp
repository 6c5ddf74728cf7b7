#include "geometry/wide_tree.h"

namespace beset::internal {

namespace {

constexpr uint32_t levels_in_a_node = std::countr_zero(WideTree::width);

// The first child is never the shallower.
uint32_t height_of(const BoxTree& tree, uint32_t index) {
  uint32_t height = 0;
  for (; tree.nodes[index + height].count == 0; ++height) {
  }
  return height;
}

// Visits the nodes so many levels below that one, and any leaves above them.
void descend(const BoxTree& tree, uint32_t index, uint32_t levels, auto& visit) {
  if (levels == 0 || tree.nodes[index].count > 0) {
    visit(index);
    return;
  }
  descend(tree, index + 1, levels - 1, visit);
  descend(tree, tree.nodes[index].first, levels - 1, visit);
}

// It is the root that has fewer children, so that the many nodes near the leaves are full.
uint32_t levels_under(const BoxTree& tree, uint32_t index) {
  return (height_of(tree, index) - 1) % levels_in_a_node + 1;
}

size_t nodes_for(const BoxTree& tree, uint32_t index) {
  size_t count = 1;
  auto add = [&](uint32_t child) { count += nodes_for(tree, child); };
  if (tree.nodes[index].count == 0) {
    descend(tree, index, index == 0 ? levels_under(tree, 0) : levels_in_a_node, add);
  }
  return count;
}

}  // namespace

bool WideTree::build(const BoxTree& tree, std::span<const Box> boxes) {
  nodes.clear();
  if (!nodes.reserve(nodes_for(tree, 0))) {
    return false;
  }
  nodes.push_reserved({});
  fill(0, tree, 0, boxes);
  return true;
}

void WideTree::fill(uint32_t index, const BoxTree& tree, uint32_t from,
                    std::span<const Box> boxes) {
  const BoxTree::Node& source = tree.nodes[from];
  Node& node = nodes[index];
  node.is_last = source.count > 0 ? 1 : 0;
  node.first = source.count > 0 ? source.first : nodes.count();
  std::array<uint32_t, width> children{};
  uint32_t count = source.count;
  auto add = [&](uint32_t child) {
    children[count++] = child;
    nodes.push_reserved({});
  };
  if (source.count == 0) {
    descend(tree, from, from == 0 ? levels_under(tree, 0) : levels_in_a_node, add);
  }
  for (uint32_t child = 0; child < width; ++child) {
    constexpr float far = 1e18F;
    const Box box = child >= count     ? Box{{far, far, far}, {-far, -far, -far}}
                    : source.count > 0 ? boxes[tree.order[source.first + child]]
                                       : tree.nodes[children[child]].box;
    for (uint32_t axis = 0; axis < 3; ++axis) {
      node.low[axis][child] = box.low[axis];
      node.high[axis][child] = box.high[axis];
    }
  }
  for (uint32_t child = 0; source.count == 0 && child < count; ++child) {
    fill(node.first + child, tree, children[child], boxes);
  }
}

}  // namespace beset::internal
