// Makes roadmaps from the nodes of either navigator.
//
// The patches that it has found are kept from one to the next. Each is a pure function of the
// level, so no result depends on which are here, and no snapshot holds any.
#pragma once

#include <functional>

#include "core/table.h"
#include "nav/roadmap.h"

namespace beset::internal {

struct RouteNode {
  bool operator==(const RouteNode&) const = default;

  Cell cell;
  uint32_t index;  // tells apart those in one cell
};

// The free nodes for one size of body.
class RouteNodes {
 public:
  struct Found {
    void add(RouteNode node) {
      if (count < nodes.size()) {
        nodes[count++] = node;
      }
    }
    [[nodiscard]] std::span<const RouteNode> all() const { return {nodes.data(), count}; }

    std::array<RouteNode, 64> nodes;
    size_t count = 0;
  };

  // Whether the budget has paid for a tile, or now does. The rest ask only about such tiles.
  virtual bool pay_for(Cell tile) = 0;
  virtual void list_in(Cell cell, Found& found) = 0;
  virtual void list_steps(RouteNode node, Found& found) = 0;
  virtual Spot spot(RouteNode node) = 0;
  virtual uint8_t toll(RouteNode node) = 0;

 protected:
  ~RouteNodes() = default;
};

class Patches {
 public:
  explicit Patches(const Allocator& allocator)
      : blocks_(allocator),
        known_(allocator),
        members_(allocator),
        ways_(allocator),
        open_(allocator),
        mapped_(allocator) {}

  // Dijkstra's search from the spot of the walls. `key` stands for the nodes. The map is clear, and
  // stays so if no node is near or there is no memory.
  void map_round(const Walls& walls, RouteNodes& nodes, uint64_t key, Roadmap& map);
  void clear();

 private:
  static constexpr uint32_t unknown = UINT32_MAX;

  struct Block {
    uint64_t key;
    uint32_t first;  // of its patches
  };
  struct Known {
    Roadmap::Ground ground;
    uint32_t next_in_block;
    uint32_t first_member;
    uint32_t member_count;
    uint32_t first_way = unknown;
    uint32_t way_count = 0;
    // These are of the search with that number.
    uint64_t search = 0;
    float distance = 0;
    uint16_t parent = 0;
    uint16_t place = Roadmap::none;  // in the map
  };
  struct Open {
    // The order of offers settles ties, since the numbers of patches depend on what was kept.
    bool operator>(const Open& other) const {
      return distance != other.distance ? distance > other.distance : offer > other.offer;
    }

    float distance;
    uint32_t offer;
    uint32_t patch;
  };

  bool pay_round(Cell block);
  std::optional<RouteNode> node_near(const Walls& walls, const Lattice& lattice);
  // These two give `unknown` and false when there is no memory.
  uint32_t patch_with(RouteNode node);
  bool find_ways(uint32_t patch, float least_length);
  uint32_t add_patch(RouteNode first);
  bool offer(uint32_t patch, uint16_t parent, float distance);
  bool search(uint32_t start, float distance, Roadmap& map);
  void copy_to(Roadmap& map);

  Table<Block> blocks_;
  Buffer<Known> known_;
  Buffer<RouteNode> members_;
  Buffer<Roadmap::Way> ways_;
  uint64_t revision_ = 0;  // of the walls

  // Of the present search.
  RouteNodes* nodes_ = nullptr;
  uint64_t key_ = 0;
  uint64_t searches_ = 0;
  uint32_t offers_ = 0;
  Buffer<Open> open_;
  Buffer<uint32_t> mapped_;  // the patch at each place in the map
};

// Remembers, for one search, the tiles that `pay` has given, which may be null.
template <class Tile>
class PaidTiles {
 public:
  const Tile* at(Cell place, auto pay) {
    Seen& seen = seen_[place_in_block(place)];
    if (seen.place != place) {
      seen = {place, pay(place)};
    }
    return seen.tile;
  }

 private:
  struct Seen {
    Cell place{INT32_MAX, 0};
    const Tile* tile = nullptr;
  };

  std::array<Seen, size_t{block_tiles} * block_tiles> seen_;
};

}  // namespace beset::internal
