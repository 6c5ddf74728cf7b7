// Small scenes in which a horde could jam. Each seed turns, mirrors and scales them differently.
#pragma once

#include <functional>
#include <span>

#include "beset/beset.hpp"

namespace beset::test {

using Watcher = std::function<void(World&)>;

struct JamScene {
  const char* name;
  float seconds;  // by which its outcome is due
  // Returns when the outcome came, or twice that if it did not.
  float (*play)(uint64_t seed, float seconds, const Watcher& after_each_tick);
};
std::span<const JamScene> jam_scenes();

struct DoorFlow {
  float share;  // of the rate of packed lanes, from when a tenth have passed until nine tenths have
  float overlap;  // the mean of each body's deepest, meanwhile
};
// `width` is in diameters.
DoorFlow flow_through_door(float width, uint64_t seed, float speed = 3, int count = 300,
                           const Watcher& after_each_tick = {});

}  // namespace beset::test
