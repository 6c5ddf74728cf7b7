// The level as bodies of one size find it, and how much of that has been paid for.
#pragma once

#include "nav/grid/enclosures.h"
#include "nav/routing/budget.h"
#include "nav/routing/crowding.h"
#include "nav/routing/obstructions.h"

namespace beset::internal {

// Where the walls have lately changed.
struct Change {
  Box box;
  uint64_t edition = 0;  // counts them
};

class Terrain {
 public:
  Terrain(const Allocator& allocator, const Lattice& cells)
      : lattice(cells),
        crowding(allocator),
        enclosures(allocator),
        paid_(allocator),
        gapped_(allocator) {}

  // Null if it is new and the account is empty, or there is no memory.
  const Tile* pay_for(Cell place, Tiles& tiles, Account& account, uint64_t tick);
  void forget(const CellBox& tiles);
  // Looks again at the tiles with gaps that have changed, since the gaps may have gone.
  void review_gaps(Tiles& tiles, Account& account, uint64_t tick);
  void forget_unused(uint64_t tick);
  // The radius of the narrowest gap so far seen that the body fits and this size does not, or zero.
  [[nodiscard]] float gap_for(float radius) const;
  // As if it had seen a gap that only bodies of that radius fit. Returns whether that is news.
  bool part_from(float radius);

  void serialize(Serializer& serializer);

  Lattice lattice;
  CellBox domain;  // as of this tick
  Crowding crowding;
  Enclosures enclosures;

 private:
  struct PaidBlock {
    TileKey key = 0;
    uint64_t tiles = 0;
    uint64_t last_used = 0;
  };

  struct GappedTile {
    TileKey key = 0;
    uint64_t gaps = 0;
  };

  Table<PaidBlock> paid_;
  Table<GappedTile> gapped_;
  uint64_t gaps_ = 0;  // of them all
  bool doubts_gaps_ = false;
};

// All that work on a route needs.
struct Workshop : Tiles {
  Workshop(NavCache& kept, const Scenery& scenery, Terrain& known, Budget& allowed,
           std::span<const Change> recent, const Obstructions& standing, uint64_t newest,
           const Tick& now)
      : Tiles(kept, scenery, known.lattice),
        terrain(known),
        budget(allowed),
        changes(recent),
        obstructions(standing),
        edition(newest),
        tick(now) {}

  const Tile* pay_for(Cell place) {
    return terrain.pay_for(place, *this, budget.building, tick.number);
  }
  bool pay_for(const CellBox& tiles) {
    return tiles.all([&](Cell place) { return pay_for(place) != nullptr; });
  }
  // With the costs that its jams give.
  std::optional<PortalTile> pay_for_portals(Cell place);
  // The tolls of the jams in a square of tiles, or none if it has none.
  std::span<const uint8_t> jams_in(Cell first, int32_t span);

  Terrain& terrain;
  Budget& budget;
  std::span<const Change> changes;
  const Obstructions& obstructions;
  uint64_t edition;
  const Tick& tick;
  bool is_cut_off = false;  // the body that asks, when it last did
};

}  // namespace beset::internal
