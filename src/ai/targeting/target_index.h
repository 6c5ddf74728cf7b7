// The targets that can be chosen, as a k-d tree for each kind.
//
// The trees are implicit. A node is a run of entries, split at its middle, and its box is kept at
// the index of that middle.
#pragma once

#include "agents/targets.h"

namespace beset::internal {

class TargetIndex {
 public:
  struct Entry {
    Vec position;
    float height =
        0;  // in a world with floors. The trees ignore it, which only makes them cautious
    uint32_t slot = 0;

    bool operator==(const Entry&) const = default;
  };

  struct Node {
    uint32_t first;
    uint32_t end;

    [[nodiscard]] bool is_leaf() const { return end - first <= 4; }
    [[nodiscard]] uint32_t middle() const { return (first + end) / 2; }
    [[nodiscard]] Node lower() const { return {first, middle()}; }
    [[nodiscard]] Node upper() const { return {middle(), end}; }
    bool operator==(const Node&) const = default;
  };

  struct Split {
    Box box;
    uint32_t axis = 0;
    float at = 0;
  };

  explicit TargetIndex(const Allocator& allocator)
      : entries(allocator),
        splits(allocator),
        roots(allocator),
        listed_(allocator),
        fresh_(allocator),
        fresh_roots_(allocator) {}

  [[nodiscard]] bool reserve(const Targets& targets);
  // Lists the targets that are on and not `closed`, which is by slot. A kind whose list is as it
  // was keeps its tree, so lures that lie still cost little.
  void update(const Targets& targets, std::span<const uint8_t> closed);

  Buffer<Entry> entries;
  Buffer<Split> splits;
  Buffer<Node> roots;  // by kind

 private:
  void build(Node node);

  Buffer<Entry> listed_;  // by kind, then slot, as the trees were built from
  Buffer<Entry> fresh_;
  Buffer<Node> fresh_roots_;
};

}  // namespace beset::internal
