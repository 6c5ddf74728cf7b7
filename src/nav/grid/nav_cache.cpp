#include "nav/grid/nav_cache.h"

#include "nav/grid/clearance_map.h"

namespace beset::internal {
namespace {

// A field that was lately in use is likely to be wanted after a rollback.
constexpr uint32_t sweeps_to_keep_fields = 2;
constexpr uint32_t sweeps_to_keep_tiles = 160;

}  // namespace

NavCache::NavCache(const Allocator& source)
    : pool_(source),
      spare_search(pool_.allocator()),
      spare_seeds(pool_.allocator()),
      spare_jams(pool_.allocator()),
      blocks_(pool_.allocator()),
      fields_(pool_.allocator()),
      costs_(pool_.allocator()),
      passing_(pool_.allocator()),
      solver_(pool_.allocator()) {}

Shared<Tile> NavCache::build(const Walls& walls, const Lattice& lattice, Cell place) {
  ClearanceMap map(walls, lattice, place, pool_.allocator());
  const bool is_open = is_open_tile(walls, lattice, map);
  if (is_open && open_tile_) {
    return open_tile_;
  }
  Shared<Tile> made = Shared<Tile>::make(pool_.allocator());
  if (!made || !place_nodes(walls, lattice, map, *made) || !find_portals(*made)) {
    return {};
  }
  if (is_open) {
    constexpr int32_t work_to_see_it_open = 10;
    made->is_open = true;
    made->work = work_to_see_it_open;
    open_tile_ = made;
  }
  return made;
}

const Tile* NavCache::tile(const Scenery& scenery, const Lattice& lattice, Cell place) {
  const uint64_t key = joint_key(lattice.key, tile_key(block_of(place)));
  Block* block = blocks_.find(key);
  block = block != nullptr ? block : blocks_.add({key, lattice, block_of(place), 0, {}});
  if (block == nullptr) {
    return nullptr;
  }
  block->last_sweep = sweeps_;
  Shared<Tile>& tile = block->tiles[place_in_block(place)];
  if (!tile) {
    tile = build(Walls(scenery, lattice.profile.filter), lattice, place);
  }
  return tile.get();
}

const FlowField* NavCache::field(std::span<const Tile* const> tiles, const Recipe& recipe) {
  Hasher hasher;
  for (const Tile* tile : tiles) {
    hasher.add(&tile->content, sizeof tile->content);
  }
  hasher.add(recipe.seeds.data(), recipe.seeds.size_bytes());
  hasher.add(recipe.jams.data(), recipe.jams.size());
  if (recipe.gate) {
    hasher.add(&*recipe.gate, sizeof(Gate));
  }
  const uint64_t key = hasher.result();
  KeptField* kept = fields_.find(key);
  if (kept == nullptr) {
    Shared<FlowField> made = Shared<FlowField>::make(pool_.allocator());
    kept = made && solver_.solve(tiles, recipe, *made) ? fields_.add({key, made}) : nullptr;
  }
  if (kept == nullptr) {
    return nullptr;
  }
  keep(*kept->field);
  return kept->field.get();
}

const FlowField* NavCache::passing_field(std::span<const Tile* const> tiles, const Recipe& recipe) {
  return solver_.solve(tiles, recipe, passing_) ? &passing_ : nullptr;
}

const float* NavCache::jammed_costs(const Tile& tile, std::span<const uint8_t> jams,
                                    uint64_t jams_key) {
  const uint64_t key = joint_key(tile.content, jams_key);
  KeptCosts* kept = costs_.find(key);
  if (kept == nullptr) {
    Buffer<float> costs(pool_.allocator());
    if (!costs.resize(tile.costs.size())) {
      return nullptr;
    }
    find_portal_costs(tile, jams, costs);
    kept = costs_.add({key, sweeps_, std::move(costs)});
  }
  return kept != nullptr ? kept->costs.data() : nullptr;
}

void NavCache::forget(const Box& change) {
  for (Block& block : blocks_) {
    block.lattice.tiles_that_feel(change)
        .within(tiles_of_block(block.place))
        .for_each([&](Cell any) { block.tiles[place_in_block(any)] = {}; });
  }
}

void NavCache::sweep() {
  fields_.erase_if([&](const KeptField& kept) {
    return sweeps_ - kept.field->last_sweep >= sweeps_to_keep_fields;
  });
  costs_.erase_if(
      [&](const KeptCosts& kept) { return sweeps_ - kept.last_sweep >= sweeps_to_keep_fields; });
  blocks_.erase_if(
      [&](const Block& block) { return sweeps_ - block.last_sweep >= sweeps_to_keep_tiles; });
  ++sweeps_;
}

const FlowField* Tiles::field(Cell first, const Recipe& recipe, bool is_passing) {
  std::array<const Tile*, size_t{widest_span} * widest_span> all;
  const Tile** end = all.data();
  const CellBox square{first, first + Cell{recipe.span - 1, recipe.span - 1}};
  const FlowField* found = nullptr;
  if (square.all([&](Cell place) { return (*end++ = at(place)) != nullptr; })) {
    found = is_passing ? cache.passing_field({all.data(), end}, recipe)
                       : cache.field({all.data(), end}, recipe);
  }
  lacked_memory = lacked_memory || found == nullptr;
  return found;
}

}  // namespace beset::internal
