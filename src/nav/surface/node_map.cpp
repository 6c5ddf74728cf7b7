#include "nav/surface/node_map.h"

#include "common/math/bits.h"
#include "geometry/surface/link_ends.h"

namespace beset::internal {

uint64_t WalkerProfile::key() const {
  return joint_key(pair_key(body.radius, spacing), pair_key(links, body.filter));
}

NodeMap::NodeMap(const Allocator& allocator, const WalkerProfile& walker)
    : lattice({}, walker.body),
      links(walker.links),
      roomy(walker.body.radius + 1.5F * walker.spacing),
      allocator_(allocator),
      tiles_(allocator) {
  lattice.spacing = walker.spacing;
  lattice.per_length = 1 / walker.spacing;
}

NodeTile* NodeMap::tile_at(Cell place) {
  Entry* entry = tiles_.find(tile_key(place));
  if (entry == nullptr) {
    Owned<NodeTile> made = make_owned<NodeTile>(allocator_, allocator_);
    entry = made != nullptr ? tiles_.add({tile_key(place), std::move(made)}) : nullptr;
  }
  return entry != nullptr ? entry->tile.get() : nullptr;
}

const NodeTile* NodeMap::placed(const Scenery& scenery, Cell place) {
  NodeTile* tile = tile_at(place);
  if (tile != nullptr && !tile->is_placed) {
    tile->is_placed = place_nodes(scenery, place, *tile);
  }
  return tile != nullptr && tile->is_placed ? tile : nullptr;
}

const NodeTile* NodeMap::linked(const Scenery& scenery, Cell place) {
  auto* tile = const_cast<NodeTile*>(placed(scenery, place));
  if (tile != nullptr && !tile->is_linked) {
    tile->is_linked = link_nodes(scenery, place, *tile) && link_hops(scenery, *tile);
  }
  return tile != nullptr && tile->is_linked ? tile : nullptr;
}

// A link's end is drawn to ground that is up to a headroom away.
CellBox NodeMap::tiles_that_feel(const Scenery& scenery, const Box& change) const {
  return lattice.tiles_that_feel(change.widened(links != 0 ? scenery.surface.headroom : 0));
}

void NodeMap::forget(const CellBox& tiles, Navigator::Changed what) {
  tiles_.erase_if([&](const Entry& entry) {
    NodeTile& tile = *entry.tile;
    const bool is_changed = tiles.holds(tile_with(entry.key));
    tile.is_placed = tile.is_placed && !is_changed;
    tile.is_linked = tile.is_linked && tile.consulted.within(tiles).is_empty();
    // So that what has streamed out takes no memory.
    return is_changed && what == Navigator::Changed::surface;
  });
}

uint32_t NodeMap::samples_of(const Link& link) const {
  constexpr float most = 4096;
  const auto width = [](const LinkEnd& end) { return length(in_plan(end.last - end.first)); };
  const float cells = std::max(width(link.ends[0]), width(link.ends[1])) * lattice.per_length;
  return 1 + static_cast<uint32_t>(std::min(cells, most));
}

Spot NodeMap::spot_at_link(const Scenery& scenery, Crossing crossing, uint32_t sample) const {
  const Links& all = scenery.surface.links;
  const float share = (static_cast<float>(sample) + 0.5F) /
                      static_cast<float>(samples_of(all.list[crossing.slot()]));
  return standing_at_link(Walls(scenery, BESET_ALL_LAYERS), all.start_of(crossing).at(share),
                          lattice.profile.radius);
}

}  // namespace beset::internal
