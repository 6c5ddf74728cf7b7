// The free space round the solids that stand still, as a graph for one size of body.
//
// It is a sparse voxel octree, as in Brewer's "3D Flight Navigation Using Sparse Voxel Octrees"
// (Game AI Pro 3). A cube that no solid comes near is one node, however large, so the nodes grow
// with the solids' surface. Every part is made when it is first asked for, and depends only on the
// scenery. So no result depends on what has been made, and no snapshot holds any of it.
#pragma once

#include "core/owned.h"
#include "core/table.h"
#include "geometry/scenery.h"
#include "geometry/still_solids.h"
#include "nav/volume/cube.h"

namespace beset::internal {

class Octree {
 public:
  // A brick has at most two nodes in each of its cells.
  static constexpr uint32_t node_bits = 10;
  static constexpr uint32_t node_mask = (1U << node_bits) - 1;
  static constexpr uint32_t unlinked = UINT32_MAX;

  struct Link {
    uint64_t block : 53;
    uint64_t node : node_bits;
    uint64_t is_tight : 1;  // the body must brush past something
  };

  struct Node {
    Vec place;
    float clearance = 0;  // from there to the nearest solid, if that is within two of its sides
    uint32_t first_link = unlinked;
    uint32_t link_count : 21 = 0;
    uint32_t cube : 11 = 0;  // within a brick: its level, and then its first cell
  };

  // A brick, or a larger cube that is open, solid or split in eight.
  struct Block {
    static constexpr uint16_t no_node = UINT16_MAX;

    Block(const Allocator& allocator, const Cube& whole)
        : cube(whole), nodes(allocator), grid(allocator), links(allocator), beside(allocator) {}

    static uint32_t index_of(Voxel cell) {
      return static_cast<uint32_t>((cell[0] & 7) | (cell[1] & 7) << 3 | (cell[2] & 7) << 6);
    }
    [[nodiscard]] Cube cube_of(const Node& node) const;
    // Visits the number of each node whose cube meets those cells.
    template <class Visit>
    void for_each_node_in(const VoxelBox& cells, Visit visit) const;

    Cube cube;
    bool is_split = false;
    Buffer<Node> nodes;
    Buffer<uint16_t> grid;  // of a brick that is divided: each cell's first node
    Buffer<Link> links;
    Buffer<Block*> beside;  // those that touch its faces, as of `edition`
    uint64_t edition = 0;
    uint64_t serial = 0;
    uint64_t serials_beside = 0;  // a hash of theirs, to tell whether its links still hold
  };

  Octree(const Allocator& allocator, const Scenery& scenery, Gauge gauge);

  // These give null, nothing or only some when there is no memory, and set `lacked_memory`.
  Block* block(uint64_t key);
  // They last until the next call.
  std::span<const Link> links_of(Block& block, uint32_t node);
  // Visits each block that is not split, and meets those cells.
  template <class Visit>
  void for_each_block_in(const VoxelBox& cells, Visit visit, const Cube& within = {});

  // The scenery has changed in that box.
  void forget(const Box& change);
  // Whether that may have given the block other nodes.
  [[nodiscard]] static bool renumbers(const VoxelLattice& lattice, uint64_t key, const Box& change);

  // A snapshot's world takes over the map of the world that it replaces.
  void move_to(const Scenery& scenery) { scenery_ = &scenery; }
  [[nodiscard]] StillSolids solids() const { return StillSolids(scenery_->solids); }

  // Whether that ball is within the bounds, and clear of every solid.
  [[nodiscard]] bool is_open(const Ball& ball) const;

  float radius;
  VoxelLattice lattice;
  bool lacked_memory = false;
  uint32_t idle_sweeps = 0;

 private:
  struct Entry {
    uint64_t key;
    Owned<Block> block;
  };

  // In octree_nodes.cpp.
  [[nodiscard]] bool divide(Block& block, const Cube& cube) const;
  [[nodiscard]] std::optional<Node> node_near(Vec start, Gap gap, const Cube& cube) const;
  [[nodiscard]] bool add_node(Block& block, const Cube& cube, std::optional<Node> node) const;
  [[nodiscard]] Gap gap_in(const Cube& cube, Vec point) const;
  [[nodiscard]] std::optional<Box> room_in(const Cube& cube) const;

  // In octree_links.cpp.
  [[nodiscard]] bool find_neighbours(Block& block);
  enum class Passage : uint8_t { none, clear, tight };
  [[nodiscard]] Passage passage_between(const Node& one, const Node& other) const;

  const Allocator& allocator_;
  const Scenery* scenery_;
  Table<Entry> blocks_;
  uint64_t edition_ = 1;  // rises with every change
  uint64_t serials_ = 0;
};

inline Cube Octree::Block::cube_of(const Node& node) const {
  const auto at = [&](uint32_t axis) {
    return cube.low[axis] + static_cast<int32_t>(uint32_t{node.cube} >> 3 * axis & 7U);
  };
  return grid.empty() ? cube : Cube{{at(0), at(1), at(2)}, uint32_t{node.cube} >> 9U};
}

template <class Visit>
void Octree::Block::for_each_node_in(const VoxelBox& cells, Visit visit) const {
  VoxelBox both = cube.cells();
  if (nodes.empty() || !both.meets(cells)) {
    return;
  }
  if (grid.empty()) {
    visit(0U);
    return;
  }
  const auto raised = [&](Voxel cell) {
    return Voxel{std::max(cell[0], cells.low[0]), std::max(cell[1], cells.low[1]),
                 std::max(cell[2], cells.low[2])};
  };
  both.low = raised(both.low);
  for (size_t axis = 0; axis < 3; ++axis) {
    both.high[axis] = std::min(both.high[axis], cells.high[axis]);
  }
  for (int32_t z = both.low[2]; z < both.high[2]; ++z) {
    for (int32_t y = both.low[1]; y < both.high[1]; ++y) {
      for (int32_t x = both.low[0]; x < both.high[0]; ++x) {
        const uint32_t first = grid[index_of({x, y, z})];
        // A larger cube is visited at the first of its cells.
        if (first == no_node || raised(cube_of(nodes[first]).low) != Voxel{x, y, z}) {
          continue;
        }
        visit(first);
        if (first + 1 < nodes.size() && nodes[first + 1].cube == nodes[first].cube) {
          visit(first + 1);
        }
      }
    }
  }
}

template <class Visit>
void Octree::for_each_block_in(const VoxelBox& cells, Visit visit, const Cube& within) {
  Block* found = within.cells().meets(cells) ? block(within.key()) : nullptr;
  if (found != nullptr && !found->is_split) {
    visit(*found);
  }
  for (int32_t child = 0; found != nullptr && found->is_split && child < 8; ++child) {
    for_each_block_in(cells, visit, within.child(child));
  }
}

}  // namespace beset::internal
