#include "nav/grid/reach_test.h"

namespace beset::internal {

// Beyond the domain, all is open.
Vec ReachTest::nearest_inside(Vec point) const {
  return domain_.holds(lattice_.cell_at(point))
             ? point
             : Box{lattice_.centre(domain_.low), lattice_.centre(domain_.high)}.nearest_to(point);
}

bool ReachTest::start(NavCache& cache, const Scenery& scenery, const Lattice& lattice,
                      const Ball& anchor, float range) {
  constexpr int32_t most_cells = 4096;
  lattice_ = lattice;
  domain_ = lattice.domain(scenery);
  Tiles tiles(cache, scenery, lattice_);
  const Vec centre = nearest_inside(anchor.centre);
  outside_ = length(centre - anchor.centre);
  const Cell middle = lattice.cell_at(centre);
  const int32_t reach = std::min(cell_of(range * lattice.per_length), most_cells) + 1;
  cells_ = CellBox{middle, middle}.widened(reach).within(domain_);
  search_.start(corners_of({tile_of(cells_.low), tile_of(cells_.high)}), {});
  sources_.find(tiles, {centre, anchor.radius});
  Buffer<Seed>& seeds = cache.spare_seeds;
  const auto seed = [&](Cell place) {
    seeds.clear();
    return sources_.add_seeds(place, 1, seeds) &&
           (seed_portals(tiles, place, {1, seeds, {}, {}}, search_), true);
  };
  return (!sources_.touch() || sources_.tiles().all(seed)) && !tiles.lacked_memory &&
         !search_.lacked_memory();
}

std::optional<bool> ReachTest::reaches(NavCache& cache, const Scenery& scenery, Vec place) {
  Tiles tiles(cache, scenery, lattice_);
  place = nearest_inside(place);
  const Cell cell = lattice_.cell_at(place);
  const Cell own = tile_of(cell);
  const auto answer = [&](bool is_reached) {
    return tiles.lacked_memory || search_.lacked_memory() ? std::nullopt
                                                          : std::optional(is_reached);
  };
  if (!cells_.holds(cell) || !sources_.touch() || !tiles.node(cell).is(node_flag::free) ||
      !tiles.walls.is_clear(place, tiles.position(cell),
                            sweep_radius(place, lattice_.profile.radius))) {
    return answer(false);
  }
  Buffer<Seed>& seeds = cache.spare_seeds;
  seeds.clear();
  tiles.lacked_memory = !sources_.add_seeds(own, 1, seeds);
  const uint8_t region = tiles.node(cell).region;
  bool is_reached =
      distance_by_portals(search_, tiles, cell) < infinity ||
      std::ranges::any_of(
          seeds,
          [&](const Seed& seed) { return tiles.at(own)->at({seed.x, seed.y}).region == region; });
  if (!is_reached) {
    search_.aim_at({cell.as_vec(), cell.as_vec()});
  }
  for (std::optional<TileKey> next; !is_reached && (next = search_.next());) {
    const Tile* tile = tiles.at(tile_with(*next));
    if (tile == nullptr) {
      break;
    }
    search_.visit(*next, tile->graph());
    is_reached = *next == tile_key(own) && distance_by_portals(search_, tiles, cell) < infinity;
  }
  return answer(is_reached);
}

std::optional<float> ReachTest::walk_from(NavCache& cache, const Scenery& scenery, Vec place) {
  const std::optional<bool> is_reached = reaches(cache, scenery, place);
  if (is_reached != true) {
    return is_reached ? std::optional(infinity) : std::nullopt;
  }
  Tiles tiles(cache, scenery, lattice_);
  const Vec inside = nearest_inside(place);
  const Cell cell = lattice_.cell_at(inside);
  const Cell own = tile_of(cell);
  float cells = distance_by_portals(search_, tiles, cell);
  // The first way that is found need not be the shortest.
  search_.aim_at({cell.as_vec(), cell.as_vec()});
  while (search_.frontier() < cells) {
    const TileKey next = search_.next().value_or(0);
    const Tile* tile = tiles.at(tile_with(next));
    if (tile == nullptr) {
      break;
    }
    search_.visit(next, tile->graph());
    cells = distance_by_portals(search_, tiles, cell);
  }
  Buffer<Seed>& seeds = cache.spare_seeds;
  seeds.clear();
  const Tile* tile = sources_.add_seeds(own, 1, seeds) ? tiles.at(own) : nullptr;
  if (tile == nullptr || tiles.lacked_memory || search_.lacked_memory()) {
    return std::nullopt;
  }
  const Cell within = cell - own * tile_cells;
  for (const Seed& seed : seeds) {
    if (tile->at({seed.x, seed.y}).region == tile->at(within).region) {
      cells = std::min(cells, seed.distance + length((within - Cell{seed.x, seed.y}).as_vec()));
    }
  }
  return cells * lattice_.spacing + length(place - inside) + outside_;
}

}  // namespace beset::internal
