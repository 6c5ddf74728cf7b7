// K-d trees of bodies, which share one list.
//
// The trees are implicit. A node is a run of entries, split at its middle, and its box is kept at
// the index of that middle.
#pragma once

#include "common/math/vec.h"
#include "core/buffer.h"

namespace beset::internal {

class PointTrees {
 public:
  struct Entry {
    Vec position;
    float radius = 0;
    // In a world with floors. The trees ignore it, which only makes them cautious.
    float height = 0;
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

  explicit PointTrees(const Allocator& allocator) : entries(allocator), splits(allocator) {}

  // Makes a run of entries into a tree.
  void build(Node node);

  // An entry's distance from a place, with its slot to settle a tie.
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
      scan_for_next(node, last, squared_distance, best);
    } else if (const Split& split = splits[node.middle()];
               split.box.squared_distance_to(place) <= best.squared) {
      const bool lower_first = place[split.axis] < split.at;
      find_next(lower_first ? node.lower() : node.upper(), place, last, squared_distance, best);
      find_next(lower_first ? node.upper() : node.lower(), place, last, squared_distance, best);
    }
  }

  // The same for a run that need not be a tree.
  template <class Measure>
  void scan_for_next(Node node, Found last, Measure squared_distance, Found& best) const {
    for (uint32_t at = node.first; at < node.end; ++at) {
      const Found found{squared_distance(entries[at]), entries[at].slot};
      if (found.squared <= best.squared && found > last && found < best) {
        best = found;
      }
    }
  }

  Buffer<Entry> entries;
  Buffer<Split> splits;
};

}  // namespace beset::internal
