#include "nav/grid/terrain.h"

namespace beset::internal {
namespace {

// A tile leaves this bit of its gaps free.
constexpr uint64_t is_doubted = uint64_t{1} << 63U;

}  // namespace

const Tile* Terrain::pay_for(Cell place, Tiles& tiles, Account& account, uint64_t tick) {
  const TileKey key = tile_key(block_of(place));
  const uint64_t bit = uint64_t{1} << place_in_block(place);
  PaidBlock* block = paid_.find(key);
  const bool is_new = block == nullptr || (block->tiles & bit) == 0;
  if (is_new && !account.allows()) {
    return nullptr;
  }
  block = block != nullptr ? block : paid_.add({key});
  const Tile* tile = block != nullptr ? tiles.at(place) : nullptr;
  if (tile != nullptr) {
    block->last_used = tick;
    block->tiles |= bit;
    account.credit -= is_new ? tile->work : 0;
  }
  if (tile != nullptr && is_new && tile->gaps != 0 && gapped_.find(tile_key(place)) == nullptr) {
    gapped_.add({tile_key(place), tile->gaps});
    gaps_ |= tile->gaps;
  }
  return tile;
}

void Terrain::review_gaps(Tiles& tiles, Account& account, uint64_t tick) {
  if (!doubts_gaps_ || !account.allows()) {
    return;
  }
  doubts_gaps_ = false;
  gaps_ = 0;
  for (GappedTile& known : gapped_) {
    if ((known.gaps & is_doubted) != 0) {
      const Tile* tile = pay_for(tile_with(known.key), tiles, account, tick);
      known.gaps = tile != nullptr ? tile->gaps : known.gaps;
      doubts_gaps_ = doubts_gaps_ || tile == nullptr;
    }
    gaps_ |= known.gaps & ~is_doubted;
  }
  gapped_.erase_if([](const GappedTile& known) { return known.gaps == 0; });
}

void Terrain::forget(const CellBox& tiles) {
  enclosures.forget(tiles);
  for (GappedTile& known : gapped_) {
    if (tiles.holds(tile_with(known.key))) {
      known.gaps |= is_doubted;
      doubts_gaps_ = true;
    }
  }
  for (PaidBlock& block : paid_) {
    tiles.within(tiles_of_block(tile_with(block.key))).for_each([&](Cell place) {
      block.tiles &= ~(uint64_t{1} << place_in_block(place));
    });
  }
}

void Terrain::forget_unused(uint64_t tick) {
  // The cache keeps them for longer.
  constexpr uint64_t kept_ticks = 2048;
  paid_.erase_if([&](const PaidBlock& block) { return tick - block.last_used > kept_ticks; });
}

float Terrain::gap_for(float radius) const {
  constexpr float rounding = 0.9999F;
  if (gaps_ == 0 || radius >= lattice.profile.radius) {
    return 0;
  }
  const int32_t top = rung_below(lattice.profile.radius);
  const int32_t rungs = std::min(top - rung_below(radius * rounding), 63);
  const uint64_t fitting = gaps_ & ((uint64_t{1} << rungs) - 1);
  return fitting != 0 ? radius_of_rung(top + 1 - static_cast<int32_t>(std::bit_width(fitting))) : 0;
}

bool Terrain::part_from(float radius) {
  const int32_t rung = rung_below(lattice.profile.radius) - rung_below(radius) - 1;
  const uint64_t bit = rung >= 0 && rung < 63 ? uint64_t{1} << static_cast<uint32_t>(rung) : 0;
  const bool is_news = (~gaps_ & bit) != 0;
  gaps_ |= bit;
  return is_news;
}

void Terrain::serialize(Serializer& serializer) {
  serializer(gaps_, doubts_gaps_);
  serializer.array(gapped_.list, UINT32_MAX);
  serializer.array(paid_.list, UINT32_MAX);
  const auto is_sound = [](const auto& block) {
    return CellBox().widened(1 << 24).holds(tile_with(block.key));
  };
  serializer.allocated(!serializer.reads() || (paid_.reindex() && gapped_.reindex()));
  serializer.require(std::ranges::all_of(paid_, is_sound) && std::ranges::all_of(gapped_, is_sound),
                     "a tile");
  crowding.serialize(serializer);
  enclosures.serialize(serializer);
}

std::optional<PortalTile> Workshop::pay_for_portals(Cell place) {
  constexpr int64_t work_per_jam = 400;
  const Tile* tile = pay_for(place);
  if (tile == nullptr) {
    return std::nullopt;
  }
  Crowding::Jam* jam = terrain.crowding.find(place);
  if (jam == nullptr || tile->portals.empty()) {
    return tile->graph();
  }
  budget.building.credit -= std::exchange(jam->is_paid, 1) == 0 ? work_per_jam : 0;
  const float* costs = cache.jammed_costs(*tile, jam->tolls, jam->tolls_key);
  return costs != nullptr ? std::optional(PortalTile{
                                tile->portals, tile->portal_ids, {costs, tile->costs.size()}})
                          : std::nullopt;
}

std::span<const uint8_t> Workshop::jams_in(Cell first, int32_t span) {
  Buffer<uint8_t>& tolls = cache.spare_jams;
  const int32_t side = span * tile_cells + 1;
  tolls.clear();
  CellBox{{}, {span - 1, span - 1}}.for_each([&](Cell place) {
    const Crowding::Jam* jam = terrain.crowding.find(first + place);
    if (jam != nullptr && tolls.resize(index_in({0, side}, side))) {
      const Cell corner = place * tile_cells;
      for (int32_t y = 0; y < tile_nodes; ++y) {
        std::copy_n(&jam->tolls[Tile::index_of({0, y})], tile_nodes,
                    &tolls[index_in(corner + Cell{0, y}, side)]);
      }
    }
  });
  return tolls;
}

}  // namespace beset::internal
