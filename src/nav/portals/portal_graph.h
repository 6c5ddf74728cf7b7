// The upper level of routes: tiles, joined by portals. It knows nothing of what is inside a tile,
// so tiles may lie on several storeys, and a portal may be a link that works only one way.
#pragma once

#include "common/math/vec.h"
#include "core/buffer.h"

namespace beset::internal {

// Every length here is in cells.
inline constexpr int32_t tile_cells = 15;

using TileKey = uint64_t;

namespace tile_keys {
inline constexpr uint32_t bits = 28;  // for each of x and y
inline constexpr int32_t bias = 1 << (bits - 1);
}  // namespace tile_keys

constexpr TileKey key_of_tile(int32_t x, int32_t y, uint8_t storey = 0) {
  using namespace tile_keys;
  return uint64_t{storey} << 2 * bits | static_cast<uint64_t>(y + bias) << bits |
         static_cast<uint64_t>(x + bias);
}
constexpr int32_t x_of_tile(TileKey key) {
  return static_cast<int32_t>(key & ((1U << tile_keys::bits) - 1)) - tile_keys::bias;
}
constexpr int32_t y_of_tile(TileKey key) { return x_of_tile(key >> tile_keys::bits); }
constexpr Vec corner_of_tile(TileKey key) {
  return Vec{static_cast<float>(x_of_tile(key)), static_cast<float>(y_of_tile(key))} * tile_cells;
}

// A point where a body can pass between two tiles. Each of them lists it.
struct Portal {
  static constexpr uint32_t most = 64;

  uint64_t beyond = 0;  // added to this tile's key, it gives the other's
  float crossing = 0;   // the cost of leaving by it, or infinity if it only leads in
  uint8_t id = 0;       // it rises along a tile's list, and outlasts a change to other portals
  uint8_t twin = 0;     // its id in the other tile
  uint8_t x = 0;        // from the tile's corner
  uint8_t y = 0;
  // Whether a body can also cross anywhere on the line from it to the next in the list.
  bool joins_next = false;

  [[nodiscard]] uint64_t bit() const { return uint64_t{1} << id; }
};

struct PortalTile {
  std::span<const Portal> portals;
  uint64_t ids = 0;  // all their bits
  // For each portal in turn, the cost of walking to it from each, or infinity.
  std::span<const float> costs;
};

}  // namespace beset::internal
