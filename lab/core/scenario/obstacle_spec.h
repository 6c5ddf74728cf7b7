// [[obstacle]] in a scenario.
#pragma once

#include "common/math/rotation.h"
#include "core/bad_input.h"
#include "core/scenario/region.h"

namespace beset::lab {

struct MeshSpec {
  std::string file;
  bool hollow = false;
  Place place;
};

struct ObstacleSpec {
  beset_shape shape = BESET_SHAPE_SPHERE;
  std::vector<size_t> meshes;  // places in the scenario's list, taken by turns
  std::optional<beset_range> radius;
  internal::Vec extent;
  beset_range scale{1, 1};
  uint32_t count = 1;
  std::vector<internal::Vec> at;
  std::optional<Region> region;
  std::optional<internal::Quat> turn;
  internal::Vec velocity;
  beset_range drift{};
  beset_range spin{};
  bool loose = false;
  Place place;
};

// Adds the meshes that it names to `meshes`, each once.
ObstacleSpec read_obstacle(const internal::Entry& entry, const Space& space,
                           std::vector<MeshSpec>& meshes);

}  // namespace beset::lab
