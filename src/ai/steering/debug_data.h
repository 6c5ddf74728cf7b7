// The reasons for a tick's steering, kept while debugging is on. Without the memory for a shape,
// it is left out.
#pragma once

#include <optional>

#include "ai/steering/view.h"

namespace beset::internal {

class DebugData {
 public:
  struct Reasons {
    uint32_t generation = 0;  // of the enemy that they are about
    uint32_t pull_count = 0;
    std::array<beset_pull, limits::behaviours_per_state> pulls{};
    std::optional<beset_vec3> goal;
    beset_vec3 blend{};
  };

  // They are kept in the API's axes, since the game reads them in place. On a surface, a place
  // comes with its height for z.
  DebugData(const Allocator& allocator, bool in_xz_plane)
      : shapes(allocator), reasons(allocator), in_xz_plane_(in_xz_plane) {}

  [[nodiscard]] bool reserve(const Agents& agents) { return !on || reasons.resize(agents.room()); }
  void forget();

  void begin_tick(const SteeringView& view);
  // `position` is the behaviour's place in the state's list.
  void add_pull(const SteeringView& view, uint32_t row, uint32_t position, Vec pull);
  void add_blend(const SteeringView& view, uint32_t row, Vec blend);
  void add_goal(const SteeringView& view, uint32_t row, const char* behaviour, Vec goal);
  void add_ray(const SteeringView& view, uint32_t row, const char* behaviour, Vec run, bool hit);
  void add_routes(const SteeringView& view);
  // These two are shared: many enemies may add the same, and it is kept once.
  void add_circle(beset_debug_layer layer, const char* behaviour, Vec centre, float radius);
  void add_box(const char* behaviour, const Box& box);
  void end_tick();

  bool on = false;
  Buffer<beset_debug_shape> shapes;
  Buffer<Reasons> reasons;  // by slot

 private:
  [[nodiscard]] beset_vec3 outer(Vec vector) const {
    return in_xz_plane_ ? beset_vec3{vector.x, vector.z, vector.y}
                        : beset_vec3{vector.x, vector.y, vector.z};
  }
  void add(beset_debug_layer layer, beset_enemy enemy, const char* behaviour, Vec from, Vec to,
           float radius);

  bool in_xz_plane_;
};

}  // namespace beset::internal
