// What a world keeps for ray_cone: each state's rays, what is near each ship, and the game's
// answers.
#pragma once

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "ai/steering/avoidance/cone_shape.h"
#include "geometry/casts.h"

namespace beset::internal {

// The solids that may meet a ball round a ship's cone. It serves until the cone leaves that ball,
// and since it only ever lists too many, it changes no result.
struct Sighting {
  static constexpr uint32_t none = UINT32_MAX;
  static constexpr uint32_t too_many = none - 1;  // in the first place

  Vec centre;
  float limit = -1;  // the ball's radius, and the solids' drift at the time
  std::array<uint32_t, 12> solids{};
};

class Cones {
 public:
  explicit Cones(const Allocator& allocator)
      : sightings(allocator),
        listed(allocator),
        answers(allocator),
        shapes_(allocator),
        directions_(allocator),
        questions_(allocator) {}

  // Each is false when there is no memory. The first follows a change to the kinds.
  [[nodiscard]] bool shape(const Agents& agents);
  [[nodiscard]] bool reserve(const Agents& agents, const Solids& solids);
  void forget_old_sightings(const Solids& solids);

  // Its count is zero if that state has no cone.
  [[nodiscard]] ConeShape shape_of(uint32_t role) const {
    return role < shapes_.size() ? shapes_[role] : ConeShape{};
  }
  // With only its directions and count.
  [[nodiscard]] Bundle bundle_of(const ConeShape& shape) const;

  [[nodiscard]] uint64_t count_rays(const Agents& agents, const Bodies& bodies) const;
  // Fills `listed` with that many, in the runtime's axes.
  [[nodiscard]] bool list_rays(const Agents& agents, const Bodies& bodies, uint32_t count);
  // How far the game says that this enemy's rays ran, or null.
  [[nodiscard]] const float* answers_for(const Agents& agents, uint32_t row) const;
  // Once a tick has run, the rays that were listed are no longer the coming ones.
  void close_list() {
    is_open = false;
    answers.clear();
  }

  Buffer<Sighting> sightings;  // by slot
  Buffer<beset_ray> listed;
  Buffer<float> answers;  // one for each of those, or none
  bool is_open = false;

 private:
  struct Question {
    uint32_t generation = 0;
    uint32_t first = 0;
    uint32_t count = 0;
    float spacing = 0;
  };

  Buffer<ConeShape> shapes_;  // by role, as far as the last that has one
  Buffer<float> directions_;
  Buffer<Question> questions_;  // by slot
  uint64_t edition_ = 0;        // of the solids that the sightings list
};

}  // namespace beset::internal
