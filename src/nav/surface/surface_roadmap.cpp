// A surface's nodes, as a roadmap reads them. It takes no links.
#include <ranges>

#include "nav/surface/surface_router.h"

namespace beset::internal {
namespace {

class SurfaceNodes final : public RouteNodes {
 public:
  explicit SurfaceNodes(FieldShop& shop) : shop_(shop) {}

  bool pay_for(Cell tile) override { return tile_at(tile) != nullptr; }

  void list_in(Cell cell, Found& found) override {
    const Cell place = tile_of(cell);
    if (const NodeTile* tile = tile_at(place)) {
      const auto [first, end] = tile->nodes_in(cell - place * tile_cells);
      for (uint32_t index = first; index < end; ++index) {
        if (tile->nodes[index].is(GroundNode::free)) {
          found.add({cell, index});
        }
      }
    }
  }

  void list_steps(RouteNode node, Found& found) override {
    const Cell place = tile_of(node.cell);
    const GroundNode& from = own(node);
    for (const NodeStep step : tile_at(place)->steps_of(from)) {
      const Cell other = place + step.tile_offset();
      if (const NodeTile* tile = shop_.map.placed(shop_.scenery, other)) {
        const uint8_t cell = tile->nodes[step.node].cell;
        found.add({other * tile_cells + Cell{cell % tile_nodes, cell / tile_nodes}, step.node});
      }
    }
    // A regular node lists no diagonal steps, though it has them all.
    for (size_t step = 1; step < steps.size() && from.is(GroundNode::regular); step += 2) {
      const Cell cell = node.cell + steps[step];
      const NodeTile* tile = shop_.map.placed(shop_.scenery, tile_of(cell));
      const auto [first, end] =
          tile != nullptr ? tile->nodes_in(cell - tile_of(cell) * tile_cells) : std::pair(0U, 0U);
      const auto rise = [&](uint32_t index) {
        const GroundNode& other = tile->nodes[index];
        return other.is(GroundNode::free) ? std::abs(other.height - from.height) : infinity;
      };
      if (first < end) {
        found.add({cell, std::ranges::min(std::views::iota(first, end), {}, rise)});
      }
    }
  }

  Spot spot(RouteNode node) override { return own(node).spot(shop_.map.lattice.profile.radius); }
  uint8_t toll(RouteNode node) override { return own(node).toll; }

 private:
  const NodeTile* tile_at(Cell place) {
    return tiles_.at(place, [&](Cell any) { return shop_.pay_for(any); });
  }
  const GroundNode& own(RouteNode node) { return tile_at(tile_of(node.cell))->nodes[node.index]; }

  FieldShop& shop_;
  PaidTiles<NodeTile> tiles_;
};

}  // namespace

void SurfaceRouter::map_round(const Errand& errand, Roadmap& map, const Tick& tick) {
  std::optional<Kit> kit =
      errand.anchor.is_grounded() ? kit_for(profiles_for(errand)[0], tick) : std::nullopt;
  map.clear(kit ? kit->shop.map.lattice : Lattice(), scenery_.surface.headroom / 2);
  if (kit) {
    const SpareCredit spare(budget_.building);
    SurfaceNodes nodes(kit->shop);
    patches_.map_round(walls_for(errand).from(errand.anchor), nodes, kit->size.key, map);
  }
}

}  // namespace beset::internal
