#include "ai/targeting/point_trees.h"

namespace beset::internal {

void PointTrees::build(Node node) {
  if (node.is_leaf()) {
    return;
  }
  Entry* first = &entries[node.first];
  Entry* end = entries.data() + node.end;
  Split split{{first->position, first->position}};
  for (const Entry& entry : std::span(first, end)) {
    split.box = split.box.joined({entry.position, entry.position});
  }
  const Vec size = split.box.high - split.box.low;
  split.axis = size.z > std::max(size.x, size.y) ? 2 : (size.y > size.x ? 1 : 0);
  // Libraries order ties differently. A search is exact, so the tree's shape changes no answer.
  std::nth_element(first, &entries[node.middle()], end, [&](const Entry& a, const Entry& b) {
    return a.position[split.axis] < b.position[split.axis];
  });
  split.at = entries[node.middle()].position[split.axis];
  splits[node.middle()] = split;
  build(node.lower());
  build(node.upper());
}

}  // namespace beset::internal
