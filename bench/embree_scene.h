// A world's spheres and meshes, copied into Embree. The tests use it too.
#pragma once

#include <embree3/rtcore.h>
#include <memory>

#include "beset/beset.hpp"

namespace beset::bench {

class EmbreeScene {
 public:
  // The spheres become one geometry, and each mesh obstacle's triangles go into another, already
  // placed. For things that stand still, that is faster than instances.
  explicit EmbreeScene(const World& world);

  // How far a thin ray runs, or infinity.
  [[nodiscard]] float cast(const Ray& ray) const;

 private:
  std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device_;
  std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene_;
};

}  // namespace beset::bench
