// The scenes that the published figures use, as scenario text. docs/figures.md describes them.
#pragma once

#include <cstdint>
#include <string>

namespace beset::lab {

struct ChaseScene {
  uint32_t count = 1000;
  uint32_t dimensions = 2;
  bool four_kinds = false;  // of differing size, speed and mass, mixed evenly
  bool pile = false;        // the target stands at the centre, for twice as long
};

std::string scenario_text(const ChaseScene& scene);

}  // namespace beset::lab
