// What is drawn of an enemy that the world does not hold: its stride, its wind-up and its tint.
#pragma once

#include <beset/beset.h>

#include <array>
#include <vector>

namespace beset::godot {

using Color = std::array<float, 4>;

// An enemy in this frame.
struct Seen {
  beset_vec3 position;
  float speed;  // as a share of its kind's
  float radius;
  beset_flags flags;
  float wind_up;  // seconds that its attack takes
};

struct Look {
  beset_enemy enemy{};
  bool is_placed = false;
  bool is_hidden = false;
  bool faces_left = false;
  beset_vec3 position{};
  float cycle = 0;   // of its walk, from 0 to 1
  float speed = 0;   // smoothed
  float attack = 0;  // 0 to 1 as it winds up, then -1 back to 0
  float lift = 0;    // from its feet to where they are drawn, just after a stair
  Color tint{1, 1, 1, 1};
  float tint_left = 0;  // from 1 to 0
  float tint_seconds = 1;

  // `stride` is the distance of a walk cycle, in radii.
  void advance(const Seen& seen, float seconds, float stride, bool has_stairs);
  [[nodiscard]] Color color() const;
};

class Looks {
 public:
  // A slot's look starts afresh with each enemy that has it.
  Look& of(beset_enemy enemy);

 private:
  std::vector<Look> by_slot_;
};

}  // namespace beset::godot
