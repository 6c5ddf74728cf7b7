// Where searches and flow fields start from.
#pragma once

#include "nav/grid/nav_cache.h"
#include "nav/routing/obstructions.h"
#include "nav/routing/router.h"

namespace beset::internal {

// The nodes round a target from which a body goes straight for it.
class Sources {
 public:
  explicit Sources(const Allocator& allocator) : list_(allocator) {}

  // The tiles that finding them looks at.
  static CellBox tiles_round(const Lattice& lattice, Vec anchor);
  // If a body can touch the target from none, they are the nearest that see it.
  void find(Tiles& tiles, const Ball& anchor);
  // A route would end at such a source, and never go round. If all are behind one, all stay.
  void drop_those_behind(const Obstructions& obstructions, Tiles& tiles, Vec anchor);
  void clear() {
    list_.clear();
    touch_ = true;
  }

  [[nodiscard]] bool touch() const { return touch_; }
  // The tiles that hold any.
  [[nodiscard]] CellBox tiles() const;
  // Adds those in a square of tiles. False when there is no memory.
  [[nodiscard]] bool add_seeds(Cell first, int32_t span, Buffer<Seed>& seeds) const;

  void serialize(Serializer& serializer);

 private:
  struct Source {
    Cell cell;
    float distance;
  };

  bool find(Tiles& tiles, const Ball& anchor, int32_t reach);

  Buffer<Source> list_;
  bool touch_ = true;
};

// Adds each node of a square of tiles that is nearer the anchor than all that it is linked to
// there.
[[nodiscard]] bool add_gathering_seeds(Tiles& tiles, Vec anchor, Cell first, int32_t span,
                                       Buffer<Seed>& seeds);

// Adds the portals on the rim of a square of tiles by which the search's ways leave it.
[[nodiscard]] bool add_exit_seeds(Tiles& tiles, const PortalSearch& search, Cell first,
                                  int32_t span, Buffer<Seed>& seeds);
// Whether that side of a tile is on the rim of a box of them.
inline bool is_on_rim(const CellBox& box, Cell tile, uint32_t side) {
  return !box.holds(tile + steps[size_t{2} * side]);
}

// Gives a tile's portals their distances from seeds within it. Returns the work that it took.
int64_t seed_portals(Tiles& tiles, Cell place, const Recipe& recipe, PortalSearch& search);

}  // namespace beset::internal
