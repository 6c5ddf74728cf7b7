// Tiles and flow fields that have been worked out. Each is a pure function of the level and of what
// it is asked for by, so no result depends on what is here, and no snapshot holds any of it.
#pragma once

#include "core/pool.h"
#include "core/shared.h"
#include "nav/grid/flow_field.h"
#include "nav/portals/portal_search.h"

namespace beset::internal {

class NavCache {
  // It comes first, since all the rest lives in it.
  Pool pool_;

 public:
  explicit NavCache(const Allocator& source);

  // These are null when there is no memory. A tile lasts until the next sweep or change.
  const Tile* tile(const Scenery& scenery, const Lattice& lattice, Cell place);
  // The tiles are row after row. Those who ask alike share one, whatever their targets.
  const FlowField* field(std::span<const Tile* const> tiles, const Recipe& recipe);
  // The same, but only until the next call, for a field that nobody will ask for again.
  const FlowField* passing_field(std::span<const Tile* const> tiles, const Recipe& recipe);
  // Between a tile's portals, with a further toll for each node, whose hash is `jams_key`.
  const float* jammed_costs(const Tile& tile, std::span<const uint8_t> jams, uint64_t jams_key);

  void forget(const Box& change);
  // A field lasts while it is kept between one sweep and the next.
  void keep(const FlowField& field) const { field.last_sweep = sweeps_; }
  void sweep();

  // For work that is over within one call.
  [[nodiscard]] const Allocator& allocator() const { return pool_.allocator(); }
  PortalSearch spare_search;
  Buffer<Seed> spare_seeds;
  Buffer<uint8_t> spare_jams;

 private:
  struct Block {
    uint64_t key;
    Lattice lattice;
    Cell place;
    uint32_t last_sweep;
    std::array<Shared<Tile>, size_t{block_tiles} * block_tiles> tiles;
  };
  struct KeptField {
    uint64_t key;
    Shared<FlowField> field;
  };
  struct KeptCosts {
    uint64_t key;
    uint32_t last_sweep;
    Buffer<float> costs;
  };

  Shared<Tile> build(const Walls& walls, const Lattice& lattice, Cell place);

  uint32_t sweeps_ = 0;
  Table<Block> blocks_;
  Shared<Tile> open_tile_;
  Table<KeptField> fields_;
  Table<KeptCosts> costs_;
  FlowField passing_;
  FlowSolver solver_;
};

// The tiles of one lattice.
class Tiles {
 public:
  Tiles(NavCache& kept, const Scenery& scenery, const Lattice& cells)
      : cache(kept), walls(scenery, cells.profile.filter), lattice(cells) {}

  // Null when there is no memory.
  const Tile* at(Cell place) {
    if (last_ == nullptr || place != last_place_) {
      last_ = cache.tile(walls.scenery(), lattice, last_place_ = place);
      lacked_memory = lacked_memory || last_ == nullptr;
    }
    return last_;
  }
  Node node(Cell cell) {
    const Tile* tile = at(tile_of(cell));
    return tile != nullptr ? tile->at(cell - last_place_ * tile_cells) : Node{};
  }
  Vec position(Cell cell) {
    const Tile* tile = at(tile_of(cell));
    const Shift shift = tile != nullptr ? tile->shift_at(cell - last_place_ * tile_cells) : Shift{};
    return lattice.centre(cell) + shift.in_cells() * lattice.spacing;
  }
  // Of the square of tiles that starts at `first`.
  const FlowField* field(Cell first, const Recipe& recipe, bool is_passing = false);

  static constexpr int32_t widest_span = 12;

  NavCache& cache;
  Walls walls;
  const Lattice& lattice;
  bool lacked_memory = false;

 private:
  const Tile* last_ = nullptr;
  Cell last_place_;
};

}  // namespace beset::internal
