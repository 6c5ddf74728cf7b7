// The obstacles and meshes, as the game gave them. The game moves obstacles; a tick only follows.
#pragma once

#include "common/math/rotation.h"
#include "common/parameter.h"
#include "core/slots.h"
#include "geometry/changes.h"
#include "geometry/mesh.h"

namespace beset::internal {

inline constexpr Parameter obstacle_scale{"scale", 1, 1e-6F, 1e6F, "multiplies all its lengths"};

struct Pose {
  Vec position;
  Quat rotation;

  bool operator==(const Pose&) const = default;
};

struct Obstacle {
  beset_obstacle_def given{};  // in the API's axes, with the pose that it was last put in
  Vec extent;
  Pose now;          // as the last tick left it
  Pose frame_start;  // where the game had it when the present frame began
  Pose frame_end;
  Vec move = {};     // of its middle, in the last tick
  float unrest = 0;  // the seconds for which it must yet stand before routes count on it
};

struct Obstacles {
  explicit Obstacles(const Allocator& allocator)
      : slots(allocator), list(allocator), mesh_slots(allocator), meshes(allocator) {}

  void end_frame() {
    if (std::exchange(moving, false)) {
      for (Obstacle& obstacle : list) {
        obstacle.frame_start = obstacle.frame_end;
        moving = moving || obstacle.now != obstacle.frame_end;
      }
    }
  }

  Slots slots;
  Buffer<Obstacle> list;
  Slots mesh_slots;
  Buffer<Mesh> meshes;
  uint64_t revision = 0;  // rises with every change but a move
  bool moving = false;    // one may not yet be where it was last put
  Changes changes;        // to those that stand still
};

// Whether the same ones stand still in both, in the same places. They have the same meshes.
bool stand_alike(const Obstacles& one, const Obstacles& other);

}  // namespace beset::internal
