#include "nav/grid/enclosures.h"

#include "nav/grid/terrain.h"
#include "nav/routing/passages.h"

namespace beset::internal {
namespace {

// In a nook, a node may be joined to none of those that a body in its cell can step to. `tiles`
// hold all that the node is joined to.
bool can_step_out(Workshop& shop, Cell cell, Vec position, const CellBox& tiles) {
  const float radius = shop.lattice.profile.radius;
  const uint8_t region = shop.node(cell).region;
  return std::ranges::any_of(steps, [&](Cell step) {
    const Cell next = cell + step;
    const bool is_outside = tile_of(next) == tile_of(cell) ? shop.node(next).region != region
                                                           : !tiles.holds(tile_of(next));
    return is_outside && shop.node(next).is(node_flag::free) &&
           is_passable(shop.walls, position, shop.position(next), radius,
                       sweep_radius(position, radius));
  });
}

}  // namespace

Enclosures::Finding Enclosures::round(Workshop& shop, Cell cell, Vec position, bool may_look) {
  if (parts_.list.empty() && !may_look) {
    return {false, {}};
  }
  const Node node = shop.node(cell);
  // A thin wall may stand between a body and its cell's node.
  const bool is_in_doubt = node.is(node_flag::tight) && !node.is(node_flag::plain);
  if (!node.is(node_flag::free) ||
      (is_in_doubt && !shop.walls.is_clear(position, shop.position(cell), 0))) {
    return {};
  }
  const uint64_t key = key_for(tile_of(cell), node.region);
  if (may_look && parts_.find(key) == nullptr && shop.budget.building.allows()) {
    look(shop, tile_of(cell), node.region);
  }
  const Part* part = parts_.find(key);
  const bool is_shut_in = part != nullptr && part->is_closed != 0 &&
                          !(is_in_doubt && can_step_out(shop, cell, position, part->whole));
  return {part != nullptr, is_shut_in ? std::optional(part->whole) : std::nullopt};
}

// It floods through the portals, with the end of the table for a queue.
void Enclosures::look(Workshop& shop, Cell tile, uint8_t region) {
  constexpr size_t most_parts = 128;
  constexpr int64_t work_per_part = 20;
  const size_t first = parts_.list.size();
  CellBox whole{tile, tile};
  bool is_closed = true;
  const auto enter = [&](Cell place, uint8_t its_region) {
    const Part* known = parts_.find(key_for(place, its_region));
    is_closed = is_closed && (known == nullptr || known >= parts_.begin() + first) &&
                parts_.list.size() < first + most_parts;
    whole = whole.joined({place, place});
    return known != nullptr ||
           parts_.add({key_for(place, its_region), place, {}, its_region}) != nullptr;
  };
  bool is_finished = enter(tile, region);
  for (size_t next = first; is_finished && is_closed && next < parts_.list.size(); ++next) {
    const Part part = parts_.list[next];
    const Tile* own = shop.pay_for(part.tile);
    shop.budget.building.credit -= work_per_part;
    is_finished = own != nullptr && std::ranges::all_of(own->portals, [&](const Portal& portal) {
                    if (own->region_of(portal) != part.region) {
                      return true;
                    }
                    const Cell step = steps[size_t{2} * side_of_portal(portal.id)];
                    const Tile* other = shop.pay_for(part.tile + step);
                    return other != nullptr &&
                           enter(part.tile + step,
                                 other->at(Cell{portal.x, portal.y} - step * tile_cells).region);
                  });
  }
  for (Part& part : std::span(parts_.list).subspan(first)) {
    part.whole = whole;
    part.is_closed = is_closed ? 1 : 0;
  }
  // The tiles that it has paid for take the next try further.
  if (!is_finished) {
    parts_.list.truncate(first);
    (void)parts_.reindex();
  }
}

void Enclosures::forget(const CellBox& tiles) {
  parts_.erase_if([&](const Part& part) { return !part.whole.within(tiles).is_empty(); });
}

void Enclosures::serialize(Serializer& serializer) {
  serializer.array(parts_.list, UINT32_MAX);
  serializer.allocated(!serializer.reads() || parts_.reindex());
  serializer.require(
      std::ranges::all_of(parts_, [](const Part& part) { return is_box_of_tiles(part.whole); }),
      "an enclosure");
}

}  // namespace beset::internal
