// The scenes that the published figures use, as scenario text. docs/figures.md describes them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace beset::lab {

struct ChaseScene {
  uint32_t count = 1000;
  uint32_t dimensions = 2;
  bool four_kinds = false;  // of differing size, speed and mass, mixed evenly
  bool pile = false;        // the target stands at the centre, for twice as long
};

std::string scenario_text(const ChaseScene& scene);

// Ships of speed 10 that turn 120 degrees a second, and asteroids of radius 2 to 5.
struct AsteroidScene {
  // A crossing: 200 ships fly along `way` through 80 asteroids, to a target that stands beyond.
  // Without one, 10,000 ships are scattered among 1,000, and chase a target that flies through
  // them.
  std::optional<std::array<double, 3>> way;
  std::vector<std::string> meshes = {};  // OBJ files; spheres, with none
  double drift = 0;
};

std::string asteroid_text(const AsteroidScene& scene);

}  // namespace beset::lab
