// What any bot does about a danger that it sees coming, whatever its plan.
#pragma once

#include "core/bots/bot.h"
#include "core/play/scene.h"

namespace beset::lab {

// A disc that moves, or an area, which hurts between two moments. Times count from its sighting.
struct Danger {
  Vec position;
  Vec velocity;
  float radius = 0;
  float from = 0;
  float until = 0;
  std::shared_ptr<const Area> area = nullptr;
};

// The shots, wind-ups, charges and blasts that could hurt that target.
std::vector<Danger> dangers_to(size_t target, const Scene& scene, const beset_world_def& settings);

struct Dodge {
  Vec direction;  // zero is to stand
  bool dashes = false;
};

// Nothing if going on to `goal` is safe, or nothing else is safer. The dangers were seen `age`
// seconds ago.
std::optional<Dodge> dodge(const Perception& perception, Vec goal, std::span<const Danger> seen,
                           float age, bool can_dash);

}  // namespace beset::lab
