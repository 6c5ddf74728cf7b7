// The targets that can be chosen, as a k-d tree for each kind.
#pragma once

#include "agents/targets.h"
#include "ai/targeting/point_trees.h"

namespace beset::internal {

class TargetIndex : public PointTrees {
 public:
  explicit TargetIndex(const Allocator& allocator)
      : PointTrees(allocator),
        roots(allocator),
        listed_(allocator),
        fresh_(allocator),
        fresh_roots_(allocator) {}

  [[nodiscard]] bool reserve(const Targets& targets);
  // Lists the targets that are on and not `closed`, which is by slot. A kind whose list is as it
  // was keeps its tree, so lures that lie still cost little.
  void update(const Targets& targets, std::span<const uint8_t> closed);

  Buffer<Node> roots;  // by kind

 private:
  Buffer<Entry> listed_;  // by kind, then slot, as the trees were built from
  Buffer<Entry> fresh_;
  Buffer<Node> fresh_roots_;
};

}  // namespace beset::internal
