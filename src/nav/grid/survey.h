// One search of the portals, from where a target was at one moment, as far as its hunters need.
#pragma once

#include "nav/grid/sources.h"
#include "nav/grid/terrain.h"

namespace beset::internal {

// Where a route is wanted from, in cells.
struct Demand {
  void take(Vec place, float distance) {
    box = reach < 0 ? Box{place, place} : box.joined({place, place});
    reach = std::max(reach, distance);
  }
  void take(const Demand& other) {
    if (other.reach >= 0) {
      take(other.box.low, other.reach);
      take(other.box.high, other.reach);
    }
  }

  Box box;
  float reach = -1;  // the longest walk from there. Negative until it has taken any
};

class Survey {
 public:
  enum class Phase : uint8_t {
    none,
    unseeded,
    running,
    paused,     // it has gone as far as was wanted
    exhausted,  // it has reached all that can be
    too_large,  // it has stopped at the limit
  };

  // In cells. It goes this far past those who want it, since a flow field looks to each side of
  // them.
  static constexpr float slack = 20;

  explicit Survey(const Allocator& allocator) : search(allocator), sources_(allocator) {}

  // One that `gathers` leads to the nearest place to the anchor that can be reached. With
  // `tiles`, it keeps to those.
  void start(Workshop& shop, const Ball& end, const Demand& wanted, bool gathers,
             const std::optional<CellBox>& tiles);
  // Wakes one that has paused short of that.
  void extend(const Demand& more);
  // It will not pause until it has come to that tile, or gone twice as far as was wanted.
  void seek(Cell tile) { sought_ = tile_key(tile); }
  // For about so many cells of work, if the budget allows. Returns whether it did any.
  bool advance(Workshop& shop, int64_t most);
  // Returns whether it had come near them.
  bool note_change(const Terrain& terrain, const CellBox& tiles);

  [[nodiscard]] bool is_busy() const { return phase == Phase::unseeded || phase == Phase::running; }
  [[nodiscard]] bool has_answers() const { return phase > Phase::unseeded; }
  [[nodiscard]] bool touches_anchor() const { return gathers_ || sources_.touch(); }
  [[nodiscard]] CellBox tiles_with_sources() const { return sources_.tiles(); }
  // Adds what a flow field over a square of tiles starts from, by that search of the portals.
  [[nodiscard]] bool add_seeds(Tiles& tiles, const PortalSearch& portals, Cell first, int32_t span,
                               Buffer<Seed>& seeds) const;
  // Searches a box of tiles again with today's walls, taking the ways that leave it to hold still.
  // Past the limit, they are taken to be straight. Null if the budget does not allow it.
  const PortalSearch* patch(Workshop& shop, const CellBox& box) const;

  void serialize(Serializer& serializer);

  Phase phase = Phase::none;
  Ball anchor;
  uint64_t started = 0;
  uint64_t edition = 0;  // of the walls then
  Demand demand;
  int64_t work = 0;  // so far
  bool met_jams = false;
  PortalSearch search;

 private:
  bool seed_tile(Workshop& shop, Cell place, PortalSearch& portals) const;
  bool seed_sources(Workshop& shop, const CellBox& within, PortalSearch& portals) const;
  bool visit_next(Workshop& shop, PortalSearch& portals, TileKey key) const;

  bool gathers_ = false;
  TileKey sought_ = 0;  // 0 is none
  Sources sources_;
};

// How far a body has to walk from a node, roughly, by the portals alone.
float distance_by_portals(const PortalSearch& search, Tiles& tiles, Cell cell);

}  // namespace beset::internal
