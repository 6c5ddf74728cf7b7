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

  // A target's distance from a place, with its slot to settle a tie.
  struct Found {
    float squared = -1;
    uint32_t slot = 0;

    auto operator<=>(const Found&) const = default;
  };
  // Lowers `best` to the nearest in that tree that comes after `last`. `squared_distance` takes an
  // entry, and is no less than its distance from `place`.
  template <class Measure>
  void find_next(Node node, Vec place, Found last, Measure squared_distance, Found& best) const {
    if (node.is_leaf()) {
      for (uint32_t at = node.first; at < node.end; ++at) {
        const Found found{squared_distance(entries[at]), entries[at].slot};
        best = found > last && found < best ? found : best;
      }
    } else if (const Split& split = splits[node.middle()];
               split.box.squared_distance_to(place) <= best.squared) {
      const bool lower_first = place[split.axis] < split.at;
      find_next(lower_first ? node.lower() : node.upper(), place, last, squared_distance, best);
      find_next(lower_first ? node.upper() : node.lower(), place, last, squared_distance, best);
    }
  }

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
