// A world's spheres and meshes, copied into Embree. The tests use it too.
#pragma once

#include <embree3/rtcore.h>
#include <memory>
#include <vector>

#include "beset/beset.hpp"
#include "common/math/vec.h"

namespace beset::bench {

class EmbreeScene {
 public:
  // The second is a test of our own that Embree calls back.
  enum class Spheres : uint8_t { built_in, callback };

  // The spheres become one geometry, and each mesh obstacle's triangles go into another, already
  // placed. For things that stand still, that is faster than instances.
  explicit EmbreeScene(const World& world, Spheres spheres = Spheres::built_in);
  EmbreeScene(const EmbreeScene&) = delete;
  EmbreeScene& operator=(const EmbreeScene&) = delete;

  // How far a thin ray runs, or infinity.
  [[nodiscard]] float cast(const Ray& ray) const;

 private:
  std::vector<internal::Ball> spheres_;
  std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device_;
  std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene_;
};

}  // namespace beset::bench
