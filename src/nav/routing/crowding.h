// How jammed each cell has lately been, in the tiles that have had a jam.
#pragma once

#include "core/serializer.h"
#include "core/table.h"
#include "nav/routing/lattice.h"
#include "nav/routing/tolls.h"

namespace beset::internal {

class Crowding {
 public:
  // Each enemy is counted, and each tile fades, once in so many ticks.
  static constexpr uint32_t period = 16;

  struct Jam {
    TileKey key = 0;
    uint64_t tolls_key = 0;  // a hash of the tolls, or 0 if there are none
    uint64_t is_paid = 0;    // for the costs between the tile's portals that they give
    std::array<uint16_t, nodes_per_tile> loads{};
    std::array<uint8_t, nodes_per_tile> tolls{};
  };

  explicit Crowding(const Allocator& allocator) : jams_(allocator) {}

  // `blockage` is from 0 to 1.
  void add(const Lattice& lattice, const Ball& body, float blockage, uint8_t storey = 0);
  // Blocks the cells that it keeps the lattice's bodies from. If it `is_hunted`, routes must still
  // lead to it, so they are only jammed.
  void block(const Lattice& lattice, const Ball& body, bool is_hunted, uint8_t storey = 0);
  void fade(uint64_t tick);

  [[nodiscard]] bool empty() const { return jams_.list.empty(); }
  // Null unless the tile has any toll.
  [[nodiscard]] Jam* find(Cell tile, uint8_t storey = 0) {
    Jam* jam = jams_.find(tile_key(tile, storey));
    return jam != nullptr && jam->tolls_key != 0 ? jam : nullptr;
  }
  template <class Test>
  [[nodiscard]] bool has_any_where(Test test) const {
    return std::ranges::any_of(jams_,
                               [&](const Jam& jam) { return jam.tolls_key != 0 && test(jam.key); });
  }

  void serialize(Serializer& serializer);

 private:
  // Calls `change` with each cell and its load.
  template <class Change>
  void change_loads(const CellBox& cells, uint8_t storey, Change change);

  Table<Jam> jams_;
};

}  // namespace beset::internal
