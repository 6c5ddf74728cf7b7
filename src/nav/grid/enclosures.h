// Small parts of the level that have been found to have no way out. A body in one is cut off from
// all that is outside it, which a survey could show only by covering the whole level, each time.
#pragma once

#include "nav/grid/nav_cache.h"

namespace beset::internal {

struct Workshop;

class Enclosures {
 public:
  explicit Enclosures(const Allocator& allocator) : parts_(allocator) {}

  struct Finding {
    bool is_known = true;
    std::optional<CellBox> tiles;  // that hold the one that the body is in
  };

  // If it has not looked there, it does so only if it `may_look`, and the budget allows.
  Finding round(Workshop& shop, Cell cell, Vec position, bool may_look);
  void forget(const CellBox& tiles);

  void serialize(Serializer& serializer);

 private:
  // One region of one tile.
  struct Part {
    uint64_t key = 0;
    Cell tile;
    CellBox whole;  // all the tiles that were looked at with it
    uint32_t region = 0;
    uint32_t is_closed = 0;
  };

  static uint64_t key_for(Cell tile, uint32_t region) { return joint_key(tile_key(tile), region); }
  void look(Workshop& shop, Cell tile, uint8_t region);

  Table<Part> parts_;
};

}  // namespace beset::internal
