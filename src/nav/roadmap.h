// The ground round a target as a coarse graph, for tactics that weigh many ways at once.
//
// A patch is what joins up within a block of the routes' cells, so the graph has every door that a
// route has, and a block has a patch for each storey and for each side of a thin wall.
#pragma once

#include "nav/routing/lattice.h"

namespace beset::internal {

class Roadmap {
 public:
  static constexpr uint32_t most_patches = 1024;
  static constexpr uint32_t most_ways = 10 * most_patches;
  static constexpr uint16_t none = UINT16_MAX;
  static constexpr int32_t block_cells = 3;  // along a side
  static_assert(tile_cells % block_cells == 0);

  // What a patch is, wherever the target may be.
  struct Ground {
    Spot spot;   // its node that is nearest its middle
    float cost;  // of each unit walked in it
    float area;  // as a share of a block
    Cell block;
    uint32_t cells;  // a bit for each that it has a node in
  };

  struct Patch : Ground {
    float distance;   // to walk from the target, with tolls
    uint16_t parent;  // the next patch on the way to the target
    uint16_t next_in_bucket;
    uint16_t first_way;
    uint16_t way_count;
  };

  struct Way {
    uint32_t to;
    float length;  // with tolls
    Vec via;       // a node by which it enters that patch
  };

  explicit Roadmap(const Allocator& allocator)
      : patches(allocator), ways(allocator), buckets_(allocator) {}

  [[nodiscard]] bool reserve();
  // Bodies that are `storey_gap` above or below a patch are not in it.
  void clear(const Lattice& cells, float storey_gap);
  // There is room for it.
  void add(const Patch& patch);

  [[nodiscard]] float block_length() const { return block_cells * lattice.spacing; }
  [[nodiscard]] std::span<const Way> ways_from(uint32_t patch) const {
    return {ways.data() + patches[patch].first_way, patches[patch].way_count};
  }
  [[nodiscard]] static Cell block_with(Cell cell) {
    return {floor_divide(cell.x, block_cells), floor_divide(cell.y, block_cells)};
  }
  [[nodiscard]] static uint32_t bit_of(Cell cell) {
    return 1U << index_in(cell - block_with(cell) * block_cells, block_cells);
  }
  // The patch that a body stands in, or none.
  [[nodiscard]] uint16_t patch_at(const Spot& body) const;

  Lattice lattice;
  Buffer<Patch> patches;  // the nearest to the target first
  Buffer<Way> ways;

 private:
  Buffer<uint16_t> buckets_;
  float storey_gap_ = infinity;
};

}  // namespace beset::internal
