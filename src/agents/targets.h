// What the horde hunts. The game moves targets; a tick only looks at them.
#pragma once

#include <optional>

#include "agents/spot.h"
#include "common/math/vec.h"
#include "common/names.h"
#include "common/ranges.h"
#include "core/slots.h"
#include "core/view.h"

namespace beset::internal {

// In multiples of the two radii. Between them nothing changes, so a jostled body sends no stream
// of events.
inline constexpr float touch_within = 1.05F;
inline constexpr float leave_beyond = 1.15F;

constexpr float kind_of_prey(uint32_t kind) { return -2 - static_cast<float>(kind); }

// A target as this tick's hunters see it. Floats only, so that kernels can gather from it.
struct TargetState {
  Vec position;
  Vec velocity;
  Vec facing{1, 0, 0};
  Box view{{-infinity, -infinity}, {infinity, infinity}};  // measured from its position
  Vec pack_centre;                                         // of the enemies that pursue it
  Vec crowd_lean;  // the mean direction to it from hunters in a crowd; zero once it is evenly
                   // ringed
  float crowd_radius = 0;   // of a round pile of those hunters
  float crowd_opposed = 0;  // the share of them that meet others head-on
  float pack_size = 0;
  float stir = 0;  // its speed in this tick, as it moved or as the game says, whichever is more
  float radius = 0;
  float active_kind = -1;  // its kind, or -1 when it is switched off; or as kind_of_prey
  float height = 0;        // in a world with floors
  float pressure = 1;      // scales that of all who encircle it

  [[nodiscard]] bool has_view() const { return view.high.x < infinity; }
  [[nodiscard]] Spot body() const { return {{position, radius}, height}; }
};

// What the director keeps of a player.
struct Pacing {
  // Its hunters hold back, and do not attack.
  [[nodiscard]] bool is_spared() const { return seconds_spared > 0; }

  uint32_t hits = 0;
  float debt = 0;
  float recent = 0;  // hits and stress, fading
  float effort = 0;
  float seconds_since_hit = infinity;
  float seconds_quiet = infinity;  // with no stress either
  float seconds_spared = 0;
  uint32_t tokens = 0;  // in place of its own, unless this is 0
};

struct Target {
  // 0 is no limit.
  [[nodiscard]] uint32_t token_budget() const { return pacing.tokens > 0 ? pacing.tokens : tokens; }
  // It moves by less than its radius a second.
  [[nodiscard]] bool stands(float radius) const { return length_squared(course) <= square(radius); }

  uint32_t kind = 0;
  bool solid = true;
  bool active = true;
  bool obstructs = false;  // it stands where others have run into it, so routes go round it
  uint32_t cap = 0;
  uint32_t tokens = 0;
  Vec frame_start;  // where the game had it when the present frame began
  Vec frame_end;
  std::optional<Vec> given_velocity;
  std::optional<Vec> given_facing;
  Vec course;           // its velocity, smoothed
  Vec trend;            // and smoothed over longer
  float turning = 0;    // how fast that has lately turned to the left, in radians a second
  float pace = 0;       // how fast it has lately made headway. It falls only slowly
  float surge_lag = 1;  // the share of encircle's cycle that went by before its first touch
  Spot ground;          // on a surface, what it stands on or over in this tick
  uint32_t prey_slot = UINT32_MAX;  // of a track
  uint32_t attacked_at = 0;         // the stamp of the tick on which an attack on it last began
  Pacing pacing;
};

class Targets {
 public:
  explicit Targets(const Allocator& allocator)
      : slots(allocator), list(allocator), states(allocator), kind_names(allocator) {}

  // Finds the kind of target with this name, or adds it.
  beset_status kind_named(const char* name, uint32_t* kind, beset_error* error);

  beset_status add(uint32_t* slot, beset_error* error);
  void teleport(uint32_t slot, Vec position);
  // Within a tick, the lists go on past the slots, with the tracks of prey and of memories.
  [[nodiscard]] bool is_track(uint32_t index) const {
    return index >= slots.used() && index < states.size();
  }
  [[nodiscard]] bool has_tracks() const { return states.size() > slots.used(); }
  // None for no_target or a track.
  [[nodiscard]] beset_target handle_of(uint32_t slot) const {
    return slot < slots.used() ? slots.handle<beset_target>(slot) : beset_target{};
  }

  // What routes lead to.
  [[nodiscard]] Spot spot(uint32_t slot) const {
    return list[slot].ground.is_grounded() ? list[slot].ground : states[slot].body();
  }

  // Puts each target `share` of the way through its frame's move, `seconds` after the last tick.
  void begin_tick(float share, float seconds);
  void end_frame();

  template <class Visit>
  void for_each(Visit visit) const {
    slots.for_each(visit);
  }

  template <class Visit>
  void for_each_with_tracks(Visit visit) const {
    for_each(visit);
    for (uint32_t track = slots.used(); track < states.count(); ++track) {
      visit(track);
    }
  }
  // Enough entries for anything that is kept by target or track.
  [[nodiscard]] size_t room() const { return size_t{slots.used()} + most_tracks; }

  uint32_t most_tracks = 0;
  Slots slots;
  Buffer<Target> list;
  Buffer<TargetState> states;
  Buffer<Name> kind_names;
};
BESET_VIEW_PART(Targets, targets);

}  // namespace beset::internal
