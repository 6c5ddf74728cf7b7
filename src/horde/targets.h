// What the horde hunts. The game moves targets; a tick only looks at them.
#pragma once

#include <optional>

#include "base/names.h"
#include "base/parameter.h"
#include "base/slots.h"
#include "math/vec.h"

namespace beset::internal {

inline constexpr Parameter target_radius{"radius", 0.5F, 0, limits::largest_length,
                                         "the target's size"};

// A target as this tick's hunters see it. Floats only, so that kernels can gather from it.
struct Quarry {
  Vec position;
  Vec velocity;
  Vec pack_centre;  // of the enemies that hunt it
  Vec crowd_lean;   // the mean direction to it from hunters in a crowd; zero once it is evenly
                    // ringed
  float crowd_radius = 0;  // of a round pile of those hunters
  float pack_size = 0;
  float radius = 0;
};

struct Target {
  uint32_t kind = 0;
  bool solid = true;
  Vec frame_start;  // where the game had it when the present frame began
  Vec frame_end;
  std::optional<Vec> given_velocity;
};

class Targets {
 public:
  explicit Targets(const Allocator& allocator)
      : slots(allocator), list(allocator), quarries(allocator), kind_names(allocator) {}

  // Finds the kind of target with this name, or adds it.
  beset_status kind_named(const char* name, uint32_t* kind, beset_error* error);

  beset_status add(uint32_t* slot, beset_error* error);
  void teleport(uint32_t slot, Vec position);

  // Puts each target `share` of the way through its frame's move, `seconds` after the last tick.
  void begin_tick(float share, float seconds);
  void end_frame();

  template <class Visit>
  void for_each(Visit visit) const {
    for (uint32_t slot = 0; slot < slots.used(); ++slot) {
      if (slots.alive(slot)) {
        visit(slot);
      }
    }
  }

  Slots slots;
  Buffer<Target> list;
  Buffer<Quarry> quarries;
  Buffer<Name> kind_names;
};

}  // namespace beset::internal
