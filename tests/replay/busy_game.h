// A game that uses every feature. What it does on a tick follows from the world alone, so it can go
// on from any snapshot. It needs only the runtime, so that it builds for every platform.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "beset/beset.hpp"

namespace beset::test {

struct Refusal : std::runtime_error {
  explicit Refusal(const Status& status)
      : std::runtime_error(status.message()), code(status.code()) {}
  beset_status code;
};

// Each throws a Refusal.
inline void insist(const Status& status) {
  if (!status) {
    throw Refusal(status);
  }
}
// With the game's own behaviour, and nothing else.
World make_empty_world(WorldDef def = {});
World start_busy_game(uint32_t dimensions, WorldDef def = {});
// The 2D game on the bytes of tests/samples/surfaces_1/keep.surface. It also has links, and a part
// that comes and goes.
World start_keep_game(std::string_view surface, WorldDef def = {});
// The game's calls for the coming tick. What queries find goes into the world, and so into its
// hash.
void meddle(World& world);

inline void play_busy_game(World& world, uint64_t last_tick) {
  while (world.tick() < last_tick) {
    meddle(world);
    insist(world.step());
  }
}

}  // namespace beset::test
