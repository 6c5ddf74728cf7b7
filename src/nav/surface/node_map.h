// The places where one size of body can stand on a surface, and the steps between them.
//
// A cell has a node for each storey in it, and more at link ends and at a navmesh's corners. Tiles
// of them are built when they are first needed. Each is a pure function of the level, so no result
// depends on which are here. Walls only move and close nodes, so a tile's list outlasts a door.
#pragma once

#include "core/table.h"
#include "nav/routing/lattice.h"

namespace beset::internal {

struct GroundNode {
  enum Flag : uint8_t {
    free = 1,
    centred = 2,  // in its cell
    regular = 4,  // it is linked to eight that are, and its steps are the four along the axes
    inner = 8,    // and those are in its own tile
    has_hops = 16,
  };

  [[nodiscard]] bool is(Flag flag) const { return (flags & flag) != 0; }
  [[nodiscard]] Vec position() const { return {x, y}; }
  [[nodiscard]] Spot spot(float radius) const { return {{{x, y}, radius}, height, triangle}; }

  float x = 0;
  float y = 0;
  float height = 0;
  uint32_t triangle = no_triangle;
  float clearance = 0;  // up to the map's `roomy`
  uint32_t first_step = 0;
  uint8_t step_count = 0;
  uint8_t flags = 0;
  uint8_t toll = 0;
  uint8_t cell = 0;  // its place in the tile
};

struct NodeStep {
  static constexpr uint8_t own_tile = 4;
  static constexpr float units_per_cell = 32;

  [[nodiscard]] Cell tile_offset() const { return {tile % 3 - 1, tile / 3 - 1}; }
  [[nodiscard]] float cells() const { return static_cast<float>(length) * (1 / units_per_cell); }

  uint16_t node = 0;
  uint8_t tile = own_tile;  // of the nine round its own, row after row
  uint8_t length = 0;
};

// A node at one end of a link, and its twin at the other.
struct LinkHop {
  uint32_t node = 0;
  Crossing crossing;  // from this end, whether or not the link goes that way
  uint32_t sample = 0;
  Cell other_tile = {};
  uint32_t other_node = 0;
  float cost_out = infinity;  // in cells, or infinity if a body cannot go that way
  float cost_in = infinity;
};

struct NodeTile {
  explicit NodeTile(const Allocator& allocator)
      : nodes(allocator), steps(allocator), hops(allocator) {}

  // Counted from the tile's first.
  [[nodiscard]] std::pair<uint32_t, uint32_t> nodes_in(Cell cell) const {
    const size_t index = index_in(cell, tile_nodes);
    return {starts[index], starts[index + 1]};
  }
  [[nodiscard]] std::span<const NodeStep> steps_of(const GroundNode& node) const {
    return {steps.data() + node.first_step, node.step_count};
  }
  // It has one.
  [[nodiscard]] const LinkHop& hop_of(uint32_t node) const {
    return *std::ranges::lower_bound(hops, node, {}, &LinkHop::node);
  }

  Buffer<GroundNode> nodes;  // by cell
  Buffer<NodeStep> steps;
  Buffer<LinkHop> hops;  // by node
  std::array<uint16_t, nodes_per_tile + 1> starts{};
  CellBox consulted;  // the tiles that its steps and hops depend on
  int32_t work = 0;   // that building it takes, in cells of search
  bool is_placed = false;
  bool is_linked = false;
};

// All that decides where a body can go on a surface.
struct WalkerProfile {
  [[nodiscard]] uint64_t key() const;

  AgentProfile body;
  beset_link_sort links = 0;
  float spacing = 0;
};

class NodeMap {
 public:
  NodeMap(const Allocator& allocator, const WalkerProfile& walker);

  // These are null when there is no memory. A tile stays where it is until it is forgotten.
  const NodeTile* placed(const Scenery& scenery, Cell place);
  const NodeTile* linked(const Scenery& scenery, Cell place);

  [[nodiscard]] CellBox tiles_that_feel(const Scenery& scenery, const Box& change) const;
  void forget(const CellBox& tiles, Navigator::Changed what);

  [[nodiscard]] Walls walls(const Scenery& scenery) const {
    return Walls(scenery, lattice.profile.filter);
  }
  // Where a body stands to start from one of the places along a link. It is not grounded if there
  // is no room.
  [[nodiscard]] Spot spot_at_link(const Scenery& scenery, Crossing crossing, uint32_t sample) const;
  [[nodiscard]] uint32_t samples_of(const Link& link) const;

  Lattice lattice;
  beset_link_sort links;
  float roomy;  // a clearance that leaves room for a body anywhere in the cell
  uint32_t idle_sweeps = 0;

 private:
  struct Entry {
    TileKey key;
    Owned<NodeTile> tile;
  };

  NodeTile* tile_at(Cell place);
  // In node_placing.cpp and node_linking.cpp. False when there is no memory.
  [[nodiscard]] bool place_nodes(const Scenery& scenery, Cell place, NodeTile& tile) const;
  [[nodiscard]] bool link_nodes(const Scenery& scenery, Cell place, NodeTile& tile);
  [[nodiscard]] bool link_hops(const Scenery& scenery, NodeTile& tile);

  const Allocator& allocator_;
  Table<Entry> tiles_;
};

}  // namespace beset::internal
