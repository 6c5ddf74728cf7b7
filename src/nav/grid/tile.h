// One tile of a lattice: where a body can stand and step in it, and its portals. All of that
// depends only on the walls and the ground.
//
// A node lies at its cell's centre, or is eased off the walls within the cell, so passages need not
// line up with the lattice.
#pragma once

#include "nav/routing/lattice.h"
#include "nav/routing/tolls.h"

namespace beset::internal {

inline constexpr CellBox whole_tile{{0, 0}, {tile_cells, tile_cells}};

// In cells, between two nodes that have both been eased off their centres.
inline constexpr float longest_step = 2.5F;

// On dearer ground, a distance that is guessed between two portals could be far too short.
inline constexpr uint8_t dearest_smooth_toll = 8;

namespace node_flag {
inline constexpr uint8_t free = 1;
// A wall is near enough to matter to a body anywhere in the cell.
inline constexpr uint8_t tight = 2;
// The walls near it run between cells, and a cell has room for the body.
inline constexpr uint8_t plain = 4;
inline constexpr uint8_t shifted = 8;  // from its centre
}  // namespace node_flag

struct Node {
  uint8_t links = 0;  // a bit for each of `steps` that stays in the tile
  uint8_t flags = 0;
  uint8_t toll = 0;
  uint8_t region = 0;  // shared by those that are linked within the tile

  [[nodiscard]] bool is(uint8_t flag) const { return (flags & flag) != 0; }
  [[nodiscard]] bool leads(uint32_t step) const { return ((uint32_t{links} >> step) & 1U) != 0; }
};

// From a cell's centre, in 1/32,768 of a cell.
struct Shift {
  int16_t x = 0;
  int16_t y = 0;

  [[nodiscard]] Vec in_cells() const { return Cell{x, y}.as_vec() * 0x1p-15F; }
};

struct Tile {
  explicit Tile(const Allocator& allocator)
      : shifts(allocator), portals(allocator), costs(allocator) {}

  [[nodiscard]] PortalTile graph() const { return {portals, portal_ids, costs}; }
  // For a step, it is what to add, modulo the range of the type.
  static size_t index_of(Cell cell) { return index_in(cell, tile_nodes); }
  [[nodiscard]] Node at(Cell cell) const { return nodes[index_of(cell)]; }
  [[nodiscard]] Shift shift_at(Cell cell) const {
    return shifts.empty() ? Shift{} : shifts[index_of(cell)];
  }
  [[nodiscard]] uint8_t region_of(const Portal& portal) const {
    return at({portal.x, portal.y}).region;
  }

  Buffer<Shift> shifts;  // empty if none is shifted
  Buffer<Portal> portals;
  Buffer<float> costs;
  uint64_t portal_ids = 0;
  uint64_t content = 0;  // a hash of its nodes
  // Gaps that are too narrow for the body: bit n is for one n rungs below its radius.
  uint64_t gaps = 0;
  int32_t work = 0;      // that building it takes, in cells of flow field
  bool is_open = false;  // no wall or ground is near
  std::array<Node, nodes_per_tile> nodes{};
};

// A portal's id is the side that it is on, counted round from the east, and its place along that.
inline uint32_t side_of_portal(uint8_t id) { return id / uint32_t{tile_nodes}; }

class ClearanceMap;

// In tile_nodes.cpp. Whether that tile would be the same as any other in the open.
bool is_open_tile(const Walls& walls, const Lattice& lattice, const ClearanceMap& map);
// These return false when there is no memory.
[[nodiscard]] bool place_nodes(const Walls& walls, const Lattice& lattice, ClearanceMap& map,
                               Tile& tile);
// In tile_portals.cpp, for a tile that has its nodes.
[[nodiscard]] bool find_portals(Tile& tile);
// With `jams`, a further toll for each node. Returns the work that it took.
int32_t find_portal_costs(const Tile& tile, std::span<const uint8_t> jams, std::span<float> costs);

}  // namespace beset::internal
