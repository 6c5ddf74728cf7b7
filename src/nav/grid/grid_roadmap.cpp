// The flat world's nodes, as a roadmap reads them.
#include "nav/grid/routes.h"

namespace beset::internal {
namespace {

class GridNodes final : public RouteNodes {
 public:
  explicit GridNodes(Workshop& shop) : shop_(shop) {}

  bool pay_for(Cell tile) override { return tile_at(tile) != nullptr; }

  void list_in(Cell cell, Found& found) override {
    if (shop_.terrain.domain.holds(cell) && shop_.node(cell).is(node_flag::free)) {
      found.add({cell, 0});
    }
  }

  void list_steps(RouteNode node, Found& found) override {
    // On a border, its steps lie in several tiles.
    uint32_t links = 0;
    tiles_holding({node.cell, node.cell}).for_each([&](Cell place) {
      const Tile* tile = tile_at(place);
      links |= tile != nullptr ? tile->at(node.cell - place * tile_cells).links : 0U;
    });
    for (; links != 0; links &= links - 1) {
      const Cell next = node.cell + steps[static_cast<size_t>(std::countr_zero(links))];
      if (shop_.terrain.domain.holds(next)) {
        found.add({next, 0});
      }
    }
  }

  Spot spot(RouteNode node) override {
    return {{shop_.position(node.cell), shop_.lattice.profile.radius}};
  }
  uint8_t toll(RouteNode node) override { return shop_.node(node.cell).toll; }

 private:
  const Tile* tile_at(Cell place) {
    return tiles_.at(place, [&](Cell any) { return shop_.pay_for(any); });
  }

  Workshop& shop_;
  PaidTiles<Tile> tiles_;
};

// A world with bounds and no walls has no routes, and so no tiles.
class OpenNodes final : public RouteNodes {
 public:
  OpenNodes(const Lattice& lattice, const Box& room)
      : lattice_(lattice),
        room_(room),
        cells_{lattice.cell_at(room.low), lattice.cell_at(room.high)} {}

  bool pay_for(Cell /*tile*/) override { return true; }
  void list_in(Cell cell, Found& found) override {
    if (cells_.holds(cell)) {
      found.add({cell, 0});
    }
  }
  void list_steps(RouteNode node, Found& found) override {
    for (const Cell step : steps) {
      list_in(node.cell + step, found);
    }
  }
  Spot spot(RouteNode node) override {
    return {{room_.nearest_to(lattice_.centre(node.cell)), lattice_.profile.radius}};
  }
  uint8_t toll(RouteNode /*node*/) override { return 0; }

 private:
  const Lattice& lattice_;
  Box room_;
  CellBox cells_;
};

}  // namespace

void Routes::map_round(const Errand& errand, Roadmap& map, const Tick& tick) {
  const Walls walls = walls_for(errand).from(errand.anchor);
  if (Size* size = tick.has_routes ? size_for(errand, tick) : nullptr) {
    const SpareCredit spare(budget_.building);
    Workshop shop = workshop_for(*size, tick);
    GridNodes nodes(shop);
    map.clear(shop.lattice, infinity);
    patches_.map_round(walls, nodes, shop.lattice.key, map);
    return;
  }
  const float radius = Tiling().shared_radius(errand.kind.largest_radius(), errand.body.radius);
  map.clear({{}, {radius, errand.filter}}, infinity);
  if (const std::optional<Box>& bounds = walls.bounds(); bounds && !tick.has_routes) {
    OpenNodes nodes(map.lattice, bounds->widened(-radius));
    patches_.map_round(walls, nodes, map.lattice.key, map);
  }
}

}  // namespace beset::internal
