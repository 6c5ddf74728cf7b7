// What must hold of any world, whatever has been done to it.
#pragma once

#include <vector>

#include "beset/beset.hpp"

namespace beset::fuzz {

// These abort, which is how libFuzzer learns of a finding.
void promise(bool holds, const char* what);
void promise_success(const Status& status);
void promise_finite(float number, const char* what);
void promise_finite(const Vec3& vector, const char* what);

// A refusal has a message, and leaves the world as it was.
template <class Call>
bool attempt(World& world, Call call) {
  const uint64_t before = world.hash();
  const Status status = call();
  promise(status || *status.message() != '\0', "a refusal has a message");
  promise(status || world.hash() == before, status.message());
  return static_cast<bool>(status);
}

// Reads all that can be read of the enemies, and finds it finite.
std::vector<Enemy> inspect(const World& world);
// Steps and inspects.
void play(World& world, int ticks);
// Its snapshot opens in another world, which then has the same hash.
void promise_to_restore(const World& world);

// For a few enemies and one behaviour of the game's own. Its heap is small, so that an input which
// asks for a vast world is refused and not waited for.
WorldDef small_world();
// The point that is so far along the two axes of the world's plane, and so high.
Vec3 at_height(const beset_world_def& settings, float along, float across, float height);
// Adds a floor, a ramp, and a deck with a drop and a ladder. A 3D world refuses them.
void add_two_storeys(World& world);
// Adds two targets and a few enemies of each kind, in the bounds, and does some things to them.
void populate(World& world);

}  // namespace beset::fuzz
