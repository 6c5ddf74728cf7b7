// Spawns enemies on a timetable.
#pragma once

#include "spawn/places.h"

namespace beset::internal {

namespace wave_parameters {
inline constexpr Parameter count{"count", 1, 1, limits::capacity, "how many come each time"};
inline constexpr Parameter start{"start", 0, 0, 1e9F, "seconds until the first time"};
inline constexpr Parameter every{"every", 0, 0, 1e9F, "seconds from one time to the next"};
inline constexpr Parameter end{"end", infinity, 0, infinity, "seconds after which none come"};
inline constexpr Parameter distance{"distance", 0, 0, limits::largest_length, "from the target"};
inline constexpr Parameter cap{"cap", 0, 0, limits::capacity, "the most of its kind alive"};
inline constexpr Parameter side{"side", 0, 0, BESET_SIDE_BEHIND, "of the target"};
inline constexpr Parameter when_full{"when_full", 0, 0, BESET_FULL_REPLACE, "what it does then"};
}  // namespace wave_parameters

struct Wave {
  beset_wave_def def{};  // its target is the next field
  uint32_t target_kind = 0;
  uint32_t owed = 0;

  [[nodiscard]] bool has_definition_of(const Wave& other) const;
};

class Waves {
 public:
  // The rest of a large wave comes a few ticks later, so that none is a spike.
  static constexpr uint32_t most_a_tick = 128;

  explicit Waves(const Allocator& allocator) : list(allocator), stragglers_(allocator) {}

  [[nodiscard]] bool reserve(const Horde& horde);
  // Swaps in a new list. A wave that is in both lists still owes what it did, even if it was
  // edited.
  void replace(Buffer<Wave>& waves);
  void send(const Surroundings& round, uint32_t capacity, Buffer<beset_event>& events);

  Buffer<Wave> list;
  bool are_from_text = false;
  double clock = 0;  // in seconds, since the tick rate may change
  double looked_at = -1;

 private:
  struct Straggler {
    float squared;
    uint32_t slot;

    auto operator<=>(const Straggler&) const = default;
  };

  void list_stragglers(const Surroundings& round, uint32_t kind, uint32_t most);
  // Returns how many came.
  uint32_t spawn(const Surroundings& round, const Wave& wave, uint32_t count, uint32_t room,
                 Buffer<beset_event>& events);

  Buffer<Straggler> stragglers_;  // the farthest first
};

}  // namespace beset::internal
