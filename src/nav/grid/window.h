// A flow field that a route has in use, and all that is needed to work it out again.
//
// A route's windows are two tiles square and overlap by half. A body keeps to one until it is near
// the rim, so it never steers by the seeds themselves.
#pragma once

#include "nav/grid/terrain.h"

namespace beset::internal {

inline constexpr int32_t window_span = 2;
inline constexpr int32_t window_margin = 4;  // in cells

// The first tile of the window that a body in that cell follows. `choice` is the body's own memory
// of which that is: two bits, which say whether the tile's x and y are odd.
inline Cell window_for(Cell cell, uint32_t& choice, int32_t least_from_rim = window_margin) {
  const auto along = [&](int32_t place, uint32_t odd) {
    const int32_t tile = floor_divide(place, tile_cells);
    return tile - static_cast<int32_t>((static_cast<uint32_t>(tile) ^ odd) & 1U);
  };
  Cell first{along(cell.x, choice), along(cell.y, choice >> 1U)};
  if (!cells_of({first, first + Cell{1, 1}}).widened(-least_from_rim).holds(cell)) {
    first = tile_of(cell - Cell{tile_cells / 2 + 1, tile_cells / 2 + 1});
    choice = static_cast<uint32_t>((first.x & 1) | (first.y & 1) << 1);
  }
  return first;
}

struct Window {
  // In ticks. It is kept for so long after it last learned anything, and then forgets it all.
  static constexpr uint64_t lessons_last = 2048;

  Window(const Allocator& allocator, uint64_t name)
      : key(name), lessons(allocator), seeds(allocator), jams(allocator) {}

  [[nodiscard]] Recipe recipe() const { return {span, seeds, jams, gate}; }
  [[nodiscard]] CellBox tiles() const { return {first, first + Cell{span - 1, span - 1}}; }
  // Null if it has no seeds, or there is no memory.
  const FlowField* field_in(Tiles& from) {
    if (field == nullptr && !seeds.empty()) {
      field = from.field(first, recipe());
    }
    return field;
  }
  // Takes these, unless they would hardly change its field, and pays for the new one. The seeds'
  // distances are changed. False when there is no memory.
  [[nodiscard]] bool take(Workshop& shop, std::span<Seed> new_seeds,
                          std::span<const uint8_t> new_jams);

  // A body has left it at that cell, and found the way `more` longer than it said. Among costly
  // ground, two windows could otherwise each go on sending a body to the other. From its next look
  // on, the exits that the body was making for count as that much further.
  void learn(Tiles& from, Cell cell, float more, uint64_t tick);

  void serialize(Serializer& serializer);

  uint64_t key;
  Cell first;
  int32_t span = window_span;
  // When it last looked at its route's survey, and how they both were then.
  uint64_t looked = 0;
  uint32_t serial = 0;
  uint32_t news = 0;
  Vec anchor;
  uint64_t edition = 0;
  float trusted = 0;  // the survey's frontier

  uint64_t last_used = 0;
  float base = 0;             // what its field's distances are short by
  bool is_outdated = true;    // its tiles have changed, so it is of no use until it takes new seeds
  bool needs_look = false;    // walls have changed nearby
  bool is_patched = false;    // for such a change, which the survey does not know of
  bool is_left_over = false;  // from an earlier survey, since the last did not come this far
  bool touches_anchor = true;
  std::optional<Gate> gate;
  uint64_t learned = 0;  // the tick
  Buffer<Seed> lessons;  // places on the rim, and what to add there
  Buffer<Seed> seeds;
  Buffer<uint8_t> jams;
  const FlowField* field = nullptr;  // in the cache, if it has been looked up
};

}  // namespace beset::internal
