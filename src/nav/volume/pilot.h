// Turns a chain of nodes into a straight leg for one flying body, and a speed that its turns allow.
#pragma once

#include "agents/kind.h"
#include "nav/volume/volume_field.h"

namespace beset::internal {

struct Flyer {
  const Kind& kind;
  Ball body;
  Vec velocity;
  float speed;  // its top speed
  Vec leg;      // from it to the point that it was last sent to, or zero
};

struct Course {
  Vec leg;
  float speed_limit = infinity;
};

// To the farthest node that it can fly straight to, or about that.
Course plot_course(const Flyer& flyer, Octree& map, const VolumeField& field,
                   const VolumeField::Foothold& foothold);

// The most speed at which it can swing onto `leg` without meeting a solid, or infinity.
float speed_to_swing(const Flyer& flyer, const StillSolids& solids, Vec leg);

// The most speed at which it can stop short of what lies along `leg`.
float speed_to_stop(const Flyer& flyer, const StillSolids& solids, Vec leg);

}  // namespace beset::internal
