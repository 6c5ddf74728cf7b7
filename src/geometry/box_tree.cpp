#include "geometry/box_tree.h"

#include <numeric>

namespace beset::internal {

namespace {

// Returns the axis. Ties go by number, so that every standard library gives the same halves.
uint32_t halve(std::span<const Box> boxes, std::span<uint32_t> items, uint32_t first_half) {
  Box spread{boxes[items[0]].middle(), boxes[items[0]].middle()};
  for (const uint32_t item : items) {
    spread = spread.joined({boxes[item].middle(), boxes[item].middle()});
  }
  const Vec size = spread.high - spread.low;
  const uint32_t axis = size.x >= std::max(size.y, size.z) ? 0 : (size.y >= size.z ? 1 : 2);
  std::ranges::nth_element(items, items.subspan(first_half).begin(), {}, [&](uint32_t item) {
    return std::pair(boxes[item].low[axis] + boxes[item].high[axis], item);
  });
  return axis;
}

void order_leaf(std::span<const Box> boxes, std::span<uint32_t> items) {
  if (items.size() > 1) {
    const auto half = static_cast<uint32_t>(items.size() / 2);
    halve(boxes, items, half);
    order_leaf(boxes, items.first(half));
    order_leaf(boxes, items.subspan(half));
  }
}

}  // namespace

void BoxTree::add_nodes(std::span<const Box> boxes, uint32_t first, uint32_t count,
                        uint32_t leaf_size) {
  const std::span<uint32_t> items = std::span(order).subspan(first, count);
  if (count <= leaf_size) {
    order_leaf(boxes, items);
    nodes.push_reserved({{}, first, static_cast<uint16_t>(count), 0, 0});
    return;
  }
  const uint32_t half = ((count - 1) / leaf_size + 1) / 2 * leaf_size;
  const uint32_t parent = nodes.count();
  nodes.push_reserved({{}, 0, 0, static_cast<uint16_t>(halve(boxes, items, half)), 0});
  add_nodes(boxes, first, half, leaf_size);
  nodes[parent].first = nodes.count();
  add_nodes(boxes, first + half, count - half, leaf_size);
}

bool BoxTree::build(std::span<const Box> boxes, uint32_t leaf_size) {
  nodes.clear();
  if (boxes.empty()) {
    return true;
  }
  if (!nodes.reserve(2 * (boxes.size() / leaf_size + 1)) || !order.resize(boxes.size())) {
    return false;
  }
  std::iota(order.begin(), order.end(), 0U);
  add_nodes(boxes, 0, order.count(), leaf_size);
  refit(boxes);
  return true;
}

float BoxTree::refit(std::span<const Box> boxes) {
  float total = 0;
  for (size_t index = nodes.size(); index-- > 0;) {
    Node& node = nodes[index];
    node.box = node.count > 0 ? boxes[order[node.first]]
                              : nodes[index + 1].box.joined(nodes[node.first].box);
    for (uint32_t item = 1; item < node.count; ++item) {
      node.box = node.box.joined(boxes[order[node.first + item]]);
    }
    if (node.count == 0) {
      node.split =
          (nodes[index + 1].box.high[node.axis] + nodes[node.first].box.low[node.axis]) / 2;
    }
    const Vec size = node.box.high - node.box.low;
    total += size.x + size.y + size.z;
  }
  return total;
}

}  // namespace beset::internal
